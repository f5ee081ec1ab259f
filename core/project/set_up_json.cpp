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
        Json::Object members = keyToJson(loose.track, loose.key);
        members.push_back({"track", std::move(track)});
        keys.emplace_back(std::move(members));
    }
    return keys;
}

QList<LooseKey> columnFromJson(const JsonFields &column)
{
    QList<LooseKey> keys;
    for (const JsonFields &item : column.items()) {
        LooseKey loose{{{}, item["name"].text(), item["kind"].text(""), propertiesIn(item["track"])},
                       {{}, {}, propertiesIn(item), keyOriginIn(item)}};
        if (loose.track.kind.isEmpty())
            loose.key.place = pointFromJson(item["position"]);
        else
            loose.key.place = shapeFromJson(item);
        keys.append(loose);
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
        Json::Object members = animationToJson(one.animation);
        members.insert(members.end(), {{"frames", Json::Array(one.frames.begin(), one.frames.end())},
                                       {"columns", std::move(columns)}});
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
        one.animation = animationFromJson(item, one.columns.size());
        for (const JsonFields &frame : item["frames"].items())
            one.frames.append(frame.integer());
    }
    return root.error() ? Result<SetUp>(*root.error()) : setUp;
}

} // namespace hitlab
