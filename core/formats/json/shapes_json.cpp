#include "core/formats/exporters.h"

namespace hitlab::exporters {

namespace {

Json neutralHitbox(const EngineHitbox &one)
{
    Json::Object members = shapeToJson(one.hitbox.shape);
    members.insert(members.begin(), {{"name", one.hitbox.name}, {"kind", one.hitbox.kind}});
    Json::Array pieces;
    std::ranges::transform(one.rings(), std::back_inserter(pieces), ringToJson);
    members.push_back({"pieces", std::move(pieces)});
    members.insert(members.end(), {{"sensor", one.isSensor},
                                   {"category", one.filter.category},
                                   {"mask", one.filter.mask},
                                   {"group", one.filter.group}});
    members.push_back({"properties", propertiesToJson(one.hitbox.properties)});
    return members;
}

void appendPoints(Json::Object &frame, const QList<NamedPoint> &points)
{
    Json::Array list;
    for (const NamedPoint &point : points) {
        Json::Object members{{"name", point.name}, {"x", point.position.x}, {"y", point.position.y}};
        members.push_back({"properties", propertiesToJson(point.properties)});
        list.emplace_back(std::move(members));
    }
    frame.push_back({"points", std::move(list)});
}

} // namespace

Json neutralJson(const ExportJob &job)
{
    Json::Array kinds;
    for (const HitboxKind &kind : job.kinds.kinds())
        kinds.emplace_back(Json::Object{
            {"name", kind.name}, {"meets", kind.meets}, {"role", roleIds()[static_cast<int>(kind.role)]}});
    Json::Array frames;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        Json::Array hitboxes;
        std::ranges::transform(job.shapes[index].hitboxes, std::back_inserter(hitboxes), neutralHitbox);
        Json::Object frame = frameFacts(job.asset.frames[index]);
        frame.push_back({"hitboxes", std::move(hitboxes)});
        appendPoints(frame, job.asset.frames[index].points);
        frame.push_back({"properties", propertiesToJson(job.asset.frames[index].properties)});
        frames.emplace_back(std::move(frame));
    }
    return Json::Object{{"format", QString("hitlab-shapes")},
                        {"version", 1},
                        {"name", job.asset.name},
                        {"kinds", std::move(kinds)},
                        {"frames", std::move(frames)},
                        {"animations", animationsJson(job.asset)}};
}

Exporter shapesJson()
{
    return {
        .id = "json",
        .name = Tr::tr("Any engine (JSON)"),
        .summary = Tr::tr("Frames, pivots, kinds, outlines and convex pieces, in pixels"),
        .rules = ShapeRules{.capsules = ShapeRules::Capsules::Native},
        .ownEndings = {".shapes.json"},
        .make = [](const ExportJob &job) { return oneFile(job, ".shapes.json", neutralJson(job).toText()); }};
}

} // namespace hitlab::exporters
