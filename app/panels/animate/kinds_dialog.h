#pragma once

#include "app/document/document.h"

#include <QDialog>

class QLineEdit;
class QPushButton;
class QTableWidget;

namespace hitlab {

/// The matrix of which kinds meet, with their colours. Each change is an undo step at once.
class KindsDialog : public QDialog
{
    Q_OBJECT

public:
    KindsDialog(Document &document, QWidget *parent);

private:
    /// That of the current row; empty without one.
    QString currentKind() const;
    void addKind();
    void chooseColor();
    void follow();
    void enableButtons();

    Document &m_document;
    QTableWidget *m_matrix;
    QLineEdit *m_newName;
    QPushButton *m_color;
    QPushButton *m_remove;
};

} // namespace hitlab
