#pragma once

#include "app/document/document.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QTableView;

namespace hitlab {

/// Edits which hitbox kinds collide with which, and their colours and roles. Each change applies immediately,
/// as its own undo step.
class KindsDialog : public QDialog
{
    Q_OBJECT

public:
    KindsDialog(Document &document, QWidget *parent);

private:
    QLayout *roleRow();
    void editKind(const QString &text, const std::function<void(HitboxKind &)> &change);
    /// The name of the kind in the current row. Empty if there is no current row.
    QString currentKind() const;
    void addKind();
    void chooseColor();

    void enableButtons();

    Document &m_document;
    QTableView *m_matrix;
    QLineEdit *m_newName;
    QPushButton *m_color;
    QPushButton *m_remove;
    QComboBox *m_role;
    QCheckBox *m_followsArt;
};

} // namespace hitlab
