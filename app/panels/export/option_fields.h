#pragma once

#include "app/style/widgets.h"
#include "core/export/exporter.h"

#include <QFormLayout>

namespace hitlab {

/// Manages one form row for each option that an export format declares.
class OptionFields : public QObject
{
    Q_OBJECT

public:
    /// Adds rows for the options of all formats, which display() shows and hides.
    explicit OptionFields(QFormLayout &form);

    /// Shows only the rows for this format's options. Options missing from `values` show their defaults.
    void display(const Exporter &exporter, const ExportValues &values);
    /// The values of the visible rows.
    ExportValues values() const;
    /// Commits a number that the user is still typing.
    void finishTyping();

signals:
    void changed();

private:
    QFormLayout &m_form;
    /// The field for each option, by the option's key.
    QMap<QString, QWidget *> m_fields;
    QStringList m_shownKeys;
};

} // namespace hitlab
