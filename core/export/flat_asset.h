#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// An asset with its work resolved into every frame, for the exports, which fit and pose their own copy.
struct FlatAsset {
    QString name;
    QStringList sources;
    /// An atlas's pages.
    QStringList pages;
    ImportSettings settings;
    QList<Frame> frames;
    /// The animations that the art's file declares, then the user's.
    QList<Animation> animations;
    /// Where the file declares no animations, this has guessed ones too.
    QList<Animation> playableAnimations;
    /// The Tiled tilesets that the art was read from. Only a map has several.
    QList<TilesetSource> tilesets;
    /// What is still to be reviewed after a change to the art, and the flaws of a level.
    QStringList warnings;

    static FlatAsset of(const Asset &asset, const KindTable &kinds = {});

    QStringList files() const { return sources + pages; }
    int frameCount() const { return static_cast<int>(frames.size()); }

    /// All frames in order, for a name that no playable animation has.
    Animation animation(const QString &wanted) const
    {
        return animationNamed(playableAnimations, wanted, frameCount());
    }
    bool hasHitboxes() const
    {
        return std::ranges::any_of(frames, [](const Frame &frame) { return !frame.hitboxes.isEmpty(); });
    }
    /// Whether the frames are unrelated bodies, as those of a PhysicsEditor file.
    bool holdsBodies() const { return tilesets.isEmpty() && !frames.first().fileProperties.isEmpty(); }
    std::shared_ptr<const Silhouette> silhouette(int frame) const
    {
        return frames[frame].art.silhouette(settings.threshold);
    }
};

/// An asset of one frame's pixels, as if pasted, with the frame's hitboxes, mask edits and pivot as its work.
Asset stillAsset(const QString &name, const Frame &frame, int threshold = 1);

} // namespace hitlab
