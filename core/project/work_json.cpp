#include "core/project/work_json.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/pose.h"
#include "core/import/color_key.h"
#include "core/project/pose_json.h"

namespace hitlab {

namespace {

Json fitToJson(const FitRecipe &fit)
{
    const FitOptions &options = fit.options;
    Json::Object members{{"shape", fitShapeIds()[static_cast<int>(options.shape)]}};
    if (options.vertices)
        members.push_back({"vertices", *options.vertices});
    if (options.tolerance)
        members.push_back({"tolerance", *options.tolerance});
    if (options.cover)
        members.push_back({"cover", true});
    if (fit.unionOf)
        members.push_back({"unionOf", *fit.unionOf});
    return members;
}

FitRecipe fitFromJson(const JsonFields &fields)
{
    FitRecipe fit{{.shape = static_cast<FitShape>(choiceFromJson(fields["shape"], fitShapeIds())),
                   .cover = fields["cover"].flag()}};
    if (fields.has("vertices"))
        fit.options.vertices = fields["vertices"].integerIn(fit.options.fewestVertices(), 1'000'000'000);
    if (fields.has("tolerance"))
        fit.options.tolerance = std::max(fields["tolerance"].number(), 0.0);
    if (fields.has("unionOf"))
        fit.unionOf = fields["unionOf"].text();
    return fit;
}

} // namespace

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
    // If the JSON gives no "role" (the purpose of the kind's hitboxes, such as solid or sensor), use the role
    // of the built-in hitbox kind with the same name.
    const HitboxKind usual = KindTable()[kind.name];
    kind.role =
        static_cast<Role>(choiceFromJson(item["role"], roleIds(), roleIds()[static_cast<int>(usual.role)]));
    kind.followsArt = item.has("followsArt") ? item["followsArt"].flag() : usual.followsArt;
    kind.properties = propertiesIn(item);
    for (const JsonFields &other : item["meets"].items())
        kind.meets.append(other.text());
    return kind;
}

int choiceFromJson(const JsonFields &field, const QStringList &ids, const std::optional<QString> &fallback)
{
    const qsizetype index = ids.indexOf(field.text(fallback));
    if (index < 0)
        field.fail(Tr::tr("it is not one of %1").arg(ids.join(u", ")));
    return static_cast<int>(std::max<qsizetype>(index, 0));
}

std::optional<Vec2> placeIn(const JsonFields &owner, const char *key)
{
    if (!owner.has(key))
        return std::nullopt;
    const Vec2 place = pointFromJson(owner[key]);
    if (const Status near = checkPose({.pivot = place}, {1, 1}); !near)
        owner.fail(near.error().message);
    return place;
}

Json::Object keyToJson(const Key &key)
{
    Json::Object members = key.shape() ? shapeToJson(*key.shape())
                                       : Json::Object{{"position", pointToJson(std::get<Vec2>(key.place))}};
    if (key.origin != KeyOrigin::Drawn)
        members.push_back({"origin", keyOriginIds()[static_cast<int>(key.origin)]});
    if (key.fit)
        members.push_back({"fit", fitToJson(*key.fit)});
    appendProperties(members, key.properties);
    return members;
}

Key keyFromJson(const JsonFields &item, const Track &track)
{
    Key key{track.id,
            {},
            propertiesIn(item),
            static_cast<KeyOrigin>(choiceFromJson(item["origin"], keyOriginIds(), keyOriginIds().first()))};
    if (!track.kind.isEmpty())
        key.place = shapeFromJson(item);
    else if (const std::optional<Vec2> position = placeIn(item, "position"))
        key.place = *position;
    else
        item["position"].fail(Tr::tr("it is missing"));
    if (key.origin == KeyOrigin::Fitted && !track.kind.isEmpty())
        key.fit = fitFromJson(item["fit"]);
    else if (key.isAnchor())
        key.origin = KeyOrigin::Drawn;
    return key;
}

void appendStep(Json::Object &object, double duration, const StepPlacement &placement)
{
    if (duration > 0)
        object.push_back({"duration", duration});
    if (placement.offset != Vec2{})
        object.push_back({"offset", pointToJson(placement.offset)});
    if (placement.flipH || placement.flipV)
        object.push_back({"flip", QString(placement.flipH ? "h" : "") + (placement.flipV ? "v" : "")});
}

double durationFromJson(const JsonFields &field)
{
    const double duration = field.number(0);
    // Reject a duration under 1 ms, which would stall playback. A duration of 0 means that none is set.
    if (duration != 0 && (duration < 1 || duration > limits::frameDuration))
        field.fail(Tr::tr("it is not 0, or from 1 to %1 ms")
                       .arg(countText(static_cast<qint64>(limits::frameDuration))));
    return duration;
}

AnimationStep stepFromJson(const JsonFields &item)
{
    const QString flip = flipIn(item);
    return {0,
            durationFromJson(item["duration"]),
            {placeIn(item, "offset").value_or(Vec2{}), flip.contains(u'h'), flip.contains(u'v')}};
}

void appendStepId(Json::Object &object, const StepId &id)
{
    if (!id.animation.isEmpty())
        object.push_back({"animation", id.animation});
    if (id.repeat > 0)
        object.push_back({"repeat", id.repeat});
}

StepId stepIdIn(const JsonFields &owner)
{
    const QString animation = owner["animation"].text("");
    return {animation, animation.isEmpty() ? 0 : owner["repeat"].integerIn(0, INT_MAX / 4, 0)};
}

Json::Object animationToJson(const OwnAnimation &animation)
{
    Json::Object members{{"name", animation.name}, {"direction", directionName(animation.direction)}};
    if (!animation.loops)
        members.push_back({"loop", false});
    if (animation.passes > 0)
        members.push_back({"passes", animation.passes});
    if (!animation.source.isEmpty())
        members.push_back({"source", animation.source});
    return members;
}

OwnAnimation animationFromJson(const JsonFields &item)
{
    const std::optional<Direction> direction = directionNamed(item["direction"].text("forward"));
    if (!direction)
        item["direction"].fail(Tr::tr("it is not forward, reverse, pingpong or pingpong_reverse"));
    return {.name = item["name"].text(),
            .direction = direction.value_or(Direction::Forward),
            .loops = !item.has("loop") || item["loop"].flag(),
            .source = item["source"].text(""),
            .passes = item["passes"].integerIn(0, 65'535, 0)};
}

} // namespace hitlab
