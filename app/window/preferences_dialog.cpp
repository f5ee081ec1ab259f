#include "app/window/preferences_dialog.h"
#include "app/workbench/shortcuts.h"
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace hitlab {

namespace {

/// A combo box that lists these actions. Choosing an item triggers its action.
QComboBox *newChoiceOf(const Registry &registry, const QList<ActionId> &ids)
{
    auto *choice = new QComboBox;
    for (const ActionId id : ids) {
        choice->addItem(registry.action(id).iconText());
        if (registry.action(id).isChecked())
            choice->setCurrentIndex(choice->count() - 1);
    }
    QObject::connect(choice, &QComboBox::activated, choice,
                     [&registry, ids](int index) { registry.action(ids[index]).trigger(); });
    return choice;
}

} // namespace

PreferencesDialog::PreferencesDialog(QMainWindow &window, const Registry &registry)
    : QDialog(&window), m_commands(commandsOf(window)), m_filter(new QLineEdit), m_list(new QTreeWidget),
      m_key(new QKeySequenceEdit), m_status(new PlainLabel(PlainLabel::Overflow::Elide, Tone::Warning))
{
    using enum ActionId;
    setObjectName("preferencesDialog");
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_filter->setAccessibleName(tr("Find a command"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("shortcutList");
    m_list->setAccessibleName(tr("Keyboard shortcuts"));
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_key->setObjectName("shortcutKey");
    m_key->setAccessibleName(tr("New shortcut"));
    // List only actions with an object name, because shortcuts are stored in the settings under that name.
    for (int index = 0; index < m_commands.size(); ++index) {
        if (const MenuCommand &command = m_commands[index];
            command.action && !command.action->objectName().isEmpty())
            (new QTreeWidgetItem(m_list, {command.name, command.place}))->setData(0, Qt::UserRole, index);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    auto *remove = new QPushButton(tr("Remove Shortcut"));
    auto *keyRow = new QHBoxLayout;
    keyRow->addWidget(m_key, 1);
    keyRow->addWidget(remove);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *restore = buttons->addButton(tr("Restore Default Shortcuts"), QDialogButtonBox::ResetRole);
    restore->setObjectName("restoreShortcuts");
    for (QPushButton *button : {remove, restore})
        button->setAutoDefault(false);
    auto *form = new QFormLayout(this);
    form->addRow(tr("Theme"), newChoiceOf(registry, {ThemeSystem, ThemeLight, ThemeDark}));
    form->addRow(tr("Language (语言)"),
                 newChoiceOf(registry, {LanguageSystem, LanguageEnglish, LanguageChinese}));
    form->addRow(m_list->accessibleName(), m_filter);
    form->addRow(m_list);
    form->addRow(m_key->accessibleName(), keyRow);
    form->addRow(m_status);
    form->addRow(buttons);

    connect(m_filter, &QLineEdit::textChanged, this, &PreferencesDialog::listKeys);
    // Accept the shortcut after one keystroke. By default the field waits for up to four.
    connect(m_key, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence &keys) {
        if (!keys.isEmpty())
            setKey(keys[0]);
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_key, qOverload<>(&QWidget::setFocus));
    connect(remove, &QPushButton::clicked, this, [this] { setKey({}); });
    connect(restore, &QPushButton::clicked, this, [this] {
        restoreShortcuts();
        listKeys();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resizeWithinScreen(*this, {640, 520});
    listKeys();
}

void PreferencesDialog::listKeys()
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem &item = *m_list->topLevelItem(row);
        item.setText(2, m_commands[item.data(0, Qt::UserRole).toInt()].action->shortcut().toString(
                            QKeySequence::NativeText));
        item.setHidden(!QStringList{item.text(0), item.text(1), item.text(2)}.join(u' ').contains(
            m_filter->text(), Qt::CaseInsensitive));
    }
}

void PreferencesDialog::setKey(const QKeySequence &key)
{
    const MenuCommand &chosen = m_commands[m_list->currentItem()->data(0, Qt::UserRole).toInt()];
    const auto holder = std::ranges::find_if(m_commands, [&](const MenuCommand &other) {
        return other.action && other.action != chosen.action && other.action->shortcuts().contains(key);
    });
    const QString text = key.toString(QKeySequence::NativeText);
    const bool isTaken = holder != m_commands.end();
    m_key->clear();
    m_status->clear();
    if (key == QKeySequence(Qt::Key_Escape) || (isTaken && holder->action->objectName().isEmpty())) {
        m_status->setText(tr("%1 is reserved for the canvas, so it cannot be used as a shortcut.").arg(text));
        return;
    }
    if (isTaken) {
        chooseShortcut(holder->action->objectName(), {});
        m_status->setText(
            tr("%1 was the shortcut for “%2”. That command now has no shortcut.").arg(text, holder->name));
    }
    chooseShortcut(chosen.action->objectName(), key);
    listKeys();
}

} // namespace hitlab
