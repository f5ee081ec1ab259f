#pragma once

#include "app/document/document.h"
#include "app/document/hitbox_commands.h"
#include "app/style/widgets.h"
#include "app/workbench/notice_bar.h"

#include <array>

class QComboBox;
class QListWidget;

namespace hitlab {

/// The current frame's hitboxes: their list, the kind, the selected one's values, and how well they fit.
class HitboxPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HitboxPanel(Document &document);

signals:
    /// The user has picked a hitbox in the list.
    void hitboxPicked();
    /// The list has been clicked, after which the arrow keys should nudge.
    void clicked();
    void noticed(const hitlab::Notice &notice);

private:
    void selectFromList();
    /// Makes the change to the whole track, and offers to limit it to this frame.
    void retitle(const QString &text, const std::function<Document::Change(edits::Extent)> &change);
    QWidget *placementFields();
    void setPlacement(size_t field, double value);
    void follow();
    void listKinds();
    void listHitboxes(const QList<Hitbox> &hitboxes);

    Document &m_document;
    QListWidget *m_list;
    QComboBox *m_kind;
    QLabel *m_kindLabel = nullptr;
    QWidget *m_placement = nullptr;
    /// Centre x and y, width, height, angle.
    std::array<NumberField *, 5> m_fields{};
    PlainLabel *m_score;
    /// The data that the widgets were last filled from, kept to skip needless refills.
    std::optional<KindTable> m_listedKinds;
    QList<Hitbox> m_listed;
    std::tuple<Art, int, QString> m_scored;
};

} // namespace hitlab
