#pragma once

#include "core/games/audit.h"
#include "core/model/posed_sprite.h"

namespace hitlab {

/// A little less than a game's tick, at 60 a second.
constexpr double tickMilliseconds = 16;

/// One animation step as the game shows it, with coordinates relative to the pivot.
struct AuditStep {
    /// The step's position in the animation.
    int entry = 0;
    PosedSprite sprite;
    /// The bounding boxes of the visible pixels and of the solid pixels. Each is empty if there are no such
    /// pixels.
    Box art;
    Box solid;
    qint64 visiblePixels = 0;
    double milliseconds = 0;
    /// True for the last step of an animation that does not loop. It is shown until another animation starts.
    bool isHeld = false;
    /// The step's hitboxes, split by purpose: solid bodies, attack boxes, and hurt boxes (`targets`).
    QList<Hitbox> bodies;
    QList<Hitbox> attacks;
    QList<Hitbox> targets;
    /// True if a hurt box is left out of `targets` because it was put out of everyone's reach, or is named
    /// after an attack.
    bool hasUnjudgedTarget = false;

    /// The smallest error, in pixels, that is worth reporting for art of this size.
    double noticeable() const;
    /// True if most of the visible pixels are more than half transparent, as those of a glow are.
    bool isSoft() const;
    double reachBeyondArt(const Box &box) const;
    double artBeyond(const Box &box) const;
    /// Points all over the visible pixels, about a fiftieth of the art's size apart.
    Ring artPoints() const;
    /// shareOnArt() is the fraction of the shape that lies on visible pixels. shareCovered() is the fraction
    /// of the visible pixels that lie inside the hitboxes. Both are estimated by sampling.
    double shareOnArt(const Shape &shape) const;
    double shareCovered(const QList<Hitbox> &hitboxes) const;
    /// A finding on this step. Its file and animation are left empty.
    Finding finding(const QString &hitbox, Problem problem, double pixels, const QString &reason) const;
};

/// The animation's steps in forward order.
std::vector<AuditStep> auditSteps(const Asset &asset, const Animation &animation, const KindTable &kinds);

/// The box around all the hitboxes. The list must not be empty.
Box unitedBounds(const QList<Hitbox> &hitboxes);
/// Returns the greatest distance by which `box` sticks out of `other` on any side. It is 0 or less if `box`
/// lies inside.
double distanceBeyond(const Box &box, const Box &other);
/// The greatest distance between a side of one box and the same side of the other.
double distanceOfSides(const Box &one, const Box &other);

/// Of the findings with the same problem, keeps the first of those with the most pixels.
QList<Finding> worstOfEachProblem(const QList<Finding> &findings);

/// True if any of the steps has an attack box.
bool hasAttack(const std::vector<AuditStep> &steps);

} // namespace hitlab
