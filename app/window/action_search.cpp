#include "app/window/action_search.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QTreeWidget>

namespace hitlab {

ActionSearch::ActionSearch(QMainWindow &window)
    : QDialog(&window), m_words(new QLineEdit), m_matches(new QTreeWidget),
      m_nothing(new QLabel(tr("No command matches these words.")))
{
    setObjectName("actionSearch");
    setWindowTitle(tr("Find a Command"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_words->setObjectName("actionWords");
    m_words->setAccessibleName(windowTitle());
    m_words->setPlaceholderText(tr("Type part of a command's name"));
    m_matches->setObjectName("actionMatches");
    m_matches->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    m_matches->setRootIsDecorated(false);
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_matches->header()->setStretchLastSection(false);
    m_matches->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_matches->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_nothing);
    layout->addWidget(m_matches);
    resize(QSize(640, 400).boundedTo(window.size()));

    m_entries = commandsOf(window);
    listMatches();
    connect(m_words, &QLineEdit::textChanged, this, &ActionSearch::listMatches);
    connect(m_matches, &QTreeWidget::itemClicked, this, &ActionSearch::triggerCurrent);
}

void ActionSearch::listMatches()
{
    const QString typed = m_words->text().simplified();
    // Order the matches by four criteria, most important first: the action is available; its name contains
    // all the typed words; the words occur together as a phrase; its name starts with that phrase.
    std::multimap<std::tuple<bool, bool, bool, bool>, int> ranked;
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const MenuCommand &entry = m_entries[index];
        const auto isIn = [&](const QString &text) {
            return std::ranges::all_of(typed.split(u' '), [&](const QString &word) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        };
        // Search the object name too, so that English words match in every language.
        const QString text = !entry.action ? QString()
                                           : QStringList{entry.name, entry.place, entry.action->objectName(),
                                                         entry.action->property("keywords").toString()}
                                                 .join(u' ');
        if (entry.action && isIn(text))
            ranked.insert({{!entry.action->isEnabled() && !entry.workspace, !isIn(entry.name),
                            !text.contains(typed, Qt::CaseInsensitive),

                            !entry.name.startsWith(typed, Qt::CaseInsensitive)},
                           index});
    }
    m_matches->clear();
    for (const auto &[rank, index] : ranked) {
        const MenuCommand &entry = m_entries[index];
        auto *item = new QTreeWidgetItem(
            m_matches, {entry.action->isChecked() ? "✓ " + entry.name : entry.name, entry.place,
                        entry.action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, index);
        item->setDisabled(!entry.action->isEnabled() && !entry.workspace);
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
    m_nothing->setVisible(ranked.empty());
}

void ActionSearch::triggerCurrent()
{
    const QTreeWidgetItem *item = m_matches->currentItem();
    const MenuCommand entry =
        item && !item->isDisabled() ? m_entries[item->data(0, Qt::UserRole).toInt()] : MenuCommand();
    if (!entry.action)
        return;
    accept();
    // Queue the triggers until this dialog has closed: an action may open a dialog or check which widget has
    // the focus.
    if (entry.workspace)
        QMetaObject::invokeMethod(entry.workspace, &QAction::trigger, Qt::QueuedConnection);
    QMetaObject::invokeMethod(entry.action, &QAction::trigger, Qt::QueuedConnection);
}

void ActionSearch::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        triggerCurrent();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        static_cast<QObject *>(m_matches)->event(event);
    else
        QDialog::keyPressEvent(event);
}

} // namespace hitlab
