#pragma once

#include "app/style/widgets.h"
#include "core/export/exporter.h"

#include <QFormLayout>

namespace hitlab {

/// A row of a form for each option that an export format declares.
class OptionFields : public QObject
{
    Q_OBJECT

public:
    /// Adds rows for the options of all formats, which display() shows and hides.
    explicit OptionFields(QFormLayout &form);

    /// Shows the rows of this format alone, with these values or else its defaults.
    void display(const Exporter &exporter, const ExportValues &values);
    /// The values of the rows on show.
    ExportValues values() const;
    /// Commits a number that the user is still typing.
    void finishTyping();

signals:
    void changed();

private:
    QFormLayout &m_form;
    /// By the option's key.
    QMap<QString, QWidget *> m_fields;
    QStringList m_shownKeys;
};

} // namespace hitlab
