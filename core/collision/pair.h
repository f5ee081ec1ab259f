#pragma once

#include "core/model/posed_sprite.h"

namespace hitlab {

/// The world pixels that belong to two sprites.
struct Contact {
    /// The intersection of the two boxes, each rounded outward. Null when they are apart.
    IntRect overlap;
    /// The colliding pixels, over the overlap rectangle.
    BitMask pixels;
    qint64 count = 0;
    /// Their bounding box in the world: the contact rectangle. Null when there are none.
    IntRect bounds;
    /// What finding them took.
    double microseconds = 0;

    bool isHit() const { return count > 0; }
};

/// Two posed sprites. Copies share one Contact, and threads may share a Pair.
class Pair
{
public:
    Pair(PosedSprite a, PosedSprite b);

    const PosedSprite &a() const { return m_a; }
    const PosedSprite &b() const { return m_b; }
    IntRect overlap() const { return m_a.pixelBox().intersected(m_b.pixelBox()); }
    /// The box around both sprites.
    Box box() const { return m_a.box().united(m_b.box()); }
    /// Found on first use.
    const Contact &contact() const;
    Pair swapped() const;

private:
    struct Memo {
        std::once_flag found;
        Contact contact;
    };

    PosedSprite m_a;
    PosedSprite m_b;
    std::shared_ptr<Memo> m_memo;
};

} // namespace hitlab
