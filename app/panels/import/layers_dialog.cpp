#include "app/panels/import/layers_dialog.h"

#include "app/style/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace hitlab {

namespace {

/// True if `names` lists this layer or a parent group, by name or by path.
bool isLayerAmong(const QString &path, const QStringList &names)
{
    return std::ranges::any_of(
        names, [&](const QString &name) { return QString(u'/' + path + u'/').contains(u'/' + name + u'/'); });
}

} // namespace

LayersDialog::LayersDialog(const Asset &asset, QWidget *parent)
    : QDialog(parent), m_layers(asset.art->layers.rbegin(), asset.art->layers.rend()),
      m_hitboxes(new QCheckBox(tr("Use the &hitboxes drawn in the file"))),
      m_scriptShapes(new QCheckBox(tr("Show the shapes that only a &script turns on"))),
      m_list(new QListWidget)
{
    const LayerChoice &current = asset.recipe.settings.layers;
    setObjectName("layersDialog");
    setWindowTitle(tr("Layers and Hitboxes of %1").arg(asset.name));
    m_hitboxes->setObjectName("useFileHitboxes");
    m_hitboxes->setChecked(current.givesHitboxes);
    m_scriptShapes->setChecked(current.showsScriptShapes);
    m_list->setObjectName("layerList");
    m_list->setAccessibleName(tr("Layers included in the picture"));
    for (const ArtLayer &layer : std::as_const(m_layers)) {
        const bool isShown =
            current.only.isEmpty() ? layer.isShownInFile : isLayerAmong(layer.path, current.only);
        (new QListWidgetItem(m_list))
            ->setCheckState(isShown && !isLayerAmong(layer.path, current.without) ? Qt::Checked
                                                                                  : Qt::Unchecked);
    }
    markHitboxLayers();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_hitboxes);

    layout->addWidget(m_scriptShapes);
    m_scriptShapes->setVisible(!asset.art->scriptShapes.isEmpty());
    if (asset.art->scriptShapes.isEmpty())
        layout->addWidget(new PlainLabel(
            PlainLabel::Overflow::Wrap, Tone::Muted,
            tr("The file's slices become hitboxes, and so do layers with names such as “hit”, “hurtbox” or "
               "“pushbox 2”. These hitboxes update whenever the file is saved, until you edit them in "
               "Hitlab.")));
    if (!m_layers.isEmpty())
        layout->addWidget(new QLabel(tr("Include these layers in the picture:")));
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    m_list->setVisible(!m_layers.isEmpty());
    setMinimumWidth(400);
    connect(m_hitboxes, &QCheckBox::toggled, this, &LayersDialog::markHitboxLayers);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void LayersDialog::markHitboxLayers()
{
    for (int row = 0; row < m_layers.size(); ++row) {
        const ArtLayer &layer = m_layers[row];
        QListWidgetItem *item = m_list->item(row);
        const bool holdsHitboxes = m_hitboxes->isChecked() && !layer.kind.isEmpty();
        item->setText(holdsHitboxes ? tr("%1 (imported as hitboxes of type %2)").arg(layer.path, layer.kind)
                                    : layer.path);
        item->setFlags(holdsHitboxes ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        if (holdsHitboxes)
            item->setCheckState(Qt::Unchecked);
    }
}

LayerChoice LayersDialog::choice() const
{
    LayerChoice chosen{.givesHitboxes = m_hitboxes->isChecked(),
                       .showsScriptShapes = m_scriptShapes->isChecked()};
    bool showsHidden = false;
    for (int row = 0; row < m_layers.size(); ++row) {
        const ArtLayer &layer = m_layers[row];
        if (chosen.givesHitboxes && !layer.kind.isEmpty())
            continue;
        if (m_list->item(row)->checkState() == Qt::Checked) {
            chosen.only += layer.path;

            showsHidden = showsHidden || !layer.isShownInFile;
        } else if (layer.isShownInFile) {
            chosen.without += layer.path;
        }
    }
    // Keep only one of the two lists. Normally that is the list of layers to exclude, so that layers which
    // the artist adds later are imported too. But only a list of layers to include can turn on a layer that
    // is hidden in the file.
    (showsHidden ? chosen.without : chosen.only).clear();
    return chosen;
}

} // namespace hitlab
