#pragma once

#include <QColor>
#include <QList>
#include <QVariant>

#include <optional>

class QAction;
class QComboBox;
class QLineEdit;
class QToolButton;

namespace hitlab {

struct Choice {
    QString text;
    QVariant value;
    /// The colour of a swatch shown before the text, if any.
    std::optional<QRgb> color;
};

/// Creates a combo box that does not grow to fit long texts, and does not take the focus when clicked. `name`
/// is for the tool tip and screen readers.
QComboBox *newChoice(const QString &objectName, const QString &name);
/// Fills the combo box and selects `current`. Changes only what differs, so it is cheap to call on every
/// edit.
void showChoices(QComboBox &box, const QList<Choice> &choices, const QVariant &current);
/// Sets the field's text, unless the user is typing in it.
void showText(QLineEdit &field, const QString &text);
/// Creates a button that triggers the action, and is enabled only while the action is.
QToolButton *newActionButton(QAction &action, Qt::ToolButtonStyle style);

} // namespace hitlab
