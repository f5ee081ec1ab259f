#pragma once

#include "core/model/animation.h"
#include "core/model/frame.h"
#include "core/model/track_list.h"

namespace hitlab {

/// How a key came to be where it is. Only a drawn one is an anchor, which following and in-betweens leave
/// alone.
enum class KeyOrigin { Drawn, Copied, InBetween, Followed, Unsure };

/// "drawn", "copied", "in-between", "followed" and "unsure", in the order of KeyOrigin.
const QStringList &keyOriginIds();

/// Where a track is on one frame.
struct Key {
    TrackId track{};
    /// A hitbox's shape or a point, in untrimmed frame pixels.
    std::variant<Shape, Vec2> place;
    /// Properties that override the track's on this frame.
    PropertyMap properties;
    KeyOrigin origin = KeyOrigin::Drawn;

    bool operator==(const Key &) const = default;
    /// nullptr for a point.
    const Shape *shape() const { return std::get_if<Shape>(&place); }
    Key moved(Vec2 offset) const;
    Key moved(QPoint offset) const { return moved(Vec2::of(offset)); }
    /// A point's have no size.
    Box bounds() const;
};

/// What the user made on one frame.
struct FrameWork {
    /// In the order in which they are exported. Without a list, the frame has the hitboxes that its file
    /// gives.
    std::optional<QList<Key>> keys;
    MaskEdits maskEdits;
    /// An exception to the pivot of the frame's animation or asset.
    std::optional<Vec2> pivot;
    /// While there is a list of keys: the names of the hitboxes that the art's file has on this frame, each
    /// with whether its key is still as the file gave it. Those that are go on following the file.
    QMap<QString, bool> fileHitboxes;
    /// Properties of all hitboxes on this frame, which override the asset's.
    PropertyMap properties;

    bool operator==(const FrameWork &) const = default;
    FrameWork moved(QPoint offset) const;
};

/// An animation that the user made. It hides one of the same name in the art's file, and the one that it was
/// made from.
struct OwnAnimation {
    QString name;
    /// In forward order. Frames that the art has lost are skipped.
    QList<FrameId> frames;
    Direction direction = Direction::Forward;
    bool loops = true;
    /// As in an Animation.
    QList<double> durations;
    /// The name of the art's animation that this one began as, if any.
    QString source;

    bool operator==(const OwnAnimation &) const = default;

    void insertFrame(qsizetype entry, FrameId frame, double duration);
    void removeFrame(FrameId frame);
};

/// Work that went to a frame whose picture is only like the one that it was made on.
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
    /// Names. Animations that it lacks come after the others.
    QStringList animationOrder;
    /// Properties that override the defaults of the hitboxes' kinds.
    PropertyMap properties;

    QMap<FrameId, Guess> guesses;
    QMap<FrameId, LostFrame> lostFrames;
    /// Frames that came into an animation with hitboxes, until the user has seen them.
    QList<FrameId> newFrames;

    bool operator==(const Work &) const = default;

    /// Saves memory by taking over the parts of `other` that equal its own.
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
