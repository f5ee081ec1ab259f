#pragma once

#include "app/workbench/menu_commands.h"
#include <QDialog>
#include <QPointer>

class QLabel;
class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace hitlab {

/// Searches all actions in a window's menus for the words that the user types, and triggers the chosen
/// action.
class ActionSearch : public QDialog
{
    Q_OBJECT

public:
    /// The dialog lists the actions that exist when it is created. It deletes itself when it closes.
    explicit ActionSearch(QMainWindow &window);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void listMatches();
    void triggerCurrent();

    QList<MenuCommand> m_entries;
    QLineEdit *m_words;
    QTreeWidget *m_matches;
    QLabel *m_nothing;
};

} // namespace hitlab
