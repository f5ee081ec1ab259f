#include "app/style/controls.h"

#include "app/style/icons.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace hitlab {

QComboBox *newChoice(const QString &objectName, const QString &name)
{
    auto *box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

void showChoices(QComboBox &box, const QList<Choice> &choices, const QVariant &current)
{
    constexpr int colorRole = Qt::UserRole + 1;
    while (box.count() > choices.size())
        box.removeItem(box.count() - 1);
    for (int index = 0; index < choices.size(); ++index) {
        const Choice &choice = choices[index];
        if (index == box.count())
            box.addItem(choice.text);
        box.setItemText(index, choice.text);
        box.setItemData(index, choice.value);
        if (box.itemData(index, colorRole).toUInt() != choice.color.value_or(0)) {
            box.setItemData(index, choice.color.value_or(0), colorRole);
            box.setItemIcon(index, choice.color ? swatch(*choice.color) : QIcon());
        }
    }
    box.setCurrentIndex(box.findData(current));
}

void showText(QLineEdit &field, const QString &text)
{
    if (field.text() == text || (field.hasFocus() && field.isModified()))
        return;
    field.setText(text);
    field.setCursorPosition(0);
}

QToolButton *newActionButton(QAction &action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(&action);
    button->setObjectName(action.objectName() + "-button");
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setFocusPolicy(Qt::TabFocus);
    if (style != Qt::ToolButtonIconOnly)
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace hitlab
