#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// An asset with the user's edits applied to every frame. An export works on this copy when it fits shapes
/// and applies a pose.
struct FlatAsset {
    QString name;
    QStringList sources;
    /// The paths of an atlas's page images.
    QStringList pages;
    ImportSettings settings;
    AssetType type = AssetType::Sprite;
    Facing facing = Facing::Right;
    /// True if the art's file defines all collision, so that no body is fitted unless requested.
    bool saysWhatCollides = false;
    /// See hasTiles().
    bool isTiled = false;
    /// The frames for which isWholeCellSolid() is true.
    QSet<int> wholeCells;

    /// The art's frames, followed by extra frames for steps whose hitboxes or placement differ from their
    /// frame's.
    QList<Frame> frames;
    /// For each extra frame, the index of the original frame whose picture it shows.
    QMap<int, int> extraFrames;
    /// The animations that the art's file declares, followed by the user's. Each step's placement is already
    /// applied to its frame.
    QList<Animation> animations;
    /// Like `animations`, plus guessed ones if the file declares none.
    QList<Animation> playableAnimations;
    /// The Tiled tilesets that the art was read from. Only a map has several.
    QList<TilesetSource> tilesets;
    /// Warnings about edits that need review after the art changed, and about problems in a level.
    QStringList warnings;
    /// Why the asset cannot be exported. Empty if it can be.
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
