#pragma once

#include "core/model/posed_sprite.h"

#include <array>

namespace hitlab {

/// The pixels that are solid in both sprites of a pair.
struct Contact {
    /// The intersection of the two boxes, each rounded outward. Null when they are apart.
    IntRect overlap;
    /// A mask of the colliding pixels. It covers the rectangle `overlap`.
    BitMask pixels;
    qint64 count = 0;
    /// The bounding box of the colliding pixels in the world: the contact rectangle. Null when there are
    /// none.
    IntRect bounds;
    /// The time taken to find the colliding pixels.
    double microseconds = 0;

    bool isHit() const { return count > 0; }
};

/// A hit in which every colliding pixel is too faint to see, in one sprite or the other.
struct InvisibleHit {
    /// For each sprite, the highest alpha among the faint pixels that it contributes to the hit. It is 0 for
    /// a sprite that is not blamed for the hit. Raising each blamed sprite's alpha threshold above its value
    /// turns the hit into a miss.
    int alphaA = 0;
    int alphaB = 0;
};

class HitboxPairs;

/// Two sprites, A and B, placed in the world to be tested for collision. Copies of a Pair share the cached
/// Contact. A Pair may be used from several threads.
class Pair
{
public:
    Pair(PosedSprite a, PosedSprite b);

    const PosedSprite &a() const { return m_shared->sprites[m_isSwapped ? 1 : 0]; }
    const PosedSprite &b() const { return m_shared->sprites[m_isSwapped ? 0 : 1]; }
    IntRect overlap() const { return a().pixelBox().intersected(b().pixelBox()); }
    /// The box around both sprites.
    Box box() const { return a().box().united(b().box()); }
    bool haveHitboxes() const { return !a().frame().hitboxes.isEmpty() && !b().frame().hitboxes.isEmpty(); }
    /// contact(), invisibleHit() and hitboxes() are each computed on first use, and then cached.
    const Contact &contact() const;
    const std::optional<InvisibleHit> &invisibleHit() const;
    const HitboxPairs &hitboxes() const;

    Pair swapped() const;
    bool isCopyOf(const Pair &other) const { return m_shared == other.m_shared; }

private:
    /// The cached results that change if sprites A and B are swapped.
    struct Ordered {
        std::once_flag judged;
        std::optional<InvisibleHit> invisibleHit;
        std::once_flag indexed;
        std::shared_ptr<const HitboxPairs> hitboxes;
    };
    struct Shared {
        Shared(PosedSprite a, PosedSprite b) : sprites{std::move(a), std::move(b)} {}

        std::array<PosedSprite, 2> sprites;
        std::once_flag found;
        Contact contact;
        std::array<Ordered, 2> ordered;
    };

    Ordered &ordered() const { return m_shared->ordered[m_isSwapped ? 1 : 0]; }

    std::shared_ptr<Shared> m_shared;

    bool m_isSwapped = false;
};

} // namespace hitlab
