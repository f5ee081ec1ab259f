#pragma once

#include "core/collision/method.h"

#include <functional>

// The position of sprite B at which a collision method's error is largest. The position is given as a move: a
// whole-pixel offset of B from where it stands.
namespace hitlab {

struct WorstCase {
    QPoint move;
    /// The distance to the nearest move at which the pixels collide (for a false hit) or do not collide (for
    /// a false miss).
    double pixels = 0;

    bool operator==(const WorstCase &) const = default;
};

/// A map of where a collision method is right and wrong. For every whole-pixel offset (move) of sprite B, it
/// compares the method's verdict with the pixel-perfect one.
struct ContactMap {
    /// The offsets of B at which the sprites' pixels collide. `colliding`, `hits` and `pending` cover the
    /// same area, which includes an empty border.
    PlacedMask colliding;
    PlacedMask hits;
    /// The offsets of sprite B that have not been tested yet.
    PlacedMask pending;

    qint64 collidingCount = 0;
    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// The largest false hit and false miss; a tie goes to the first in row order. `worstFalseHit` is empty
    /// if the pixels never collide, because there is then no distance to measure.
    std::optional<WorstCase> worstFalseHit;
    std::optional<WorstCase> worstFalseMiss;
    /// The share of the map that has been computed, from 0 to 1.
    double done = 1;
};

/// Returns the collision method to map by default: `hitboxes` if both frames have hitboxes, and otherwise
/// `hit-test-object`.
const Method &defaultMapMethod(const Pair &pair);

/// Computes a collision method's verdict for every whole-pixel offset of sprite B. If the offsets must be
/// tested one by one, `onPartial` receives the unfinished map a few times a second, on this thread. Fails if
/// the method cannot test these sprites, or if the map would be too large.
Result<ContactMap> mapContacts(const Method &method, const Pair &pair, const OptionValues &options,
                               const Progress &progress = {},
                               const std::function<void(const ContactMap &)> &onPartial = {});

} // namespace hitlab
