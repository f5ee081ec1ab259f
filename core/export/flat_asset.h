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
    /// True if the imported file already defines all of the art's collision shapes. An export then fits a
    /// body shape only when the user asks for one.
    bool saysWhatCollides = false;
    /// True if the asset is a tileset, or a sprite sheet whose frames look like tiles. See hasTiles().
    bool isTiled = false;
    /// The indices of the tiles that have no shapes, but are marked as entirely solid by a property. See
    /// isWholeCellSolid().
    QSet<int> wholeCells;

    /// The art's frames, followed by extra frames. An extra frame is added when an animation step shows a
    /// frame with different hitboxes, or with an offset or a flip.
    QList<Frame> frames;
    /// For each extra frame, the index of the original frame whose picture it shows.
    QMap<int, int> extraFrames;
    /// The animations that the art's file declares, followed by the user's. The offset and flip of each step
    /// are already applied to the frame that it shows.
    QList<Animation> animations;
    /// Like `animations`, plus guessed ones if the file declares none.
    QList<Animation> playableAnimations;
    /// The Tiled tilesets that the art was read from. Only a map has several.
    QList<TilesetSource> tilesets;
    /// Warnings about edits that need review after the art changed, and about problems in a level.
    QStringList warnings;
    /// Why the asset cannot be exported. Empty if it can be.
    QString error;

    /// Returns a copy of the asset with the user's edits applied. For a level, the shapes of its tiles are
    /// merged into outlines.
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

/// Makes an asset that has this single frame and no source file. The frame's hitboxes, mask edits and pivot
/// are stored in the asset as user edits.
Asset stillAsset(const QString &name, const Frame &frame, int threshold = 1);

} // namespace hitlab
