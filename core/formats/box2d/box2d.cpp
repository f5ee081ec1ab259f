#include "core/formats/exporters.h"

namespace hitlab::exporters {

namespace {

/// In metres. Box2D 3 asserts that every coordinate is smaller than this.
constexpr double box2dReach = 100'000;

Json box2dFrame(const Frame &frame, const EngineFrame &shapes, const UpwardSpace &space, const ExportJob &job)
{
    const bool hasChains = job.options.value(chainsOption().key) != 0;
    Json::Array chains;
    Json::Array polygons;
    Json::Array circles;
    Json::Array hitboxes;
    for (const EngineHitbox &one : shapes.hitboxes) {
        Json::Array ownPolygons;
        Json::Array ownCircles;
        for (const Ring &ring : one.rings()) {
            ownPolygons.emplace_back(static_cast<int>(polygons.size()));
            polygons.push_back(ringToJson(space.map(ring)));
        }
        for (const Circle &circle : one.circles()) {
            const Vec2 center = space.map(circle.center);
            ownCircles.emplace_back(static_cast<int>(circles.size()));
            circles.emplace_back(
                Json::Object{{"x", center.x}, {"y", center.y}, {"radius", space.length(circle.radius)}});
        }
        Json::Array ownChains;
        for (const Ring &ring : one.chains) {
            ownChains.emplace_back(static_cast<int>(chains.size()));
            chains.push_back(ringToJson(space.map(ring)));
        }
        Json::Object members{{"name", one.hitbox.name},
                             {"kind", one.hitbox.kind},
                             {"isSensor", one.isSensor},
                             {"polygons", std::move(ownPolygons)},
                             {"circles", std::move(ownCircles)}};
        if (hasChains)
            members.push_back({"chains", std::move(ownChains)});
        if (one.isOpen)
            members.push_back({"open", true});
        std::ranges::move(fixtureFacts(one), std::back_inserter(members));
        appendProperties(members, one.hitbox.properties);
        hitboxes.emplace_back(std::move(members));
    }
    Json::Object object = frameFacts(frame);
    appendBodyType(object, frame, job.kinds);
    object.push_back({"polygons", std::move(polygons)});
    object.push_back({"circles", std::move(circles)});
    if (hasChains)
        object.push_back({"chains", std::move(chains)});
    object.push_back({"hitboxes", std::move(hitboxes)});
    appendFrameData(object, frame, [&](Vec2 point) { return space.map(point); });
    return object;
}

Result<ExportOutput> makeBox2d(const ExportJob &job)
{
    Json::Array frames;
    QStringList refusals;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        frames.push_back(box2dFrame(frame, job.shapes[index], {frame.pivot(), job.pixelsPerMeter()}, job));
        for (const Hitbox &hitbox : frame.hitboxes) {
            const Box span = boundsOf(hitbox.shape).united(Box::between(frame.pivot(), frame.pivot()));
            if (refusals.isEmpty()
                && std::max(span.width(), span.height()) >= box2dReach * job.pixelsPerMeter())
                refusals.append(Tr::tr("%1: hitbox '%2': it reaches past the engine's limit of 100,000 m; "
                                       "use more pixels per metre")
                                    .arg(framePlace(frame.name), hitbox.name));
        }
    }
    const Json root = Json::Object{{"pixelsPerMeter", job.pixelsPerMeter()},
                                   {"frames", std::move(frames)},
                                   {"animations", animationsJson(job.asset)}};
    ExportOutput output = oneFile(job, ".box2d.json", root.toText());
    output.refusals = refusals;
    output.warnings = wideFilterWarnings(job);
    return output;
}

} // namespace

Exporter box2d()
{

    return {.id = "box2d",
            .name = Tr::tr("Box2D 2.4 and 3"),
            .summary = Tr::tr("Convex pieces and circles in metres, y up from the pivot"),
            .rules = box2dRules(),
            .options = {scaleOption(32), chainsOption()},
            .ownEndings = {".box2d.json"},
            .make = makeBox2d,
            .physics = PhysicsEngine::Box2D};
}

} // namespace hitlab::exporters
