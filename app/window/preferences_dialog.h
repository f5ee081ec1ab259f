#pragma once

#include "app/style/widgets.h"
#include "app/workbench/menu_commands.h"
#include "app/workbench/registry.h"
#include <QDialog>

class QKeySequenceEdit;
class QTreeWidget;

namespace hitlab {

/// Edits the theme, the language and each command's shortcut. Changes apply immediately.
class PreferencesDialog : public QDialog
{
    Q_OBJECT

public:
    /// The dialog deletes itself when it closes.
    PreferencesDialog(QMainWindow &window, const Registry &registry);

private:
    void listKeys();
    void setKey(const QKeySequence &key);

    QList<MenuCommand> m_commands;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
    QKeySequenceEdit *m_key;
    PlainLabel *m_status;
};

} // namespace hitlab
