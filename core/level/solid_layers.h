#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// False where the property "collides" or "collidable" is, as Phaser's and LÖVE's map loaders have it.
bool mayCollide(const PropertyMap &properties);

/// What collides on each layer of a level. It goes by the map's files and the user's choice, and never by the
/// shapes in the project, so giving one tile a shape takes collision from no other.
std::vector<LayerUse> layerUsesOf(const Asset &level);

/// Makes these layers or groups solid. Fails for a name that the level lacks.
Status chooseSolidLayers(Asset &level, const QStringList &names);

/// Hitboxes with the properties of their layer, without those that are said not to collide.
QList<Hitbox> onLayer(const QList<Hitbox> &hitboxes, const LevelLayer &layer);
/// The same for those of a tile's shapes that count on the layer at this index.
QList<Hitbox> tileOnLayer(const LevelOutlines &outlines, size_t tile, int layer);

} // namespace hitlab
