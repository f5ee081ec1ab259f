#pragma once

#include "core/formats/aseprite/file.h"
#include "core/import/importer.h"

namespace hitlab::aseprite {

/// Finds the layers on which hitboxes are drawn, and sets their hitboxKind from the names of the layer and
/// its groups. If a name could mean either a hitbox kind or an animation, the layer is read as art when its
/// pixels look like art.
Status findHitboxLayers(File &file);

/// The user data of the cels that make up the frame's picture.
PropertyMap artProperties(const File &file, const FileFrame &frame);

/// Lists the file's layers, except groups and reference layers, with their visibility and hitbox kind.
QList<ArtLayer> listLayers(const File &file);
/// Marks the layers that `choice` selects as shown, and hides the rest. Fails if a requested layer does not
/// exist.
Status chooseLayers(File &file, const LayerChoice &choice);
/// Adds a hitbox for each connected patch of pixels on each layer that is named like a hitbox kind.
Status addLayerHitboxes(File file, const LayerChoice &choice, QList<Frame> &frames, const Progress &progress);

} // namespace hitlab::aseprite
