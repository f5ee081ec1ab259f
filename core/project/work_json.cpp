#include "core/project/work_json.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/color_key.h"

namespace hitlab {

QRgb colorFromJson(const JsonFields &field)
{
    const Result<QRgb> color = parseColorKey(field.text());
    if (!color)
        field.fail(color.error().message);
    return color ? *color : 0;
}

Json kindToJson(const HitboxKind &kind)
{
    Json::Object object{{"name", kind.name},
                        {"color", colorKeyText(kind.color)},
                        {"meets", kind.meets},
                        {"role", roleIds()[static_cast<int>(kind.role)]},
                        {"followsArt", kind.followsArt}};
    appendProperties(object, kind.properties);
    return object;
}

HitboxKind kindFromJson(const JsonFields &item)
{
    HitboxKind kind{item["name"].text(), colorFromJson(item["color"])};
    // Versions 1 and 2 went by the names of the usual kinds.
    const HitboxKind usual = KindTable()[kind.name];
    const qsizetype role = roleIds().indexOf(item["role"].text(roleIds()[static_cast<int>(usual.role)]));
    if (role < 0)
        item["role"].fail(Tr::tr("it is not one of %1").arg(roleIds().join(u", ")));
    kind.role = role < 0 ? usual.role : static_cast<Role>(role);
    kind.followsArt = item.has("followsArt") ? item["followsArt"].flag() : usual.followsArt;
    kind.properties = propertiesIn(item);
    for (const JsonFields &other : item["meets"].items())
        kind.meets.append(other.text());
    return kind;
}

Json::Object keyToJson(const Track &track, const Key &key)
{
    Json::Object members{{"name", track.name}};
    if (key.shape()) {
        members.push_back({"kind", track.kind});
        std::ranges::move(shapeToJson(*key.shape()), std::back_inserter(members));
    } else {
        members.push_back({"position", pointToJson(std::get<Vec2>(key.place))});
    }
    if (key.origin != KeyOrigin::Drawn)
        members.push_back({"origin", keyOriginIds()[static_cast<int>(key.origin)]});
    appendProperties(members, key.properties);
    return members;
}

KeyOrigin keyOriginIn(const JsonFields &key)
{
    const qsizetype origin = keyOriginIds().indexOf(key["origin"].text(keyOriginIds().first()));
    if (origin < 0)
        key["origin"].fail(Tr::tr("it is not one of %1").arg(keyOriginIds().join(u", ")));
    return origin < 0 ? KeyOrigin::Drawn : static_cast<KeyOrigin>(origin);
}

Json::Object animationToJson(const OwnAnimation &animation)
{
    Json::Object members{{"name", animation.name}, {"direction", directionName(animation.direction)}};
    if (!animation.loops)
        members.push_back({"loop", false});
    if (!animation.durations.isEmpty())
        members.push_back({"durations", Json::Array(animation.durations.begin(), animation.durations.end())});
    if (!animation.source.isEmpty())
        members.push_back({"source", animation.source});
    return members;
}

OwnAnimation animationFromJson(const JsonFields &item, qsizetype frameCount)
{
    const std::optional<Direction> direction = directionNamed(item["direction"].text("forward"));
    if (!direction)
        item["direction"].fail(Tr::tr("it is not forward, reverse, pingpong or pingpong_reverse"));
    OwnAnimation animation{.name = item["name"].text(),
                           .direction = direction.value_or(Direction::Forward),
                           .loops = !item.has("loop") || item["loop"].flag(),
                           .source = item["source"].text("")};
    for (const JsonFields &duration : item["durations"].items()) {
        animation.durations.append(duration.number());
        // A frame that lasts next to nothing would stall the player.
        if (const double own = animation.durations.last();
            own != 0 && (own < 1 || own > limits::frameDuration))
            duration.fail(Tr::tr("it is not 0, or from 1 to %1 ms")
                              .arg(countText(static_cast<qint64>(limits::frameDuration))));
    }
    if (!animation.durations.isEmpty() && animation.durations.size() != frameCount) {
        item["durations"].fail(
            Tr::tr("it has %1 entries for %2 frames").arg(animation.durations.size()).arg(frameCount));
        animation.durations.clear();
    }
    return animation;
}

} // namespace hitlab
