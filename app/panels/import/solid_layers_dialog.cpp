#include "app/panels/import/solid_layers_dialog.h"
#include "app/style/widgets.h"
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hitlab {

namespace {

enum LayerColumn { LayerName, LayerContent, LayerCollision, LayerReason };

} // namespace

SolidLayersDialog::SolidLayersDialog(const Asset &level, QWidget *parent)
    : QDialog(parent), m_level(level), m_list(new QTreeWidget)
{
    setObjectName("solidLayersDialog");
    setWindowTitle(tr("Solid Layers of %1").arg(level.name));
    m_list->setObjectName("solidLayerList");
    m_list->setAccessibleName(tr("What collides on each layer"));
    m_list->setHeaderLabels({tr("Layer"), tr("Contents"), tr("Collides"), tr("Why")});
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const std::vector<LevelLayer> &layers = m_level.art->level()->layers;
    // The top layer comes first, as in Tiled.
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        auto *uses = new QComboBox;
        uses->setObjectName("use-" + layer->name());
        uses->setAccessibleName(layer->name());
        uses->setPlaceholderText(tr("Choose…"));
        for (int use = 0; use < layerUseIds().size(); ++use)
            uses->addItem(LayerVerdict{static_cast<LayerUse>(use)}.useText());
        m_list->setItemWidget(new QTreeWidgetItem(m_list, {layer->name()}), LayerCollision, uses);
        connect(uses, &QComboBox::activated, this, [this, name = layer->name()](int use) {
            m_level.work.layerUses[name] = static_cast<LayerUse>(use);
            showVerdicts();
        });
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    auto *layout = new QVBoxLayout(this);
    if (!undecidedLayers(level).isEmpty())
        layout->addWidget(
            new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Plain,
                           tr("This map does not specify which layers are solid. Choose “Every tile and "
                              "object” for each layer that blocks the player in your game.")));
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showVerdicts();
    resize(820, 340);
}

void SolidLayersDialog::showVerdicts()
{
    const std::vector<LayerVerdict> verdicts = layerVerdicts(m_level);
    for (size_t index = 0; index < verdicts.size(); ++index) {
        const LayerVerdict &verdict = verdicts[index];
        QTreeWidgetItem *row = m_list->topLevelItem(static_cast<int>(verdicts.size() - 1 - index));
        row->setText(LayerContent, verdict.contentText(m_level.art->level()->layers[index]));
        row->setText(LayerReason, verdict.reasonText());
        qobject_cast<QComboBox *>(m_list->itemWidget(row, LayerCollision))
            ->setCurrentIndex(
                verdict.reason == LayerVerdict::Reason::Unknown ? -1 : static_cast<int>(verdict.use));
    }
    m_accept->setEnabled(undecidedLayers(m_level).isEmpty());
}

} // namespace hitlab
