#include "core/export/writing.h"

#include <QLocale>

namespace hitlab::exporters {

double rounded(double value, double pixelsPerUnit)
{
    double steps = 1e6;
    while (steps < 1e6 * pixelsPerUnit)
        steps *= 10;
    return std::round(value * steps) / steps + 0.0;
}

QString decimal(double value)
{
    return QString::number(rounded(value), 'f', QLocale::FloatingPointShortest);
}

Ring UpwardSpace::map(const Ring &ring) const
{
    Ring points;
    std::transform(ring.rbegin(), ring.rend(), std::back_inserter(points),
                   [this](Vec2 point) { return map(point); });
    return points;
}

Json xyJson(Vec2 point)
{
    return Json::Object{{"x", point.x}, {"y", point.y}};
}

Json xyJson(const Ring &ring)
{
    Json::Array points;
    for (const Vec2 point : ring)
        points.push_back(xyJson(point));
    return points;
}

Json::Object fixtureFacts(const EngineHitbox &one)
{
    Json::Object facts;
    for (const auto &[key, value] : {std::pair("density", one.physics.density),
                                     {"friction", one.physics.friction},
                                     {"restitution", one.physics.restitution}}) {
        if (value)
            facts.push_back({key, *value});
    }
    facts.insert(facts.end(),
                 {{"category", one.filter.category}, {"mask", one.filter.mask}, {"group", one.filter.group}});
    return facts;
}

void appendFrameData(Json::Object &object, const Frame &frame, const std::function<Vec2(Vec2)> &place)
{
    Json::Array points;
    for (const NamedPoint &point : frame.points) {
        const Vec2 position = place(point.position);
        Json::Object members{{"name", point.name}, {"x", position.x}, {"y", position.y}};
        appendProperties(members, point.properties);
        points.emplace_back(std::move(members));
    }
    if (!points.empty())
        object.push_back({"points", std::move(points)});
    appendProperties(object, frame.properties);
}

QString bodyTypeIdOf(const Frame &frame, const KindTable &kinds)
{
    return bodyTypeIds()[static_cast<int>(bodyTypeOf(frame, kinds))];
}

void appendBodyType(Json::Object &object, const Frame &frame, const KindTable &kinds)
{
    const bool isStatic = bodyTypeOf(frame, kinds) == BodyType::Static;
    object.push_back({"bodyType", bodyTypeIdOf(frame, kinds)});
    if (isStatic || Physics::ofBody(frame, kinds).isStatic)
        object.push_back({"static", isStatic});
}

bool anyHitbox(const ExportJob &job, const std::function<bool(const EngineHitbox &)> &test)
{
    return std::ranges::any_of(
        job.shapes, [&](const EngineFrame &frame) { return std::ranges::any_of(frame.hitboxes, test); });
}

QStringList mixedBodyWarnings(const ExportJob &job, Physics (*setting)(const Physics &))
{
    QStringList mixed;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Physics body = setting(Physics::ofBody(job.asset.frames[index], job.kinds));
        if (std::ranges::any_of(job.shapes[index].hitboxes, [&](const EngineHitbox &one) {
                return !one.isSensor && setting(one.physics) != body;
            }))
            mixed += job.asset.frames[index].name;
    }
    if (mixed.isEmpty())
        return {};
    return {Tr::tr("the format has one material and one filter for a body, so these take their first solid "
                   "hitbox's: %1")
                .arg(mixed.mid(0, 10).join(u", "))};
}

bool isWhole(double value)
{
    return value == std::round(value) && std::abs(value) <= std::numeric_limits<int>::max();
}

QStringList wideFilterWarnings(const ExportJob &job)
{
    for (const EngineFrame &frame : job.shapes) {
        for (const EngineHitbox &one : frame.hitboxes) {
            if ((one.filter.category & 0xFFFF) == 0 && one.physics.category != 0)
                return {Tr::tr("the collision category of hitbox '%1' is past the 16 bits of Box2D 2; remove "
                               "other types, or set its category")
                            .arg(one.hitbox.name)};
        }
    }
    return {};
}

Json::Object frameFacts(const Frame &frame)
{
    return {{"name", frame.name},
            {"width", frame.art.size().width()},
            {"height", frame.art.size().height()},
            {"pivot", pointToJson(frame.pivot())},
            {"duration", frame.duration}};
}

Json::Object animationFacts(const Animation &animation, const FlatAsset &asset)
{
    Json::Array frames;
    Json::Array durations;
    for (const AnimationStep &step : animation.playedSteps()) {
        frames.emplace_back(step.frame);
        durations.emplace_back(rounded(step.shownFor(asset.frames)));
    }
    Json::Object facts{{"name", animation.name},
                       {"frames", std::move(frames)},
                       {"loop", animation.loops},
                       {"durations", std::move(durations)}};
    if (animation.loopStart > 0)
        facts.push_back({"loopStart", animation.loopStart});
    return facts;
}

Json animationsJson(const FlatAsset &asset)
{
    Json::Array list;
    for (const Animation &animation : asset.animations)
        list.emplace_back(animationFacts(animation, asset));
    return list;
}

ExportOutput oneFile(const ExportJob &job, const char *suffix, const QByteArray &bytes)
{
    return {{{job.baseName + suffix, bytes}}};
}

} // namespace hitlab::exporters
