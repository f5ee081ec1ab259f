#pragma once

#include "app/workbench/menu_commands.h"
#include <QDialog>
#include <QPointer>

class QLabel;
class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace hitlab {

/// Finds any action of a window's menus by some of its words, and triggers it.
class ActionSearch : public QDialog
{
    Q_OBJECT

public:
    /// It lists the actions as they are now, and deletes itself when it closes.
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
