#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"

namespace hitlab {

struct Imported {
    /// The imported asset. It always has at least one frame.
    Asset asset;
    /// Warnings from the import. Each names the file that it is about.
    QStringList warnings;
    /// For opaque art that has no colour key yet: the background colour that should probably be made
    /// transparent.
    std::optional<ColorKey> likelyKey;
    /// If the art has a colour key with a tolerance of 0, the tolerance needed to remove the whole
    /// background. Otherwise 0.
    int neededTolerance = 0;
    /// True if the art is one still image, which can be sliced.
    bool isSheet = false;
    /// A character's longest strip before slicing, and its cell size. The image is null if no file was
    /// sliced.
    QImage strip;
    QSize stripCell;
};

/// Opens a file of any supported format. Errors name the file and the cause.
Result<Imported> importAsset(const QString &path, const ImportSettings &settings = {},
                             const Progress &progress = {});

/// Reloads an asset's art using its recipe (its source paths and import settings). The result has none of the
/// user's edits, and its frames have new ids. A level has no outlines until mergeOutlines() is called.
Result<Imported> importAsset(const Asset &unread, const Progress &progress = {});

/// Returns an asset that is set up to import only this tileset. Its art is not loaded yet.
Asset tilesetRecipe(const TilesetSource &tileset, ImportSettings settings = {});
/// True if the asset holds the tiles of all of a map's tilesets together. That happens when a map is opened
/// directly as a file. In a project, each tileset is a separate asset.
bool holdsMapTiles(const Asset &asset);

/// Returns the file's name without its folder and extension. ".atlas.txt" counts as one extension.
QString assetNameOf(const QString &path);

/// True if the file has the extension of an image rather than of an atlas.
bool hasImageExtension(const QString &path);
/// Returns the patterns of importable files for a file dialog: "*.png", "*.jpg", ...
QStringList importNamePatterns();

} // namespace hitlab
