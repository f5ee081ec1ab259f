#pragma once

#include "core/tracking/tracking.h"

namespace hitlab::test {

/// How a puppet is painted.
enum class PuppetArt {
    Textured, ///< Blotches of many colours.
    Flat,     ///< One colour for each part.
    Outlined, ///< Shaded pixel art with one dark outline colour.
    Smooth,   ///< Gradients, with antialiased edges.
    Striped,  ///< A pattern that repeats.
    Dim,      ///< Dark colours that are close together, shared by all parts.
};

/// What its fist does. In all of them the fist turns, over a body that sways and leans.
enum class PuppetAct {
    Sway,
    Punch,  ///< It jumps by a quarter of the frame or more, and back.
    Twins,  ///< It punches, and the other fist looks the same.
    Hide,   ///< It is missing from two frames.
    Squash, ///< It stretches and shrinks by up to 15%.
};

struct PuppetPlan {
    PuppetArt art = PuppetArt::Textured;
    PuppetAct act = PuppetAct::Sway;
    quint32 seed = 1;
    int frames = 20;
    int size = 128;
};

/// A looping animation whose parts' places are known.
struct Puppet {
    /// One part's bounds in each frame. They move without changing size.
    using Bounds = std::vector<Box>;

    std::vector<TrackedPicture> pictures;
    Bounds fist;
    Bounds head;
    Bounds torso;
    /// A point on the edge of the fist.
    Bounds knuckle;
    /// A point inside the fist, off its centre.
    Bounds palm;
    /// The frames that the fist is missing from.
    std::vector<int> hiddenFrames;
};

/// The same plan always gives the same puppet.
Puppet makePuppet(const PuppetPlan &plan);

/// Counts the results that are not anchors. A result is right when it is within the tolerance of the truth.
struct TrackingScore {
    int right = 0;
    int wrong = 0;
    int rightButUnsure = 0;
    int wrongButSure = 0;

    void add(std::span<const Tracked> results, const Puppet::Bounds &truth, double tolerance = 2);
    double shareRight() const { return right / std::max(1.0, 0.0 + right + wrong); }
    QString summary() const;
};

} // namespace hitlab::test
