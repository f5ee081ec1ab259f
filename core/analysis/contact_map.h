#pragma once

#include "core/collision/method.h"

#include <functional>

namespace hitlab {

/// The position of sprite B at which a collision method's error is largest. `move` gives that position as a
/// whole-pixel offset from where B stands now.
struct WorstCase {
    QPoint move;
    /// The size of the error, in pixels: how far B would have to move for the method's verdict to be true.
    /// For a false hit, that is the distance to the nearest offset at which the sprites' pixels collide. For
    /// a false miss, it is the distance to the nearest offset at which they do not.
    double pixels = 0;

    bool operator==(const WorstCase &) const = default;
};

/// A map of where a collision method is right and wrong. For every whole-pixel offset (move) of sprite B, it
/// compares the method's verdict with the pixel-perfect one.
struct ContactMap {
    /// Masks with one bit for each offset of B. `colliding` is set where the sprites' pixels really collide,
    /// and `hits` where the method reports a hit. These two and `pending` cover the same area, which has an
    /// empty border.
    PlacedMask colliding;
    PlacedMask hits;
    /// The offsets of sprite B that have not been tested yet.
    PlacedMask pending;

    qint64 collidingCount = 0;
    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// The offsets at which the method is most wrong, for each type of error. In a tie, the first offset in
    /// row order wins. `worstFalseHit` is empty if the sprites' pixels collide at no offset, because its
    /// error is the distance to such an offset.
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
