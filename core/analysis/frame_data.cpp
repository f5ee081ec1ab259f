#include "core/analysis/frame_data.h"

#include "core/base/text.h"
#include "core/geometry/shape_overlap.h"

namespace hitlab {

namespace {

bool canMeet(const PosedSprite &a, const Hitbox &ofA, const PosedSprite &b, const Hitbox &ofB)
{
    return a.kinds().meet(ofA.kind, ofB.kind) || b.kinds().meet(ofA.kind, ofB.kind);
}

QList<Hitbox> attacksOf(const PosedSprite &sprite)
{
    QList<Hitbox> hitboxes = sprite.worldHitboxes();
    hitboxes.removeIf([&](const Hitbox &hitbox) { return sprite.kinds()[hitbox.kind].role != Role::Attack; });
    return hitboxes;
}

/// Returns the hitbox tracks whose attack timing cannot be measured, because they are present on every frame.
/// In a game, such a hitbox either always hurts on contact or is switched on by a script. Empty unless the
/// art comes from a game engine's file and has several animations.
QSet<TrackId> untimedAttacksOf(const Asset &asset)
{
    QSet<TrackId> tracks;
    for (int frame = 0;
         asset.art->saysWhatCollides && asset.art->animations.size() > 1 && frame < asset.frameCount();
         ++frame) {
        QSet<TrackId> here;
        for (const Key &key : asset.keysOf(frame))
            here += key.track;
        if ((tracks = frame == 0 ? here : tracks & here).isEmpty())
            break;
    }
    return tracks;
}

/// Returns the tracks of the shapes that a script turns on, if the user has not marked them as off on any of
/// these steps.
QSet<TrackId> unmarkedScriptShapesOf(const Asset &asset, const QList<StepRef> &steps)
{
    QSet<TrackId> tracks;
    for (const Track &track : asset.work.tracks.all()) {
        const auto isOn = [&](const StepRef &step) {
            return std::ranges::count(asset.keysOf(step), track.id, &Key::track) > 0;
        };
        if (asset.art->scriptShapes.contains(track.name) && std::ranges::all_of(steps, isOn))
            tracks += track.id;
    }
    return tracks;
}

/// True for a push box, the hitbox that stops two fighters from walking through each other. A hitbox counts
/// as one if its kind has the Sensor role, collides with itself, and is not meant to match the art.
bool isPushBox(const Hitbox &hitbox, const KindTable &kinds)
{
    const HitboxKind &kind = kinds[hitbox.kind];
    return kind.role == Role::Sensor && !kind.followsArt && kinds.meet(kind.name, kind.name);
}

/// Returns how close the two fighters can stand without their push boxes overlapping, in whole pixels (0 or
/// more).
int closestDistance(const PosedSprite &attacker, int side, const PosedSprite &target)
{
    double closest = 0;
    for (const Hitbox &own : attacker.worldHitboxes()) {
        for (const Hitbox &other : target.worldHitboxes()) {
            const Box a = boundsOf(own.shape).translated({-attacker.pose().position.x, 0});
            const Box b = boundsOf(other.shape).translated({-target.pose().position.x, 0});
            if (isPushBox(own, attacker.kinds()) && other.kind == own.kind && a.top < b.bottom
                && b.top < a.bottom)
                closest = std::max(closest, side > 0 ? a.right - b.left : b.right - a.left);
        }
    }
    return static_cast<int>(std::ceil(closest - 1e-6));
}

void takeValues(Move &move, const Hitbox &attack)
{
    for (const auto &[name, highest] :
         {std::pair("damage", &move.damage), {"hitstun", &move.hitstun}, {"blockstun", &move.blockstun}}) {
        const PropertyValue value = attack.properties.value(name);
        if (const double *number = std::get_if<double>(&value))
            *highest = std::max(highest->value_or(*number), *number);
    }
}

/// Finds the distances between the fighters at which `attack` hits the target's hitbox `ownShape`, and
/// extends `move.nearest` and `move.farthest` to include them. To save time, it tests only distances outside
/// the range found so far, starting with the most extreme.
void widenReach(Move &move, int entry, int closest, const Attacker &attacker, const Shape &attack,
                const PosedSprite &target, const Shape &ownShape, const Progress &progress)
{
    const auto shapeAt = [&](int distance) {
        Pose pose = target.pose();
        pose.position.x = attacker.pose.position.x + attacker.side * distance;
        return mapped(ownShape, pose.toWorld(target.frame().pivot()));
    };
    const Box a = boundsOf(attack);
    const Box b = boundsOf(shapeAt(0));
    if (b.top >= a.bottom || b.bottom <= a.top)
        return;
    const auto [low, high] =
        std::minmax({attacker.side * (a.left - b.right), attacker.side * (a.right - b.left)});
    const int first = std::max(static_cast<int>(std::floor(low)), closest);
    const auto last = static_cast<int>(std::ceil(high));
    const auto lands = [&](int distance) { return findOverlap(attack, shapeAt(distance)).has_value(); };

    for (int distance = last;
         distance >= first && distance > move.farthest.value_or(-1) && !progress.isCancelled(); --distance) {
        if (lands(distance)) {
            move.farthest = distance;
            move.farthestEntry = entry;
        }
    }
    for (int distance = first; move.farthest && distance <= last && distance < move.nearest.value_or(last + 1)
                               && !progress.isCancelled();
         ++distance) {
        if (lands(distance))
            move.nearest = distance;
    }
}

/// Describes which hitboxes of fighter `b` the attacks of fighter `a` hit, or else by how much they miss.
/// Empty if `a` has no attack.
std::optional<Exchange> strikeOf(const PosedSprite &a, const QString &animation, const PosedSprite &b)
{
    const QList<Hitbox> attacks = attacksOf(a);
    if (attacks.isEmpty())
        return std::nullopt;
    const QString name = animation.isEmpty() ? attacks.first().name : animation;
    QStringList struck;
    std::optional<std::pair<double, QString>> nearest;
    for (const Hitbox &target : b.worldHitboxes()) {
        for (const Hitbox &attack : attacks) {
            if (!canMeet(a, attack, b, target))
                continue;
            if (findOverlap(attack.shape, target.shape))
                struck += target.name;
            else if (const std::pair gap{gapBetween(attack.shape, target.shape), target.name};
                     !nearest || gap < *nearest)
                nearest = gap;
        }
    }
    struck.removeDuplicates();
    if (!struck.isEmpty())
        return Exchange{Exchange::Outcome::Hit, Tr::tr("%1 lands on %2").arg(name, struck.join(u", "))};
    if (!nearest)
        return Exchange{Exchange::Outcome::Miss,
                        Tr::tr("%1 has no hurt box to hit on %2").arg(name, b.name())};
    return Exchange{
        Exchange::Outcome::Miss,
        nearest->first < 1e-6
            ? Tr::tr("%1 only touches %2").arg(name, nearest->second)
            : Tr::tr("%1 misses %2 by %3 px").arg(name, nearest->second, numberText(nearest->first, 1))};
}

} // namespace

const QStringList &moveFigureIds()
{
    static const QStringList ids{"startup", "active", "recovery", "nearest", "farthest"};
    return ids;
}

QMap<QString, qint64> Move::figures() const
{
    QMap<QString, qint64> all{{"startup", startup}, {"active", active}, {"recovery", recovery}};
    if (nearest && farthest)
        all.insert({{"nearest", *nearest}, {"farthest", *farthest}});
    return all;
}

std::optional<Move> measureMove(const Attacker &attacker, const Animation &animation,
                                const PosedSprite &target, double ticksPerSecond, const Progress &progress)
{
    const Asset &asset = attacker.asset;
    Move move{animation.name};
    // The time since the animation began, in milliseconds.
    double now = 0;
    std::optional<double> start;
    double end = 0;
    QSet<int> measured;
    const QList<StepRef> steps = animation.stepRefs();
    const QSet<TrackId> untimed = untimedAttacksOf(asset) + unmarkedScriptShapesOf(asset, steps);
    for (const int entry : animation.playEntries()) {
        const StepRef &step = steps[entry];
        const double began = std::exchange(now, now + animation.steps[entry].shownFor(asset.art->frames));
        const auto isTimed = [&](TrackId track) {
            return !untimed.contains(track)
                   && !asset.art->frames[step.frame].idleAttacks.contains(
                       asset.work.tracks.find(track)->name);
        };
        const auto isAttack = [&](const Key &key) {
            return attacker.kinds[asset.work.tracks.find(key.track)->kind].role == Role::Attack
                   && isTimed(key.track);
        };
        if (std::ranges::none_of(asset.keysOf(step), isAttack))
            continue;
        if (!start)
            move.farthestEntry = entry;
        start = start.value_or(began);
        end = now;
        if (measured.contains(entry) || !checkPose(attacker.pose, asset.art->frames[step.frame].art.size()))
            continue;
        measured.insert(entry);
        const PosedSprite posed = asset.posed(asset.name, step, attacker.pose, attacker.kinds);
        const int closest = closestDistance(posed, attacker.side, target);
        for (const Hitbox &attack : attacksOf(posed)) {
            if (!isTimed(attack.track))
                continue;
            takeValues(move, attack);

            for (const Hitbox &hitbox : target.frame().hitboxes) {
                if (canMeet(posed, attack, target, hitbox))
                    widenReach(move, entry, closest, attacker, attack.shape, target, hitbox.shape, progress);
            }
        }
    }
    if (!start)
        return std::nullopt;
    const auto tickAt = [&](double milliseconds) {
        return std::llround(milliseconds * ticksPerSecond / 1000 + 1e-6);
    };
    move.startup = tickAt(*start);
    move.active = tickAt(end) - move.startup;
    move.recovery = tickAt(now) - tickAt(end);
    return move;
}

QList<Move> measureMoves(const Attacker &attacker, const PosedSprite &target, double ticksPerSecond,
                         const Progress &progress)
{
    const QList<Animation> animations = attacker.asset.playableAnimations();
    QList<Move> moves;
    for (const Animation &animation :
         animations.isEmpty() ? QList{attacker.asset.animation({})} : animations) {
        if (const std::optional<Move> move =
                measureMove(attacker, animation, target, ticksPerSecond, progress))
            moves.append(*move);
    }
    return moves;
}

QString moveFiguresText(const QMap<QString, qint64> &figures)
{
    const QStringList texts{Tr::tr("startup %1"), Tr::tr("active %1"), Tr::tr("recovery %1"),
                            Tr::tr("lands from %1 px"), Tr::tr("lands up to %1 px")};
    QStringList parts;
    for (qsizetype i = 0; i < texts.size(); ++i) {
        if (figures.contains(moveFigureIds()[i]))
            parts += texts[i].arg(figures[moveFigureIds()[i]]);
    }
    return parts.join(Tr::tr(", "));
}

Exchange describeExchange(const PosedSprite &a, const QString &animationOfA, const PosedSprite &b,
                          const QString &animationOfB)
{
    const std::optional<Exchange> own = strikeOf(a, animationOfA, b);
    const std::optional<Exchange> other = strikeOf(b, animationOfB, a);
    const auto isHit = [](const std::optional<Exchange> &strike) {
        return strike && strike->outcome == Exchange::Outcome::Hit;
    };
    if (isHit(own) && isHit(other))
        return {Exchange::Outcome::Hit, Tr::tr("Both attacks land: %1, and %2").arg(own->text, other->text)};
    if (own && !isHit(other))
        return *own;
    if (other)
        return {other->outcome, Tr::tr("%1: %2").arg(b.name(), other->text)};
    const QList<Hitbox> ofB = b.worldHitboxes();
    for (const Hitbox &one : a.worldHitboxes()) {
        for (const Hitbox &another : ofB) {
            if (canMeet(a, one, b, another) && findOverlap(one.shape, another.shape))
                return {Exchange::Outcome::Touch, Tr::tr("%1 meets %2").arg(one.name, another.name)};
        }
    }
    return {Exchange::Outcome::Nothing, Tr::tr("No attack on this frame")};
}

QString noMovesText(const Asset &character, const KindTable &kinds)
{
    const bool hasAttack = std::ranges::any_of(character.work.tracks.all(), [&](const Track &track) {
        return kinds[track.kind].role == Role::Attack;
    });
    return hasAttack ? Tr::tr("No animation turns a hit box on and off. If your script does that, turn it "
                              "off here on the frames where it is inactive.")
                     : Tr::tr("Draw a hit box in an animation to get its frame data.");
}

} // namespace hitlab
