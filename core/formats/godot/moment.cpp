#include "core/formats/godot/scene.h"
#include <numbers>

namespace hitlab::godot {

namespace {

/// What the sprite is playing at this time in the clip, and since when.
SpriteStart startInForce(const Scene &scene, const Clip &clip, int sprite, double time)
{
    const bool waitsForCall = std::ranges::any_of(clip.spriteStarts, [&](const SpriteStart &one) {
        return one.sprite == sprite && one.isCall && one.animation == clip.spriteAnimation;
    });
    SpriteStart start{sprite, 0, waitsForCall ? QString() : clip.spriteAnimation, 1 / clip.speed};
    for (const SpriteStart &one : clip.spriteStarts) {
        if (one.sprite != sprite || one.time > time + keyTolerance)
            continue;
        // A call does not restart the animation that is still playing.
        const SpriteAnimation *same = one.isCall && one.animation == start.animation
                                          ? scene.spriteAnimation(sprite, one.animation)
                                          : nullptr;
        if (!same || (!same->loops && (one.time - start.time) * start.speed >= same->ends.back()))
            start = one;
    }
    return start;
}

} // namespace

Moment::Moment(const Scene &scene, const Clip &clip, double time) : m_scene(&scene)
{
    const auto applyAll = [this](const Clip &one, double at) {
        // A cell's column and row mean the same whether its track comes before that of `hframes` or after.
        for (const bool isCell : {false, true}) {
            for (const ValueTrack &track : one.tracks) {
                if ((track.property == u"frame_coords") == isCell)
                    apply(track, at);
            }
        }
    };
    for (const Clip &reset : scene.resets)
        applyAll(reset, 0);
    applyAll(clip, time);
    playSprites(clip, time);
}

Moment::Target Moment::targetOf(int node, const QString &property) const
{
    if (!property.startsWith(u"shape:"))
        return {&m_scene->node(node), 0, property};
    // Identify a shape property by its resource, because several nodes may share one. A resource that is
    // "local to scene" is copied for each instance of its scene, so identify that instance too.
    const Section *shape = m_scene->files->resource(value(node, "shape"));
    const bool isLocal = shape && (*shape)["resource_local_to_scene"].toBool(false);
    return {shape, isLocal ? m_scene->node(node).sceneRoot : 0, property.mid(6)};
}

const Value &Moment::value(int node, const QString &property) const
{
    static const Value null;
    const Target target = targetOf(node, property);
    if (const auto changed = m_changes.find(target); changed != m_changes.end())
        return changed->second;
    if (!property.startsWith(u"shape:"))
        return *m_scene->node(node).properties.value(property, &null);
    const auto *shape = static_cast<const Section *>(std::get<0>(target));
    return shape ? (*shape)[std::get<2>(target)] : null;
}

void Moment::apply(const ValueTrack &track, double time)
{
    Value keyed = track.valueAt(time);
    QString property = track.property;
    // A key whose value is null clears the property, except on a continuous track of Godot 3.
    if (keyed.isNull() && (!keyed.document || (!keyed.document->isFour && !track.isDiscrete())))
        return;
    if (property == u"rotation_degrees") {
        property = "rotation";
        keyed = Value::ofNumber(keyed.number * std::numbers::pi / 180);
    } else if (property == u"frame_coords") {
        property = "frame";
        keyed = Value::ofNumber(dot(keyed.toVector({}), {1, value(track.node, "hframes").toNumber(1)}));
    } else if (property.endsWith(u":x") || property.endsWith(u":y")) {
        property.chop(2);
        Vec2 vector = value(track.node, property).toVector(property == u"scale" ? Vec2{1, 1} : Vec2{});
        (track.property.endsWith(u'x') ? vector.x : vector.y) = keyed.number;
        keyed = Value::ofVector(vector);
    }
    m_changes[targetOf(track.node, property)] = std::move(keyed);
}

/// Advances each animated sprite whose frame is not set by a track, since such a sprite plays by itself.
void Moment::playSprites(const Clip &clip, double time)
{
    for (const auto &[sprite, animations] : m_scene->spriteAnimations) {
        const SpriteStart start = startInForce(*m_scene, clip, sprite, time);
        const SpriteAnimation *playing = m_scene->spriteAnimation(sprite, start.animation);
        if (!playing)
            continue;
        m_changes[targetOf(sprite, "animation")] = Value::ofText(playing->name);
        if (std::ranges::any_of(clip.tracks, [&](const ValueTrack &track) {
                return track.node == start.sprite && track.property == u"frame";
            }))
            continue;
        const double elapsed = (time - start.time + keyTolerance) * start.speed;
        const auto frame =
            std::ranges::upper_bound(playing->ends,
                                     playing->loops ? std::fmod(elapsed, playing->ends.back()) : elapsed)
            - playing->ends.begin();
        m_changes[targetOf(sprite, "frame")] = Value::ofNumber(static_cast<double>(frame));
    }
}

Affine Moment::localTransform(int node) const
{
    // Godot saves angles in radians with six digits, so a right angle is read back slightly off.
    const auto degreesOfProperty = [&](const char *property) {
        const double degrees = std::fmod(value(node, property).toNumber(0) * 180 / std::numbers::pi, 360);
        return std::abs(std::remainder(degrees, 90)) < 1e-3 ? std::round(degrees) : degrees;
    };
    const double angle = degreesOfProperty("rotation");
    const Vec2 scale = value(node, "scale").toVector({1, 1});
    const Vec2 x = directionAt(angle) * scale.x;
    const Vec2 y = directionAt(angle + degreesOfProperty("skew")).perpendicular() * scale.y;
    const Vec2 position = node == 0 ? Vec2{} : value(node, "position").toVector({});
    return {x.x, x.y, y.x, y.y, position.x, position.y};
}

Affine Moment::transform(int node) const
{
    Affine all;
    for (int at = node; at >= 0; at = m_scene->node(at).parent)
        all = all.then(localTransform(at));
    return all;
}

bool Moment::isVisible(int node) const
{
    const auto isClear = [&](int at, const char *property) {
        const std::vector<double> &color = value(at, property).numbers;
        return color.size() == 4 && color[3] <= 0;
    };
    // Ignore the root's visibility: a root that starts hidden is assumed to be shown by its script.
    for (int at = node; at > 0; at = m_scene->node(at).parent) {
        if (!value(at, "visible").toBool(true) || isClear(at, "modulate"))
            return false;
    }
    return !isClear(node, "self_modulate");
}

} // namespace hitlab::godot
