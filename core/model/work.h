#pragma once

#include "core/fit/fit.h"
#include "core/model/animation.h"
#include "core/model/frame.h"
#include "core/model/level.h"
#include "core/model/track_list.h"

namespace hitlab {

/// How a key came to be where it is.
enum class KeyOrigin { Drawn, Copied, InBetween, Followed, Unsure, Fitted, FromFile };

/// "drawn", "copied", "in-between", "followed", "unsure", "fitted" and "file", in the order of KeyOrigin.
const QStringList &keyOriginIds();

/// How a shape was fitted, so that it can be fitted again when its picture is redrawn.
struct FitRecipe {
    FitOptions options;
    /// Set when one shape was fitted to several frames together: the name of their animation, or empty for
    /// all frames.
    std::optional<QString> unionOf;

    bool operator==(const FitRecipe &) const = default;
};

/// Where a track is on one frame.
struct Key {
    TrackId track{};
    /// A hitbox's shape or a point, in untrimmed frame pixels.
    std::variant<Shape, Vec2> place;
    /// Properties that override the track's on this frame.
    PropertyMap properties;
    KeyOrigin origin = KeyOrigin::Drawn;
    /// Set exactly when the origin is Fitted.
    std::optional<FitRecipe> fit;

    bool operator==(const Key &) const = default;
    /// True if the key was made for this very frame, so that following and in-betweens leave it alone.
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

/// How one step differs from its frame.
struct StepWork {
    /// The step's own keys. Each replaces the frame's key of the same name, or else comes after the frame's
    /// keys.
    QList<Key> keys;
    /// The tracks that are on in the frame, and off in this step.
    QList<TrackId> switchedOff;

    bool operator==(const StepWork &) const = default;
};

/// A hitbox of the art's file, as the file had it when the user changed or deleted it.
struct ReplacedHitbox {
    /// Its kind is empty where only its name is known.
    Hitbox hitbox;

    bool operator==(const ReplacedHitbox &other) const { return isIdentical(hitbox, other.hitbox); }
};

/// What the user made on one frame.
struct FrameWork {
    /// The user's keys. Each replaces the file's hitbox of the same name, or else comes after the file's
    /// hitboxes.
    QList<Key> keys;
    MaskEdits maskEdits;
    /// An exception to the pivot of the frame's animation or asset.
    std::optional<Vec2> pivot;
    /// Properties of all hitboxes on this frame, which override the asset's.
    PropertyMap properties;
    /// The file's hitboxes that the user changed or deleted. All others still update when the file changes.
    QList<ReplacedHitbox> replaced;
    /// How single steps differ from the frame. No entry is empty.
    QMap<StepId, StepWork> steps;
    /// True for a tile whose last shape the user deleted, so that a solid layer does not fit it again.
    bool isCleared = false;

    bool operator==(const FrameWork &) const = default;
    FrameWork moved(QPoint offset) const;
    /// The frame's keys, and then those of its steps.
    QList<Key> allKeys() const;
};

/// An AnimationStep that knows its frame by id.
struct OwnStep {
    FrameId frame{};
    double duration = 0;
    StepPlacement placement;

    bool operator==(const OwnStep &) const = default;
};

enum class Facing { Right, Left };

/// "right" and "left", in the order of Facing.
const QStringList &facingIds();

/// An animation that the user made. It hides the file's animation of the same name, and also the animation
/// that it was made from.
struct OwnAnimation {
    QString name;
    /// In forward order. Those whose frames the art has lost are skipped.
    QList<OwnStep> steps;
    Direction direction = Direction::Forward;
    bool loops = true;
    /// The name of the art's animation that this one began as, if any.
    QString source;
    /// As in Animation.
    int passes = 0;

    bool operator==(const OwnAnimation &) const = default;

    /// The first entry that shows the frame, or -1.
    qsizetype entryOf(FrameId frame) const;
};

/// Records that work was carried over to a frame whose picture is only similar to the picture that the work
/// was made on.
struct Guess {
    FrameMemory before;
    /// How far the work has been moved since.
    QPoint offset;

    bool operator==(const Guess &) const = default;
};

/// A frame that the art no longer has. Its work stays under its id.
struct LostFrame {
    FrameMemory before;
    /// Whether the user has seen the loss.
    bool isAccepted = false;
    /// Whether the user moved the work off a frame that the art still has.
    bool wasDisplaced = false;

    bool operator==(const LostFrame &) const = default;
};

/// All that the user made for one asset. It refers to frames by id, so it needs no change when they are
/// reordered.
struct Work {
    TrackList tracks;
    SharedMap<FrameId, FrameWork> frames;
    /// In frame pixels. It replaces the pivots that the file gives.
    std::optional<Vec2> pivot;
    /// Pivots that override the asset's, by the name of an animation.
    QMap<QString, Vec2> animationPivots;
    QList<OwnAnimation> animations;
    /// The names of the art's animations that the user has removed.
    QStringList hiddenAnimations;
    /// The names of animations, in the user's order. Animations that are not listed come last.
    QStringList animationOrder;
    /// Properties that override the defaults of the hitboxes' kinds.
    PropertyMap properties;
    /// The way that a character looks in its art, if the user has said so. See facingOf().
    std::optional<Facing> facing;
    /// What the user has chosen for a level's layers, by the name or the path of a layer or a group.
    QMap<QString, LayerUse> layerUses;
    /// True for a level whose merged outlines were turned into keys, so they no longer update with the map or
    /// its tiles.
    bool hasOwnOutlines = false;

    QMap<FrameId, Guess> guesses;
    QMap<FrameId, LostFrame> lostFrames;
    /// Frames that were added to an animation that has hitboxes. They stay listed until the user has reviewed
    /// them.
    QList<FrameId> newFrames;

    bool operator==(const Work &) const = default;

    /// The names of the animations in which a step has keys of its own, or a track has properties.
    QStringList animationsWithWork() const;
    /// Moves the step keys and track properties of the animation `from` to the animation `to`. If `to` is
    /// empty, they are deleted.
    void moveAnimationWork(const QString &from, const QString &to);
    /// Saves memory by sharing data with `other` wherever the two are equal.
    void shareWith(const Work &other);
    /// Calls `change` on the work of one frame.
    template <typename Change>
    void editFrame(FrameId id, Change change)
    {
        FrameWork own = frames.value(id);
        change(own);
        frames.set(id, own);
    }
};

} // namespace hitlab
