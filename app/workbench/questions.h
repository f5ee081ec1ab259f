#pragma once

#include <QMessageBox>

namespace hitlab {

/// A warning box that shows its text as it is, and that its parent owns.
QMessageBox *newQuestion(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons);
/// Waits for the answer, and returns the button.
int ask(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons);
/// Adds a button for a destructive choice, which a click or the space bar triggers but Enter never does. Its
/// text should have no mnemonic, because a message box triggers mnemonics without Alt.
QPushButton *addRiskyButton(QMessageBox &box, const QString &text);

} // namespace hitlab
