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
    /// Whether it is one still image, the only kind that can be sliced.
    bool isSheet = false;
};

/// Opens a file of any supported format. Errors name the file and the cause.
Result<Imported> importAsset(const QString &path, const ImportSettings &settings = {},
                             const Progress &progress = {});

/// Reads the art of an asset anew, by its recipe. The result has no work, and frames with new ids. Several
/// sources become one animation, in the order given. The recipe keeps TextReading::Guessed only if that made
/// a difference.
Result<Imported> importAsset(const Asset &unread, const Progress &progress = {});

/// The names of the layers and slices that would become hitboxes, if the asset's recipe asked for that.
QStringList unusedFileHitboxes(const Asset &asset);

/// An unread asset that makes one animation of these files, in natural order.
Asset sequenceRecipe(QStringList paths, const ImportSettings &settings = {});
/// The groups of two or more files whose paths differ in their last number only.
QList<QStringList> numberedGroups(const QStringList &paths);

/// A file's name without its folder and its format's extension; ".atlas.txt" counts as one.
QString assetNameOf(const QString &path);

/// Whether the file is named like an image, and so not like an atlas.
bool hasImageExtension(const QString &path);
/// "*.png", "*.jpg", ... for a file dialog.
QStringList importNamePatterns();

} // namespace hitlab
