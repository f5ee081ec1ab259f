#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"
#include "core/model/check.h"
#include "core/model/posed_sprite.h"

namespace hitlab {

struct Attacker {
    Asset asset;
    Pose pose;
    KindTable kinds;
    /// 1 if the target stands to the attacker's right, and -1 if it stands to the left.
    int side = 1;

    bool operator==(const Attacker &) const = default;
};

/// The timing, range and damage of one attack animation: its "frame data", as fighting games call it.
struct Move {
    /// The animation's name. Empty for art that has no animations.
    QString animation;
    /// The lengths of the attack's three phases, in game ticks. `startup` is the time before the first frame
    /// with an attack hitbox. `active` lasts until the end of the last such frame, and `recovery` is the
    /// rest.
    qint64 startup = 0;
    qint64 active = 0;
    qint64 recovery = 0;
    /// The least and greatest distance between the fighters' positions at which the attack lands, in whole
    /// pixels. Distances closer than their push boxes allow are not counted.
    std::optional<int> nearest;
    std::optional<int> farthest;
    /// The index of the animation step whose attack hits from the greatest distance. If no attack hits, it is
    /// the first step with an attack.
    int farthestEntry = 0;
    /// The highest damage, hitstun and blockstun among the animation's attack hitboxes. Each is empty if no
    /// attack hitbox has that property.
    std::optional<double> damage;
    std::optional<double> hitstun;
    std::optional<double> blockstun;

    qint64 total() const { return startup + active + recovery; }
    /// The frame advantage: how many ticks earlier the attacker can act than the target, if the target is
    /// stunned on the first active tick.
    std::optional<double> advantage(std::optional<double> stun) const
    {
        return stun ? std::optional(*stun - static_cast<double>(active - 1 + recovery)) : std::nullopt;
    }

    /// Returns the attack's timings and distances, keyed by the names in moveFigureIds(). The distances are
    /// left out if the attack never hits.
    QMap<QString, qint64> figures() const;
};

/// Returns the keys of Move::figures(): "startup", "active", "recovery", "nearest" and "farthest".
const QStringList &moveFigureIds();

/// Measures an attack animation's timing, and its range against `target`. The target keeps its pose and is
/// moved only sideways. Empty for an animation without an attack. Times are rounded to the nearest tick.
std::optional<Move> measureMove(const Attacker &attacker, const Animation &animation,
                                const PosedSprite &target, double ticksPerSecond,
                                const Progress &progress = {});
/// Calls measureMove() for each playable animation. If the art has no animations, all of its frames are
/// measured as one.
QList<Move> measureMoves(const Attacker &attacker, const PosedSprite &target, double ticksPerSecond,
                         const Progress &progress = {});

/// Formats an attack's timings and range, such as "startup 5, active 5, recovery 9, lands up to 69 px".
QString moveFiguresText(const QMap<QString, qint64> &figures);

/// The outcome of two fighters' attacks on each other, described with the user's animation and hitbox names.
struct Exchange {
    enum class Outcome { Nothing, Touch, Miss, Hit };
    Outcome outcome = Outcome::Nothing;
    /// The outcome in words, such as "jab lands on head".
    QString text;
};

/// Describes what happens between two fighters. An attack is named after its animation, or else after its
/// hitbox.
Exchange describeExchange(const PosedSprite &a, const QString &animationOfA, const PosedSprite &b,
                          const QString &animationOfB);

/// Why the character has no frame data, in whole sentences.
QString noMovesText(const Asset &character, const KindTable &kinds);

} // namespace hitlab
