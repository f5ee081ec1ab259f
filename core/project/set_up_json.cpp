#include "core/project/set_up_json.h"

#include "core/project/work_json.h"

namespace hitlab {

namespace {

Json columnToJson(const QList<LooseKey> &column)
{
    Json::Array keys;
    for (const LooseKey &loose : column) {
        Json::Object track;
        appendProperties(track, loose.track.properties);
        Json::Object inAnimation;
        appendProperties(inAnimation, loose.animationProperties);
        Json::Object members = keyToJson(loose.key);
        members.insert(members.end(), {{"name", loose.track.name},
                                       {"kind", loose.track.kind},
                                       {"track", std::move(track)},
                                       {"animation", std::move(inAnimation)}});
        keys.emplace_back(std::move(members));
    }
    return keys;
}

QList<LooseKey> columnFromJson(const JsonFields &column)
{
    QList<LooseKey> keys;
    for (const JsonFields &item : column.items()) {
        const Track track{{}, item["name"].text(), item["kind"].text(""), propertiesIn(item["track"])};
        keys.append({track, keyFromJson(item, track), propertiesIn(item["animation"])});
    }
    return keys;
}

} // namespace

QByteArray setUpToText(const SetUp &setUp)
{
    Json::Array kinds;
    std::ranges::transform(setUp.kinds, std::back_inserter(kinds), kindToJson);
    Json::Array animations;
    for (const AnimationSetUp &one : setUp.animations) {
        Json::Array columns;
        std::ranges::transform(one.columns, std::back_inserter(columns), columnToJson);
        Json::Array steps;
        for (const AnimationStep &step : one.animation.steps) {
            Json::Object members{{"frame", step.frame}};
            appendStep(members, step.duration, step.placement);
            steps.emplace_back(std::move(members));
        }
        Json::Object members = animationToJson(
            {one.animation.name, {}, one.animation.direction, one.animation.loops, one.source});
        members.insert(members.end(), {{"steps", std::move(steps)}, {"columns", std::move(columns)}});
        animations.emplace_back(std::move(members));
    }
    Json::Object root{{"kinds", std::move(kinds)},          {"animations", std::move(animations)},
                      {"frameCount", setUp.frameCount},     {"width", setUp.frameSize.width()},
                      {"height", setUp.frameSize.height()}, {"feet", pointToJson(setUp.feet)}};
    if (setUp.pivot)
        root.push_back({"pivot", pointToJson(*setUp.pivot)});
    appendProperties(root, setUp.properties);
    return Json(std::move(root)).toText();
}

Result<SetUp> setUpFromText(const QByteArray &utf8)
{
    const Result<Json> json = Json::parse(utf8);
    if (!json)
        return json.error();
    const JsonFields root(*json);
    SetUp setUp{.properties = propertiesIn(root),
                .frameCount = root["frameCount"].integer(),
                .frameSize = {root["width"].integer(), root["height"].integer()},
                .pivot = root.has("pivot") ? std::optional(pointFromJson(root["pivot"])) : std::nullopt,
                .feet = pointFromJson(root["feet"])};
    std::ranges::transform(root["kinds"].items(), std::back_inserter(setUp.kinds), kindFromJson);
    for (const JsonFields &item : root["animations"].items()) {
        AnimationSetUp &one = setUp.animations.emplace_back();
        std::ranges::transform(item["columns"].items(), std::back_inserter(one.columns), columnFromJson);
        const OwnAnimation own = animationFromJson(item);
        one.animation = {own.name, {}, own.direction, own.loops};
        one.source = own.source;
        for (const JsonFields &step : item["steps"].items())
            one.animation.steps.emplace_back(stepFromJson(step)).frame = step["frame"].integer();
    }
    return root.error() ? Result<SetUp>(*root.error()) : setUp;
}

} // namespace hitlab
