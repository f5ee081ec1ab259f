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
    /// 1 where the target stands to the right, and -1 to the left.
    int side = 1;

    bool operator==(const Attacker &) const = default;
};

/// The frame data of an animation that has an attack.
struct Move {
    /// Empty for art that has no animations.
    QString animation;
    /// Ticks before the first frame with an attack, from there to the end of the last one, and after it.
    qint64 startup = 0;
    qint64 active = 0;
    qint64 recovery = 0;
    /// The least and greatest distance between the two positions at which it lands, in whole pixels, from
    /// where the push boxes stop the two.
    std::optional<int> nearest;
    std::optional<int> farthest;
    /// The place in the animation of the frame that lands at the farthest, or else of the first attack.
    int farthestEntry = 0;
    /// The highest of each of these properties among its attacks, where any has it.
    std::optional<double> damage;
    std::optional<double> hitstun;
    std::optional<double> blockstun;

    qint64 total() const { return startup + active + recovery; }
    /// How many ticks sooner the attacker can act than a target that is stunned on the first active tick.
    std::optional<double> advantage(std::optional<double> stun) const
    {
        return stun ? std::optional(*stun - static_cast<double>(active - 1 + recovery)) : std::nullopt;
    }

    /// By the names in moveFigureIds(). A move that never lands has no distances.
    QMap<QString, qint64> figures() const;
};

/// "startup", "active", "recovery", "nearest" and "farthest".
const QStringList &moveFigureIds();

/// Against the target's frame as it is posed, moved only sideways. Nothing for an animation without an
/// attack. Each moment is rounded to the nearest tick.
std::optional<Move> measureMove(const Attacker &attacker, const Animation &animation,
                                const PosedSprite &target, double ticksPerSecond,
                                const Progress &progress = {});
/// For each playable animation, or for all frames of art that has none.
QList<Move> measureMoves(const Attacker &attacker, const PosedSprite &target, double ticksPerSecond,
                         const Progress &progress = {});

/// Such as "startup 5, active 5, recovery 9, lands up to 69 px".
QString moveFiguresText(const QMap<QString, qint64> &figures);

/// What happens between two fighters, in their designer's words.
struct Exchange {
    enum class Outcome { Nothing, Touch, Miss, Hit };
    Outcome outcome = Outcome::Nothing;
    /// Such as "jab lands on head".
    QString text;
};

/// An attack goes by the name of its animation, where it has one, and else by its hitbox's.
Exchange describeExchange(const PosedSprite &a, const QString &animationOfA, const PosedSprite &b,
                          const QString &animationOfB);

/// Why the character has no frame data, in whole sentences.
QString noMovesText(const Asset &character, const KindTable &kinds);

} // namespace hitlab
