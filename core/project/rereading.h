#pragma once

#include "core/matching/art_change.h"

namespace hitlab {

/// An asset's reloaded art, matched against its previous art.
struct Reread {
    ArtChange change;
    /// The importer's warnings.
    QStringList warnings;
    /// A message that the grid was adjusted to fit a changed sheet. Empty if the grid is unchanged.
    QString note;
};

/// Reloads the art using the asset's recipe. If a sheet's cells have changed size, the grid is adjusted to
/// match.
Result<Reread> rereadArt(const Asset &asset, const Progress &progress = {});

/// Reloads the art using `recipe` instead of the asset's own recipe. The slicing grid in `recipe` is used
/// exactly as given.
Result<Reread> rereadArt(const Asset &asset, const Recipe &recipe, const Progress &progress = {});
/// Replaces the asset's art with the reloaded art, by way of takeArt(). Returns a message for the user, which
/// may be empty.
QString applyReread(Scene &scene, AssetId id, const Reread &reread);

} // namespace hitlab
