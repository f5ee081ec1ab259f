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
    AssetType type = AssetType::Sprite;
    Facing facing = Facing::Right;
    /// See ArtSource.
    bool saysWhatCollides = false;
    /// See hasTiles().
    bool isTiled = false;
    /// The art's frames, and then an extra frame for each way in which steps differ from theirs.
    QList<Frame> frames;
    /// For each extra frame, the art's frame whose picture it has.
    QMap<int, int> extraFrames;
    /// The animations that the art's file declares, then the user's. A step's frame has its placement
    /// applied.
    QList<Animation> animations;
    /// Where the file declares no animations, this has guessed ones too.
    QList<Animation> playableAnimations;
    /// The Tiled tilesets that the art was read from. Only a map has several.
    QList<TilesetSource> tilesets;
    /// What is still to be reviewed after a change to the art, and the flaws of a level.
    QStringList warnings;
    /// Why it cannot be exported; empty if it can.
    QString error;

    /// A level has its outlines merged.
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
    int pictureOf(int frame) const { return extraFrames.value(frame, frame); }
    /// For a format of masks: drops the extra frames that differ in their hitboxes alone.
    void dropHitboxVariants();
    std::shared_ptr<const Silhouette> silhouette(int frame) const
    {
        return frames[frame].art.silhouette(settings.threshold);
    }
};

/// An asset of one frame's pixels, as if pasted, with the frame's hitboxes, mask edits and pivot as its work.
Asset stillAsset(const QString &name, const Frame &frame, int threshold = 1);

} // namespace hitlab
