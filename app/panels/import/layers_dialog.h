#pragma once

#include "core/model/asset.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace hitlab {

/// Asks which layers of an Aseprite file to draw in the picture, and whether to use the hitboxes drawn in the
/// file.
class LayersDialog : public QDialog
{
    Q_OBJECT

public:
    LayersDialog(const Asset &asset, QWidget *parent);

    LayerChoice choice() const;

private:
    void markHitboxLayers();

    /// The layers from top to bottom, as Aseprite lists them.
    QList<ArtLayer> m_layers;
    QCheckBox *m_hitboxes;
    QCheckBox *m_scriptShapes;
    QListWidget *m_list;
};

} // namespace hitlab
