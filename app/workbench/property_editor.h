#pragma once

#include "app/document/property_commands.h"
#include "app/style/widgets.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace hitlab {

/// Edits the custom properties of the selection, with one field for each property. The user chooses where
/// they are set (a PropertyScope). A value inherited from a wider scope is shown in grey. Emptying a field
/// removes its value.
class PropertyEditor : public QWidget
{
    Q_OBJECT

public:
    struct Suggestion {
        QString name;
        /// The placeholder text shown while the field is empty.
        QString example;
    };
    /// Returns the numeric properties that get a field even before they have a value.
    using Suggestions = std::function<QList<Suggestion>(const Document::State &)>;

    /// Whose properties the editor shows: those of the selected tracks, or those of the frames selected in a
    /// grid of thumbnails. The editor is inactive in a workspace where such items cannot be selected.
    enum class Subject { Tracks, PickedFrames };

    PropertyEditor(Document &document, Subject subject, Suggestions suggestions);

    PropertyScope scope() const;
    /// Hides the properties with these names, because they have dedicated controls.
    void setLeftOut(const QStringList &names) { m_leftOut = names; }
    /// Adds a widget between the scope selector and the property fields.
    void addControls(QWidget *controls);

signals:
    void scopeChanged();

private:
    struct Row {
        PlainLabel *label = nullptr;
        QLineEdit *field = nullptr;
    };

    void follow();
    static QString pickedFramesText(const Document::State &state);
    void listScopes();
    Row &row(qsizetype index);
    /// Validates a property before it is set. `text` is what the user typed, and `value` is the parsed
    /// result.
    Status check(const QString &name, const PropertyValue &value, const QString &text) const;
    void takeValue(const Row &row);
    void takeNewName();

    Document &m_document;
    Subject m_subject;
    Suggestions m_suggestions;
    QStringList m_leftOut;
    /// The scope (keyframe, track, asset and so on) that the user last chose to set properties on. It is used
    /// whenever the current selection offers that scope.
    PropertyScope m_chosen;
    QComboBox *m_scope;
    QGridLayout *m_grid;
    QLineEdit *m_newName;
    /// The name of a property that the user has added but not yet given a value.
    QString m_awaited;
    /// Unused rows are hidden and never deleted, because a field may still be emitting a signal as it loses
    /// the focus.
    QList<Row> m_rows;
};

} // namespace hitlab
