#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"

namespace hitlab {

struct Imported {
    /// The asset has at least one frame.
    Asset asset;
    /// Each warning names its file.
    QStringList warnings;
    /// The probable key of art that has neither transparency nor a colour key.
    std::optional<ColorKey> likelyKey;
    /// The tolerance that a colour key without one would need to clear the background, or else 0.
    int neededTolerance = 0;
    /// Whether it is one still image, which can be sliced.
    bool isSheet = false;
    /// A character's longest strip as it was before it was cut, and its cell. Null if no file was cut.
    QImage strip;
    QSize stripCell;
};

/// Opens a file of any supported format. Errors name the file and the cause.
Result<Imported> importAsset(const QString &path, const ImportSettings &settings = {},
                             const Progress &progress = {});

/// Reloads an asset's art from its recipe. The result has none of the user's edits, and its frames have new
/// ids. A level has no outlines until mergeOutlines().
Result<Imported> importAsset(const Asset &unread, const Progress &progress = {});

/// An asset, not yet loaded, for just this tileset.
Asset tilesetRecipe(const TilesetSource &tileset, ImportSettings settings = {});
/// True if the asset holds the tiles of a whole map that was opened as a file. A project instead has one
/// asset for each tileset.
bool holdsMapTiles(const Asset &asset);

/// A file's name without its folder and its format's extension; ".atlas.txt" counts as one.
QString assetNameOf(const QString &path);

/// Whether the file is named like an image, and so not like an atlas.
bool hasImageExtension(const QString &path);
/// "*.png", "*.jpg", ... for a file dialog.
QStringList importNamePatterns();

} // namespace hitlab
