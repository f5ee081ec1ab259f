#pragma once

#include "core/formats/aseprite/file.h"
#include "core/import/importer.h"

namespace hitlab::aseprite {

/// Goes by the names of layers and groups, and where a name may be an animation's, by the layer's pixels too.
Status findHitboxLayers(File &file);

/// The user data of the frame's cels that make its picture.
PropertyMap artProperties(const File &file, const FileFrame &frame);

/// The layers that can hold pixels, as the file has them.
QList<ArtLayer> listLayers(const File &file);
/// Shows just the layers that are to make the picture. Fails when a layer that is asked for is not there.
Status chooseLayers(File &file, const LayerChoice &choice);
/// Adds a hitbox for each separate mark on each layer that is named like a kind.
Status addLayerHitboxes(File file, const LayerChoice &choice, QList<Frame> &frames, const Progress &progress);

} // namespace hitlab::aseprite
