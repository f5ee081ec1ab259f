#pragma once

#include "app/document/document.h"
#include "app/document/hitbox_commands.h"
#include "app/style/widgets.h"
#include "app/workbench/notice_bar.h"

#include <array>

class QComboBox;
class QListWidget;

namespace hitlab {

/// Lists the current frame's hitboxes. Also shows the current kind, the selected hitbox's position and size,
/// and how well the hitboxes fit the art.
class HitboxPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HitboxPanel(Document &document);

signals:
    /// Emitted when the user selects a hitbox in the list.
    void hitboxPicked();
    /// Emitted when the list is clicked. The window then gives the canvas the keyboard focus, so that the
    /// arrow keys move the selected hitbox.
    void clicked();
    void noticed(const hitlab::Notice &notice);

private:
    void selectFromList();
    /// Renames a hitbox or changes its kind on all of its frames. Then posts a notice that offers to limit
    /// the change to the current frame.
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
    /// The fields for the centre's x and y, the width, the height and the angle.
    std::array<NumberField *, 5> m_fields{};
    PlainLabel *m_score;
    /// The data that the widgets were last filled from, kept to skip needless refills.
    std::optional<KindTable> m_listedKinds;
    QList<Hitbox> m_listed;
    std::tuple<Art, int, QString> m_scored;
};

} // namespace hitlab
