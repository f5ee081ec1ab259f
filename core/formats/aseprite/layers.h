#pragma once

#include "core/formats/aseprite/file.h"
#include "core/import/importer.h"

namespace hitlab::aseprite {

/// The layers that can hold pixels, as the file has them.
QList<ArtLayer> listLayers(const File &file);
/// Shows just the layers that are to make the picture. Fails when a layer that is asked for is not there.
Status chooseLayers(File &file, const LayerChoice &choice);
/// Adds a hitbox for each separate mark on each layer that is named like a kind.
Status addLayerHitboxes(File file, const LayerChoice &choice, QList<Frame> &frames, const Progress &progress);

} // namespace hitlab::aseprite
