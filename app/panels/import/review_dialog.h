#pragma once

#include "app/document/document.h"
#include "app/style/widgets.h"
#include "app/workbench/work_preview.h"
#include "core/model/review.h"

#include <QDialog>

class QComboBox;
class QListWidget;

namespace hitlab {

/// Lets the user review hitboxes and other edits that could not be matched to a frame with certainty after
/// the art changed. Shows the old picture beside the new. Each decision applies immediately, as its own undo
/// step.
class ReviewDialog : public QDialog
{
    Q_OBJECT

public:
    ReviewDialog(Document &document, QWidget *parent);

private:
    struct Entry {
        AssetId asset{};
        ReviewItem item;
    };

    QLayout *placeRow();
    QLayout *buttonRow();
    /// The selected entry, or nullptr when the list is empty.
    const Entry *current() const;
    /// The frame that the user has chosen to receive the current entry's hitboxes and other edits, if any.
    std::optional<int> target() const;
    QPoint offset() const;

    void listEntries();
    void showEntry();
    void showPictures();
    void acceptCurrent();
    void acceptAll();

    Document &m_document;
    QList<Entry> m_entries;
    QListWidget *m_list;
    PlainLabel *m_text;
    WorkPreview *m_before;
    WorkPreview *m_now;
    QWidget *m_place;
    QComboBox *m_frame;
    /// The art whose frames m_frame currently lists.
    SharedArt m_listedArt;
    NumberField *m_x;
    NumberField *m_y;
    QPushButton *m_accept;
    QPushButton *m_acceptAll;
    QPushButton *m_discard;
    QPushButton *m_copy;
    QPushButton *m_takeFile;
    QPushButton *m_close;
};

} // namespace hitlab
