#pragma once

#include "app/document/player.h"
#include "app/panels/sprites/filmstrip.h"
#include "app/style/widgets.h"

class QComboBox;
class QToolButton;

namespace hitlab {

/// Plays one sprite's animation and lets the user drag through its frames. It controls the current sprite if
/// that has several frames. Otherwise it controls the most recently selected sprite that does.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    Timeline(const Document &document, Player &player);

    /// The sprite that the timeline controls, or nullptr if no sprite has several frames.
    const Sprite *sprite() const;
    void togglePlaying();
    void step(int frames);

signals:
    void neededChanged(bool needed);

private:
    QToolButton *addButton(const QString &id, const QString &name, const std::function<void()> &action);
    void follow();
    void listAnimations(const Asset &asset);

    const Document &m_document;
    Player &m_player;
    std::optional<SpriteId> m_sprite;
    /// The animations that the combo box currently lists.
    std::optional<QList<Animation>> m_listed;
    QToolButton *m_play = nullptr;
    QComboBox *m_animations;
    PlainLabel *m_place;
    Filmstrip *m_strip;
    std::optional<bool> m_wasPlaying;
};

} // namespace hitlab
