#include "app/workbench/registry.h"

#include "app/style/icons.h"
#include "app/workbench/typing.h"

#include "app/workbench/shortcuts.h"
#include <QFile>
#include <QMetaEnum>

namespace hitlab {

QString ActionSpec::name() const
{
    if (id == ActionId::None)
        return {};
    QString words;
    for (const QChar letter : QString(QMetaEnum::fromType<ActionId>().valueToKey(static_cast<int>(id)))) {
        if (letter.isUpper() && !words.isEmpty())
            words += u'-';
        words += letter.toLower();
    }
    return words;
}

QAction *Registry::newAction(QMenu &menu, const ActionSpec &spec)
{
    const QString name = spec.name();
    QAction *action = menu.addAction(spec.text);
    action->setObjectName(name);
    // Commit any value that is still being typed before the command runs, so that the command sees it.
    QObject::connect(action, &QAction::triggered, action, commitTyping);

    action->setProperty("keywords", spec.keywords);
    if (QFile::exists(QStringLiteral(":/icons/%1.svg").arg(name)))
        action->setIcon(icon(name));
    setUpShortcuts(*action, spec.shortcuts);
    if (spec.id != ActionId::None) {
        Q_ASSERT(!m_actions.contains(spec.id));
        m_actions[spec.id] = action;
    }
    return action;
}

QAction *Registry::addAction(QMenu &menu, const ActionSpec &spec, const std::function<void()> &trigger)
{
    QAction *action = newAction(menu, spec);
    QObject::connect(action, &QAction::triggered, action, trigger);
    return action;
}

QAction *Registry::addToggle(QMenu &menu, const ActionSpec &spec, bool checked,
                             const std::function<void(bool)> &toggle)
{
    QAction *action = newAction(menu, spec);
    action->setCheckable(true);
    action->setChecked(checked);
    // Hide the icon in menus, where it would cover the tick that shows whether the action is on.
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::toggled, action, toggle);
    return action;
}

QMenu &Registry::addDropDown(QMenu &parent, const ActionSpec &spec)
{
    QAction *opener = newAction(parent, spec);
    auto *menu = new QMenu(&parent);
    opener->setMenu(menu);
    // The trailing spaces leave a gap between the button's text and its drop-down arrow.
    opener->setIconText(opener->iconText() + "  ");
    return *menu;
}

void Registry::addPage(PageId id, const QWidget &widget, std::function<void()> show)
{
    m_pages[id] = {&widget, std::move(show)};
}

} // namespace hitlab
