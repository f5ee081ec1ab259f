#pragma once

#include "core/model/asset.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace hitlab {

/// Asks which layers of an Aseprite file make the picture, and whether to use the hitboxes drawn
/// in it.
class LayersDialog : public QDialog
{
    Q_OBJECT

public:
    LayersDialog(const Asset &asset, QWidget *parent);

    LayerChoice choice() const;

private:
    void markHitboxLayers();

    /// Top first, as in Aseprite.
    QList<ArtLayer> m_layers;
    QCheckBox *m_hitboxes;
    QListWidget *m_list;
};

} // namespace hitlab
