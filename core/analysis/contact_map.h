#pragma once

#include "core/collision/method.h"

#include <functional>

// The move at which a method's error is largest. A move is a whole-pixel offset of sprite B from its pose.
namespace hitlab {

struct WorstCase {
    QPoint move;
    /// The distance to the nearest move at which the pixels collide (for a false hit) or do not collide (for
    /// a false miss).
    double pixels = 0;

    bool operator==(const WorstCase &) const = default;
};

/// Compares a method's verdict with that of `exact` for every move of B.
struct ContactMap {
    /// The moves at which the pixels collide. `colliding`, `hits` and `pending` cover the same area, which
    /// has a border of moves where nothing hits.
    PlacedMask colliding;
    PlacedMask hits;
    /// The moves that have not been tested yet.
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

/// Returns the method `hitboxes` if both frames have hitboxes, and otherwise `hit-test-object`.
const Method &defaultMapMethod(const Pair &pair);

/// Maps the method's verdicts for all moves of B. If the method must be run move by move, `onPartial` gets
/// the map so far a few times a second, on this thread. It fails if the method has no answer, or if the map
/// would be too large.
Result<ContactMap> mapContacts(const Method &method, const Pair &pair, const OptionValues &options,
                               const Progress &progress = {},
                               const std::function<void(const ContactMap &)> &onPartial = {});

} // namespace hitlab
