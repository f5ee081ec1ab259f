#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Decides what collides on each layer of a level. It goes by the map's files and the user's choice, and never
// by the shapes in the project, so giving one tile a shape takes collision from no other.

struct LayerVerdict {
    enum class Reason {
        Chosen,
        MarkedSolid,
        MarkedEmpty,
        Parallax,
        Named,
        /// Some of its tiles or objects have shapes or marks.
        HasMarks,
        Unmarked,
        /// It is named like walls, but other layers have the collision of those walls.
        Covered,
        OnlyLayer,
        /// The map does not say, so the user has to.
        Unknown,
    };

    LayerUse use = LayerUse::Shapes;
    Reason reason = Reason::Unmarked;
    /// How many tiles and objects the layer has.
    qint64 count = 0;

    /// A few words each, for a table of layers.
    QString contentText(const LevelLayer &layer) const;
    QString useText() const;
    QString reasonText() const;
};

/// One for each layer of the level.
std::vector<LayerVerdict> layerVerdicts(const Asset &level);
/// The names of the layers whose reason is Unknown.
QStringList undecidedLayers(const Asset &level);

/// Gives these layers or groups that use. Fails for a name that the level lacks.
Status chooseLayers(Asset &level, const QStringList &names, LayerUse use);
/// Makes a choice of the verdict that a map's only layer is solid, so that it lasts when the map gets its
/// first mark.
void keepOnlyLayerSolid(Asset &level);

} // namespace hitlab
