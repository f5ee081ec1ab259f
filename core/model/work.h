#pragma once

#include "core/fit/fit.h"
#include "core/model/animation.h"
#include "core/model/frame.h"
#include "core/model/level.h"
#include "core/model/track_list.h"

namespace hitlab {

/// How a keyframe was made: by hand, by copying, by interpolation, by automatic tracking (Followed, or Unsure
/// if the match was uncertain), by auto-fit, or from the art's file.
enum class KeyOrigin { Drawn, Copied, InBetween, Followed, Unsure, Fitted, FromFile };

/// Returns the text id of each KeyOrigin, in enum order: "drawn", "copied", "in-between", "followed",
/// "unsure", "fitted" and "file".
const QStringList &keyOriginIds();

/// How a shape was fitted, so that it can be fitted again when its picture is redrawn.
struct FitRecipe {
    FitOptions options;
    /// Set only if one shape was fitted around several frames at once. It holds the name of their animation,
    /// or an empty string if the shape covers all of the asset's frames.
    std::optional<QString> unionOf;

    bool operator==(const FitRecipe &) const = default;
};

/// A keyframe: the shape or position of one track on one frame.
struct Key {
    TrackId track{};
    /// A hitbox's shape or a point, in untrimmed frame pixels.
    std::variant<Shape, Vec2> place;
    /// Properties of this keyframe only. They override the track's properties.
    PropertyMap properties;
    KeyOrigin origin = KeyOrigin::Drawn;
    /// How the shape was fitted. Set if and only if the origin is Fitted.
    std::optional<FitRecipe> fit;

    bool operator==(const Key &) const = default;
    /// True if the keyframe was made specifically for its frame, and not derived from another frame's.
    /// Automatic tracking and interpolation never overwrite such a keyframe.
    bool isAnchor() const
    {
        return origin == KeyOrigin::Drawn || origin == KeyOrigin::Fitted || origin == KeyOrigin::FromFile;
    }
    /// The hitbox's shape. nullptr for a point.
    const Shape *shape() const { return std::get_if<Shape>(&place); }
    Key moved(Vec2 offset) const;
    Key moved(QPoint offset) const { return moved(Vec2::of(offset)); }
    /// The key's bounding box. It has zero size for a point.
    Box bounds() const;
};

/// The user's edits that apply to one animation step only, and not to other steps that show the same frame.
struct StepWork {
    /// Keyframes for this animation step only. Each replaces the frame's keyframe with the same track name.
    /// If there is none, it is added after the frame's keyframes.
    QList<Key> keys;
    /// The tracks that have a key on the frame but are switched off in this step.
    QList<TrackId> switchedOff;

    bool operator==(const StepWork &) const = default;
};

/// A hitbox from the art's file, recorded at the moment when the user changed or deleted it.
struct ReplacedHitbox {
    /// The hitbox as it was in the file. If only its name was recorded, its `kind` is empty.
    Hitbox hitbox;

    bool operator==(const ReplacedHitbox &other) const { return isIdentical(hitbox, other.hitbox); }
};

/// The user's edits to one frame: hitboxes, points, pivot, mask and properties.
struct FrameWork {
    /// The keyframes that the user made. Each replaces the file's hitbox of the same name. If there is none,
    /// it is added after the file's hitboxes.
    QList<Key> keys;
    MaskEdits maskEdits;
    /// The frame's own pivot, which overrides the pivot of its animation or asset.
    std::optional<Vec2> pivot;
    /// Properties of all hitboxes on this frame, which override the asset's.
    PropertyMap properties;
    /// The file's hitboxes that the user changed or deleted. All others still update when the file changes.
    QList<ReplacedHitbox> replaced;
    /// The edits that apply only to single animation steps that show this frame. No StepWork in the map is
    /// empty.
    QMap<StepId, StepWork> steps;
    /// True for a tile whose last shape the user deleted. It stops a solid layer from generating a new shape
    /// for the tile.
    bool isCleared = false;

    bool operator==(const FrameWork &) const = default;
    FrameWork moved(QPoint offset) const;
    /// Returns the frame's own keyframes, followed by the keyframes of each animation step in `steps`.
    QList<Key> allKeys() const;
};

/// A step of an animation that the user made. Like AnimationStep, but it refers to its frame by id instead of
/// by index.
struct OwnStep {
    FrameId frame{};
    double duration = 0;
    StepPlacement placement;

    bool operator==(const OwnStep &) const = default;
};

enum class Facing { Right, Left };

/// Returns the text id of each Facing, in enum order: "right" and "left".
const QStringList &facingIds();

/// An animation that the user made. It takes the place of any animation in the art's file that has the same
/// name, and of the animation named in `source`.
struct OwnAnimation {
    QString name;
    /// The steps in forward order. A step is skipped if its frame is no longer in the art.
    QList<OwnStep> steps;
    Direction direction = Direction::Forward;
    bool loops = true;
    /// The name of the animation in the art's file from which this animation was made, if any.
    QString source;
    /// The number of times to play a non-looping animation. See Animation::passes.
    int passes = 0;

    bool operator==(const OwnAnimation &) const = default;

    /// Returns the index of the first step that shows the frame, or -1 if no step does.
    qsizetype entryOf(FrameId frame) const;
};

/// Records that the user's edits were carried over to a frame whose picture is similar, but not identical, to
/// the picture they were made on.
struct Guess {
    FrameMemory before;
    /// How far the hitboxes and other edits have been shifted within the frame, in pixels, from where they
    /// were on the picture in `before`.
    QPoint offset;

    bool operator==(const Guess &) const = default;
};

/// A frame that is no longer in the art. The user's edits to it are kept under its id.
struct LostFrame {
    FrameMemory before;
    /// True once the user has confirmed that the frame is gone from the art.
    bool isAccepted = false;
    /// True if the frame is not really gone. This entry only holds hitboxes and other edits that were taken
    /// off the frame to make way for other edits.
    bool wasDisplaced = false;

    bool operator==(const LostFrame &) const = default;
};

/// All the user's edits to one asset: hitboxes, points, pivots, animations and properties. Frames are
/// referred to by id, so reordering them needs no change here.
struct Work {
    TrackList tracks;
    SharedMap<FrameId, FrameWork> frames;
    /// The pivot for the whole asset, in frame pixels. It overrides the pivots in the art's file.
    std::optional<Vec2> pivot;
    /// Pivots that override the asset's, by the name of an animation.
    QMap<QString, Vec2> animationPivots;
    QList<OwnAnimation> animations;
    /// The names of the art's animations that the user has removed.
    QStringList hiddenAnimations;
    /// The names of animations, in the user's order. Animations that are not listed come last.
    QStringList animationOrder;
    /// Properties of all the asset's hitboxes. They override the defaults of each hitbox's kind.
    PropertyMap properties;
    /// The direction that a character faces in its art, if the user has set it. See facingOf().
    std::optional<Facing> facing;
    /// The LayerUse that the user has chosen for a level's layers, keyed by the name or path of a layer or
    /// group.
    QMap<QString, LayerUse> layerUses;
    /// True if the level's merged outlines were converted to ordinary hitboxes for editing by hand. They then
    /// no longer update when the map or its tiles change.
    bool hasOwnOutlines = false;

    QMap<FrameId, Guess> guesses;
    QMap<FrameId, LostFrame> lostFrames;
    /// Frames that the artist has added to an animation whose other frames have hitboxes. They stay in this
    /// list until the user has reviewed them.
    QList<FrameId> newFrames;

    bool operator==(const Work &) const = default;

    /// The names of the animations that have edits of their own: keys on single steps, or per-animation track
    /// properties.
    QStringList animationsWithWork() const;
    /// Moves the edits that belong to the animation `from` (keyframes on single steps, and track properties)
    /// to the animation `to`. If `to` is empty, deletes those edits.
    void moveAnimationWork(const QString &from, const QString &to);
    /// Saves memory by sharing data with `other` wherever the two are equal.
    void shareWith(const Work &other);
    /// Calls `change` with the user's edits to one frame (its FrameWork), so that it can modify them.
    template <typename Change>
    void editFrame(FrameId id, Change change)
    {
        FrameWork own = frames.value(id);
        change(own);
        frames.set(id, own);
    }
};

} // namespace hitlab
