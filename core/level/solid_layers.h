#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Decides what collides on each layer of a level. It uses the map's files and the user's settings for the
// layers. It ignores the shapes drawn in the project, so giving one tile a shape cannot remove another tile's
// collision.

struct LayerVerdict {
    enum class Reason {
        Chosen,
        MarkedSolid,
        MarkedEmpty,
        Parallax,
        Named,
        /// Some of the layer's tiles or objects have collision shapes or are marked as solid.
        HasMarks,
        Unmarked,
        Scenery,
        /// The layer's name suggests walls, but other layers already provide their collision.
        Covered,
        OnlyLayer,
        /// The map does not say whether the layer is solid, so the user must choose.
        Unknown,
    };

    LayerUse use = LayerUse::Shapes;
    Reason reason = Reason::Unmarked;
    /// How many tiles and objects the layer has.
    qint64 count = 0;

    /// Short texts for the columns of a table of layers.
    QString contentText(const LevelLayer &layer) const;
    QString useText() const;
    QString reasonText() const;
};

/// Decides for each layer of the level what collides on it, and gives the reason.
std::vector<LayerVerdict> layerVerdicts(const Asset &level);
/// Returns the names of the layers for which the user must choose whether they are solid.
QStringList undecidedLayers(const Asset &level);

/// Sets the LayerUse of the layers or groups with these names. Fails for a name that the level lacks.
Status chooseLayers(Asset &level, const QStringList &names, LayerUse use);
/// If the map's only layer was made solid automatically, stores that as the user's own setting. Otherwise the
/// layer would stop being solid as soon as one tile got a shape or was marked as solid.
void keepOnlyLayerSolid(Asset &level);

} // namespace hitlab
