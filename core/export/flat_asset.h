#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// An asset with the user's edits applied to every frame. Exports use it as their own copy to fit and pose.
struct FlatAsset {
    QString name;
    QStringList sources;
    /// An atlas's pages.
    QStringList pages;
    ImportSettings settings;
    AssetType type = AssetType::Sprite;
    Facing facing = Facing::Right;
    /// True if the art's file defines all collision, so that no body is fitted unless requested.
    bool saysWhatCollides = false;
    /// See hasTiles().
    bool isTiled = false;
    /// The art's frames, followed by extra frames for steps whose hitboxes or placement differ from their
    /// frame's.
    QList<Frame> frames;
    /// For each extra frame, the art's frame whose picture it has.
    QMap<int, int> extraFrames;
    /// The animations that the art's file declares, then the user's. A step's frame has its placement
    /// applied.
    QList<Animation> animations;
    /// Like `animations`, plus guessed ones if the file declares none.
    QList<Animation> playableAnimations;
    /// The Tiled tilesets that the art was read from. Only a map has several.
    QList<TilesetSource> tilesets;
    /// What is still to be reviewed after a change to the art, and the flaws of a level.
    QStringList warnings;
    /// Why it cannot be exported; empty if it can.
    QString error;

    /// Flattens the asset. A level's outlines are merged.
    static FlatAsset of(const Asset &asset, const KindTable &kinds = {});

    QStringList files() const { return sources + pages; }
    int frameCount() const { return static_cast<int>(frames.size()); }

    /// The playable animation of this name. If there is none, an animation of all frames in order.
    Animation animation(const QString &wanted) const
    {
        return animationNamed(playableAnimations, wanted, frameCount());
    }
    bool hasHitboxes() const
    {
        return std::ranges::any_of(frames, [](const Frame &frame) { return !frame.hitboxes.isEmpty(); });
    }
    int pictureOf(int frame) const { return extraFrames.value(frame, frame); }
    /// For a format that exports masks: drops the extra frames that differ only in their hitboxes.
    void dropHitboxVariants();
    std::shared_ptr<const Silhouette> silhouette(int frame) const
    {
        return frames[frame].art.silhouette(settings.threshold);
    }
};

/// Makes an asset from one frame, as if pasted. The frame's hitboxes, mask edits and pivot become the user's
/// edits.
Asset stillAsset(const QString &name, const Frame &frame, int threshold = 1);

} // namespace hitlab
