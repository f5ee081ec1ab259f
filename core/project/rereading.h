#pragma once

#include "core/matching/art_change.h"

namespace hitlab {

/// An asset's art as read anew, and matched with the art that it had.
struct Reread {
    ArtChange change;
    /// From the importer.
    QStringList warnings;
    /// Says that a sheet's grid was changed to suit it; otherwise empty.
    QString note;
};

/// Reads the art by the asset's recipe. Where a sheet's cells have changed their size, the grid changes with
/// them.
Result<Reread> rereadArt(const Asset &asset, const Progress &progress = {});

/// Reads the art by another recipe, without adjusting its grid.
Result<Reread> rereadArt(const Asset &asset, const Recipe &recipe, const Progress &progress = {});
/// Gives the asset the art that was read, as takeArt() does, and returns what to tell the user. It may be
/// empty.
QString applyReread(Scene &scene, AssetId id, const Reread &reread);

} // namespace hitlab
