#pragma once

#include <QMessageBox>

namespace hitlab {

/// A warning box that shows its text as it is, and that its parent owns.
QMessageBox *newQuestion(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons);
/// Waits for the answer, and returns the button.
int ask(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons);
/// A button that takes a click or the space bar, and never Enter. Its text should have no mnemonic, as a
/// message box takes those without Alt.
QPushButton *addRiskyButton(QMessageBox &box, const QString &text);

} // namespace hitlab
