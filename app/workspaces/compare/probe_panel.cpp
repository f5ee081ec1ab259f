#include "app/workspaces/compare/probe_panel.h"

#include "core/base/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace hitlab {

ProbePanel::ProbePanel(Evaluator &evaluator)
    : m_evaluator(evaluator), m_place(new PlainLabel(PlainLabel::Overflow::Elide)),
      m_table(new QTableWidget(0, 4))
{
    m_place->setObjectName("probePlace");
    m_place->setBold();
    m_table->setObjectName("probeTable");
    m_table->setAccessibleName(tr("Sprites under the cursor"));
    m_table->setHorizontalHeaderLabels({tr("Sprite"), tr("Alpha"), tr("Solid"), tr("hitTest")});
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("888 to 888") + 12);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);

    auto *threshold = new NumberField(tr("hitTest threshold"), 0, 255, 0);
    threshold->setObjectName("probeThreshold");
    threshold->setToolTip(
        tr("The lowest alpha that Flash's hitTest counts as solid. At 0, transparent pixels count as solid "
           "when hitTest checks a rectangle, but not when it checks a point."));
    threshold->showValue(evaluator.probeThreshold());
    connect(threshold, &NumberField::valueChanged, this,
            [&evaluator](double value) { evaluator.setProbeThreshold(static_cast<int>(value)); });

    auto *option = new QHBoxLayout;
    option->addWidget(new QLabel(tr("Threshold for Flash's hitTest")));
    option->addWidget(threshold);
    option->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->addWidget(m_place);
    layout->addWidget(m_table, 1);
    layout->addLayout(option);

    connect(&evaluator, &Evaluator::probed, this, &ProbePanel::follow);
    follow();
}

void ProbePanel::follow()
{
    const std::optional<ProbeTarget> &target = m_evaluator.probeTarget();
    const IntRect area = target ? probedArea(*target) : IntRect{};
    if (!target)
        m_place->setText(tr("Point at the canvas to inspect its pixels"));
    else if (std::holds_alternative<QPoint>(*target))
        m_place->setText(tr("The pixel at %1").arg(pointText(area.x, area.y)));
    else
        m_place->setText(tr("The %1 px area at position %2")
                             .arg(sizeText(area.width, area.height), pointText(area.x, area.y)));

    const std::vector<ProbeReading> &readings = m_evaluator.probeReadings();
    m_table->setRowCount(static_cast<int>(readings.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const ProbeReading &reading = readings[row];
        const QString alpha = reading.lowestAlpha == reading.highestAlpha
                                  ? countText(reading.highestAlpha)
                                  : tr("%1 to %2").arg(reading.lowestAlpha).arg(reading.highestAlpha);
        const QString answer = reading.flashHit.value_or(false) ? tr("true") : tr("false");
        const QStringList cells{reading.sprite, alpha, tr("%1 px").arg(countText(reading.solidPixels)),
                                reading.flashHit ? answer : tr("too large")};
        for (int column = 0; column < cells.size(); ++column)
            m_table->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
}

} // namespace hitlab
