#include "app/panels/export/option_fields.h"

#include <QCheckBox>
#include <QComboBox>

namespace hitlab {

OptionFields::OptionFields(QFormLayout &form) : QObject(&form), m_form(form)
{
    for (const ExportOption &option : allExportOptions()) {
        QWidget *&field = m_fields[option.key];
        if (option.isSwitch) {
            auto *box = new QCheckBox(option.label);
            connect(box, &QCheckBox::clicked, this, &OptionFields::changed);
            field = box;
        } else if (!option.choiceIds.isEmpty()) {
            auto *choice = new QComboBox;
            choice->addItems(option.choiceLabels);
            connect(choice, &QComboBox::activated, this, &OptionFields::changed);
            field = choice;
        } else {
            auto *number = new NumberField(option.label, option.minimum, option.maximum, 2);
            connect(number, &NumberField::valueChanged, this, &OptionFields::changed);
            field = number;
        }
        field->setObjectName(option.flag);
        form.addRow(new PlainLabel, field);
    }
}

void OptionFields::display(const Exporter &exporter, const ExportValues &values)
{
    m_shownKeys.clear();
    for (const ExportOption &option : exporter.options) {
        QWidget *field = m_fields[option.key];
        const double value = values.value(option.key, option.defaultValue);
        if (auto *box = qobject_cast<QCheckBox *>(field))
            box->setChecked(value != 0);
        else if (auto *choice = qobject_cast<QComboBox *>(field))
            choice->setCurrentIndex(static_cast<int>(value));
        else
            qobject_cast<NumberField *>(field)->showValue(value);
        field->setAccessibleName(option.label);
        field->setToolTip(option.help);
        static_cast<QLabel *>(m_form.labelForField(field))
            ->setText(option.isSwitch ? QString() : option.label);
        m_shownKeys.append(option.key);
    }
    for (const auto &[key, field] : m_fields.asKeyValueRange())
        m_form.setRowVisible(field, m_shownKeys.contains(key));
}

ExportValues OptionFields::values() const
{
    ExportValues values;
    for (const QString &key : m_shownKeys) {
        if (const auto *box = qobject_cast<QCheckBox *>(m_fields[key])) {
            if (box->isChecked())
                values[key] = 1;
        } else if (const auto *choice = qobject_cast<QComboBox *>(m_fields[key])) {
            values[key] = choice->currentIndex();
        } else {
            values[key] = qobject_cast<NumberField *>(m_fields[key])->value();
        }
    }
    return values;
}

void OptionFields::finishTyping()
{
    for (QWidget *field : std::as_const(m_fields)) {
        if (auto *number = qobject_cast<NumberField *>(field))
            number->interpretText();
    }
}

} // namespace hitlab
