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
    /// For a swatch before the text.
    std::optional<QRgb> color;
};

/// A combo box that long texts do not widen, and that a click leaves without the focus. `name` is for the
/// tool tip and screen readers.
QComboBox *newChoice(const QString &objectName, const QString &name);
/// Changes only what differs, so that it can be called on every change to the document.
void showChoices(QComboBox &box, const QList<Choice> &choices, const QVariant &current);
/// Leaves alone what the user is in the middle of typing.
void showText(QLineEdit &field, const QString &text);
/// A button that does what the action does, and is enabled with it.
QToolButton *newActionButton(QAction &action, Qt::ToolButtonStyle style);

} // namespace hitlab
