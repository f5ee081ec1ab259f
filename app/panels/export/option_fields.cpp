#include "app/panels/export/option_fields.h"

namespace hitlab {

OptionFields::OptionFields(QFormLayout &form) : QObject(&form), m_form(form)
{
    for (const ExportOption &option : allExportOptions()) {
        NumberField *field = m_fields[option.key] =
            new NumberField(option.label, option.minimum, option.maximum, 2);
        field->setObjectName(option.flag);
        form.addRow(new PlainLabel, field);
        connect(field, &NumberField::valueChanged, this, &OptionFields::changed);
    }
}

void OptionFields::display(const Exporter &exporter, const ExportValues &values)
{
    m_shownKeys.clear();
    for (const ExportOption &option : exporter.options) {
        NumberField *field = m_fields[option.key];
        field->showValue(values.value(option.key, option.defaultValue));
        field->setAccessibleName(option.label);
        field->setToolTip(option.help);
        static_cast<QLabel *>(m_form.labelForField(field))->setText(option.label);
        m_shownKeys.append(option.key);
    }
    for (const auto &[key, field] : m_fields.asKeyValueRange())
        m_form.setRowVisible(field, m_shownKeys.contains(key));
}

ExportValues OptionFields::values() const
{
    ExportValues values;
    for (const QString &key : m_shownKeys)
        values[key] = m_fields[key]->value();
    return values;
}

void OptionFields::finishTyping()
{
    for (NumberField *field : std::as_const(m_fields))
        field->interpretText();
}

} // namespace hitlab
