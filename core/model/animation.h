#pragma once

#include "core/model/frame.h"

#include <QList>
#include <QString>

namespace hitlab {

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

/// How an animation step positions its frame: the frame is flipped about its pivot, then moved by `offset`
/// pixels.
struct StepPlacement {
    Vec2 offset;
    bool flipH = false;
    bool flipV = false;

    bool operator==(const StepPlacement &) const = default;
};

/// One entry of an animation: the frame to show, how long to show it, and where.
struct AnimationStep {
    /// An index into the asset's frames.
    int frame = 0;
    /// How long the step lasts, in milliseconds. 0 means that the frame's own duration is used.
    double duration = 0;
    StepPlacement placement;

    bool operator==(const AnimationStep &) const = default;

    /// Returns how long the step lasts, in milliseconds. `frames` is the asset's list of frames.
    double shownFor(const QList<Frame> &frames) const
    {
        return duration > 0 ? duration : frames[frame].shownFor();
    }
};

/// Tells apart the animation steps that show the same frame. A step keeps its StepId when other frames are
/// added to the animation or removed from it.
struct StepId {
    /// The animation's name. Empty to mean the frame itself, outside any animation.
    QString animation;
    /// How many earlier steps of the animation show the same frame.
    int repeat = 0;

    bool operator==(const StepId &) const = default;
    bool operator<(const StepId &other) const
    {
        return std::tie(animation, repeat) < std::tie(other.animation, other.repeat);
    }
};

/// Refers to a frame within one animation step. A plain frame index converts to a StepRef that means the
/// frame itself, outside any animation.
struct StepRef {
    StepRef(int frameIndex = 0, StepId stepId = {}) : frame(frameIndex), id(std::move(stepId)) {}

    bool operator==(const StepRef &) const = default;
    bool isFrameItself() const { return id.animation.isEmpty(); }

    int frame;
    StepId id;
};

/// A named list of steps, each of which shows one frame. It corresponds to a tag in Aseprite, or to an
/// animation in a texture atlas.
struct Animation {
    QString name;
    /// The steps in forward order. Never empty. An index into this list is called an entry.
    QList<AnimationStep> steps;
    Direction direction = Direction::Forward;
    bool loops = true;
    /// How many times a non-looping animation plays its steps. Each direction of a ping-pong counts as one
    /// pass. 0 means one whole cycle.
    int passes = 0;
    /// Custom properties read from the user data of the animation's Aseprite tag. They apply to everything
    /// that the animation's steps show.
    PropertyMap properties;
    /// The index in `steps` at which the game restarts a looping animation after playing it once.
    int loopStart = 0;

    bool operator==(const Animation &) const = default;

    /// Returns the index of the frame that each step shows.
    QList<int> frames() const;
    bool shows(int frame) const
    {
        return std::ranges::find(steps, frame, &AnimationStep::frame) != steps.end();
    }
    /// Returns a StepRef for each step. An unnamed animation only stands for a list of frames, so its
    /// StepRefs refer to the frames themselves and have an empty StepId.
    QList<StepRef> stepRefs() const;
    StepRef stepRef(qsizetype entry) const;
    /// Returns indices into `steps` in playing order: for one loop, or for all passes of a non-looping
    /// animation.
    QList<int> playEntries() const;
    /// The steps in the order of playEntries().
    QList<AnimationStep> playedSteps() const;
};

/// Makes one step for each of these frames. Each step uses its frame's own duration.
QList<AnimationStep> stepsOf(const QList<int> &frames);

/// The animation with this name. If there is none, an unnamed animation of all frames in order.
Animation animationNamed(const QList<Animation> &animations, const QString &name, int frameCount);

/// Returns Aseprite's name for the direction: "forward", "reverse", "pingpong" or "pingpong_reverse".
QString directionName(Direction direction);
std::optional<Direction> directionNamed(const QString &name);

/// The animation that best shows the character at rest: the longest one named "idle", or else the first with
/// a name like that, or else like "walk", or else the first of all. The list must not be empty.
const Animation &restingAnimation(const QList<Animation> &animations);

/// Names a frame for a message: "attack, frame 4", numbered as in the timeline, or "frame 'name'" if no
/// animation contains it.
QString frameLabel(const QList<Animation> &animations, int frame, const QString &name);

} // namespace hitlab
