#pragma once

#include "app/style/widgets.h"
#include "app/workbench/workbench.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTreeWidget;

namespace hitlab {

/// A panel for choosing the character, and for editing the names, order and frames of its animations.
class AnimationList : public QWidget
{
    Q_OBJECT

public:
    explicit AnimationList(const Workbench &bench);

    /// Starts editing the name of the current animation.
    void renameCurrent();
    QSize sizeHint() const override { return {170, 200}; }

private:
    void follow();
    void listCharacters();
    void listAnimations(const Asset &asset);
    /// If the character has no current animation, switches it to the first animation that contains its
    /// current frame.
    void playFirstAnimation();
    void takeTypedFrames();

    Workbench m_bench;
    QComboBox *m_characters;
    QTreeWidget *m_list;
    QLineEdit *m_frames;
    std::pair<SpriteId, SharedArt> m_onStage;
};

} // namespace hitlab
