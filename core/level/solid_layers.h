#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Decides what collides on each layer of a level. It uses the map's files and the user's choices, never the
// shapes in the project, so giving one tile a shape cannot remove another tile's collision.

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

/// Returns a verdict for each layer of the level.
std::vector<LayerVerdict> layerVerdicts(const Asset &level);
/// The names of the layers whose reason is Unknown.
QStringList undecidedLayers(const Asset &level);

/// Sets the LayerUse of the layers or groups with these names. Fails for a name that the level lacks.
Status chooseLayers(Asset &level, const QStringList &names, LayerUse use);
/// If a map's only layer was judged solid automatically, stores that as the user's choice, so that it stays
/// solid once a tile gets a shape or is marked as solid.
void keepOnlyLayerSolid(Asset &level);

} // namespace hitlab
