#pragma once

#include <QMessageBox>

namespace hitlab {

/// Creates a warning box, owned by `parent`, that shows `text` as plain text.
QMessageBox *newQuestion(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons);
/// Shows a question, waits for the answer, and returns the button that was chosen.
int ask(QWidget &parent, const QString &text, QMessageBox::StandardButtons buttons);
/// Adds a button for a destructive choice, which a click or the space bar triggers but Enter never does. Its
/// text should have no mnemonic, because a message box triggers mnemonics without Alt.
QPushButton *addRiskyButton(QMessageBox &box, const QString &text);

} // namespace hitlab
