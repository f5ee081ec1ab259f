#pragma once

#include "core/model/asset.h"
#include "core/model/posed_sprite.h"

namespace hitlab {

/// One animation step as the game shows it, with coordinates relative to the pivot.
struct AuditStep {
    /// Its place in the animation.
    int entry = 0;
    PosedSprite sprite;
    /// The box of the pixels that can be seen, and that of the solid ones. Empty if there are none.
    Box art;
    Box solid;
    /// The hitboxes by their kinds' roles.
    QList<Hitbox> bodies;
    QList<Hitbox> attacks;
    QList<Hitbox> targets;

    /// The smallest error, in pixels, that is worth reporting for art of this size.
    double noticeable() const;
    double reachBeyondArt(const Box &box) const;
    double artBeyond(const Box &box) const;
    /// The share of the shape that lies on visible pixels, and the share of the visible pixels that lie in
    /// the hitboxes. Both are sampled.
    double shareOnArt(const Shape &shape) const;
    double shareCovered(const QList<Hitbox> &hitboxes) const;
};

/// The animation's steps in forward order.
std::vector<AuditStep> auditSteps(const Asset &asset, const Animation &animation, const KindTable &kinds);

/// The box around all the hitboxes. The list must not be empty.
Box unitedBounds(const QList<Hitbox> &hitboxes);
/// How far `box` sticks out of `other`, on the side where it does so most. Not above 0 if it lies inside.
double distanceBeyond(const Box &box, const Box &other);

} // namespace hitlab
