#pragma once

#include "app/document/property_commands.h"
#include "app/style/widgets.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace hitlab {

/// The typed values of the selection, a field each, with the choice of what they are set for. A value that
/// comes from a wider scope shows in grey, and an emptied field removes its value.
class PropertyEditor : public QWidget
{
    Q_OBJECT

public:
    struct Suggestion {
        QString name;
        /// Shown in the empty field.
        QString example;
    };
    /// The numeric properties that get a field before they have a value.
    using Suggestions = std::function<QList<Suggestion>(const Document::State &)>;

    /// Whose properties are edited. The editor rests while the view's rules let no such thing be selected.
    enum class Subject { Tracks, PickedFrames };

    PropertyEditor(Document &document, Subject subject, Suggestions suggestions);

    PropertyScope scope() const;
    /// Leaves out properties that have controls of their own.
    void setLeftOut(const QStringList &names) { m_leftOut = names; }
    /// Adds a widget between the choice of the scope and the fields.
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
    /// `text` is what was typed for `value`.
    Status check(const QString &name, const PropertyValue &value, const QString &text) const;
    void takeValue(const Row &row);
    void takeNewName();

    Document &m_document;
    Subject m_subject;
    Suggestions m_suggestions;
    QStringList m_leftOut;
    /// The user's choice, which holds wherever the selection allows it.
    PropertyScope m_chosen;
    QComboBox *m_scope;
    QGridLayout *m_grid;
    QLineEdit *m_newName;
    /// A name that has been added, and has no value yet.
    QString m_awaited;
    /// Rows are hidden and never deleted, as a field reports while it is losing the focus.
    QList<Row> m_rows;
};

} // namespace hitlab
