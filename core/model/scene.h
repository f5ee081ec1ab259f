#pragma once

#include "core/model/project.h"

namespace hitlab {

/// Says which frame a sprite shows. A playhead is saved with the project, but moving it adds no undo step.
struct Playhead {
    FrameId frame{};
    /// The animation that the timeline plays; empty for all frames.
    QString animation;
    /// The step's index in the animation. It picks between several steps that show the same frame, and is
    /// ignored if that step now shows another frame.
    int entry = 0;

    bool operator==(const Playhead &) const = default;
};

/// A project, together with the frame that each sprite currently shows.
struct Scene {
    Project project;
    /// A sprite without a playhead, or whose frame is gone, shows its first frame.
    QMap<SpriteId, Playhead> playheads;

    bool operator==(const Scene &) const = default;

    /// An index into the frames of the sprite's asset.
    int frameIndexOf(const Sprite &sprite) const;
    /// Returns the animation step that the sprite shows. If the sprite is in no animation, the result refers
    /// to the frame itself.
    StepRef stepOf(const Sprite &sprite) const;
    Frame frameOf(const Sprite &sprite) const
    {
        return project.assetOf(sprite).frame(stepOf(sprite), project.kinds);
    }
    /// The animation that the sprite's playhead is in, or else an unnamed animation of all frames.
    Animation animationOf(const Sprite &sprite) const;
    /// Returns the index, within animationOf(), of the step that the sprite shows.
    int entryOf(const Sprite &sprite) const;
    PosedSprite posed(const Sprite &sprite) const { return posedAt(sprite, stepOf(sprite)); }
    PosedSprite posedAt(const Sprite &sprite, const StepRef &step) const
    {
        return project.assetOf(sprite).posed(sprite.name, step, sprite.pose, project.kinds);
    }

    SpriteId addSprite(const Sprite &sprite, int frame = 0);
    /// Makes the sprite show this frame. If the sprite's current animation does not contain the frame, the
    /// sprite is left with no current animation.
    void showFrame(SpriteId id, int frame);
    /// Makes the sprite show this animation step, and switches it to that animation. If the step no longer
    /// exists, the sprite shows the step's frame instead.
    void showStep(SpriteId id, const StepRef &step);
    /// Makes the sprite show the step with this index in its current animation (see animationOf()).
    void showEntry(SpriteId id, int entry);
    /// Fails if any sprite's pose exceeds the limits. The error names that sprite.
    Status checkPoses() const;
};

} // namespace hitlab
