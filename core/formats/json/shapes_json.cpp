#include "core/formats/exporters.h"

namespace hitlab::exporters {

namespace {

/// The hitbox as JSON, with positions relative to `origin`, which is in frame pixels.
Json neutralHitbox(const EngineHitbox &one, Vec2 origin)
{
    Json::Object members = shapeToJson(movedBy(one.hitbox.shape, -origin));
    members.insert(members.begin(), {{"name", one.hitbox.name}, {"kind", one.hitbox.kind}});
    Json::Array pieces;
    for (const Ring &ring : one.rings())
        pieces.push_back(ringToJson(Affine::translation(-origin).map(ring)));
    members.push_back({"pieces", std::move(pieces)});
    if (!one.hitbox.line.empty())
        members.push_back({"line", ringToJson(Affine::translation(-origin).map(one.hitbox.line))});
    members.insert(members.end(), {{"sensor", one.isSensor},
                                   {"category", one.filter.category},
                                   {"mask", one.filter.mask},
                                   {"group", one.filter.group}});
    members.push_back({"properties", propertiesToJson(one.hitbox.properties)});
    return members;
}

/// Adds the members "hitboxes" and "points" of one frame.
void appendShapes(Json::Object &object, const ExportJob &job, int frame, Vec2 origin)
{
    Json::Array hitboxes;
    for (const EngineHitbox &one : job.shapes[frame].hitboxes)
        hitboxes.push_back(neutralHitbox(one, origin));
    Json::Array points;
    for (const NamedPoint &point : job.asset.frames[frame].points) {
        const Vec2 place = point.position - origin;
        points.emplace_back(Json::Object{{"name", point.name},
                                         {"x", place.x},
                                         {"y", place.y},
                                         {"properties", propertiesToJson(point.properties)}});
    }
    object.push_back({"hitboxes", std::move(hitboxes)});
    object.push_back({"points", std::move(points)});
}

Json neutralAnimations(const ExportJob &job)
{
    Json::Array list;
    for (const Animation &animation : job.asset.animations) {
        Json::Array steps;
        for (const AnimationStep &step : animation.playedSteps()) {
            const StepPlacement &placement = step.placement;
            Json::Object members{
                {"frame", job.asset.pictureOf(step.frame)},
                {"duration", rounded(step.shownFor(job.asset.frames))},
                {"offset", pointToJson(placement.offset)},
                {"flip", QString(placement.flipH ? "h" : "") + (placement.flipV ? "v" : "")}};
            appendShapes(members, job, step.frame, job.asset.frames[step.frame].pivot());
            steps.emplace_back(std::move(members));
        }
        Json::Object members = animationFacts(animation, job.asset);
        appendProperties(members, animation.properties);
        members.push_back({"steps", std::move(steps)});
        list.emplace_back(std::move(members));
    }
    return list;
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
        Json::Object frame = frameFacts(job.asset.frames[index]);
        frame.push_back({"bodyType", bodyTypeIdOf(job.asset.frames[index], job.kinds)});
        appendShapes(frame, job, index, {});
        frame.push_back({"properties", propertiesToJson(job.asset.frames[index].properties)});
        frames.emplace_back(std::move(frame));
    }
    return Json::Object{{"format", QString("hitlab-shapes")},
                        {"version", 1},
                        {"name", job.asset.name},
                        {"facing", facingIds()[static_cast<int>(job.asset.facing)]},
                        {"kinds", std::move(kinds)},
                        {"frames", std::move(frames)},
                        {"animations", neutralAnimations(job)}};
}

Exporter shapesJson()
{
    return {
        .id = "json",
        .name = Tr::tr("Any engine (JSON)"),
        .summary = Tr::tr("Frames, pivots, types, outlines and convex pieces, in pixels"),
        .rules = ShapeRules{.capsules = ShapeRules::Capsules::Native},
        .ownEndings = {".shapes.json"},
        .make = [](const ExportJob &job) { return oneFile(job, ".shapes.json", neutralJson(job).toText()); }};
}

} // namespace hitlab::exporters
