// What Phaser 3's PhysicsEditorParser reads.

#include "core/export/formats/formats.h"

namespace hitlab::exporters {

namespace {

void appendMatterFixtures(Json::Array &fixtures, const EngineHitbox &one)
{
    const auto append = [&](const char *key, Json shape) {
        fixtures.emplace_back(Json::Object{{"label", one.hitbox.name},
                                           {"kind", one.hitbox.kind},
                                           {"isSensor", one.isSensor},
                                           {key, std::move(shape)}});
    };
    Json::Array pieces;
    for (Ring ring : one.rings()) {
        for (Vec2 &point : ring)
            point = {rounded(point.x), rounded(point.y)};
        pieces.push_back(xyJson(ring));
    }
    if (!pieces.empty())
        append("vertices", std::move(pieces));
    for (const Circle &circle : one.circles())
        append("circle", Json::Object{{"x", rounded(circle.center.x)},
                                      {"y", rounded(circle.center.y)},
                                      {"radius", rounded(circle.radius)}});
}

Result<ExportOutput> makePhaser(const ExportJob &job)
{
    Json::Object bodies;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        Json::Array fixtures;
        for (const EngineHitbox &hitbox : job.shapes[index].hitboxes)
            appendMatterFixtures(fixtures, hitbox);
        // Matter gives a body without fixtures a square of 40 px, which must then meet nothing.
        const Json::Object filter{
            {"group", 0}, {"category", 1}, {"mask", fixtures.empty() ? 0 : qint64{0xFFFFFFFF}}};
        bodies.push_back({frame.name, Json::Object{{"type", QString("fromPhysicsEditor")},
                                                   {"label", frame.name},
                                                   {"isStatic", false},
                                                   {"density", 0.001},
                                                   {"restitution", 0},
                                                   {"friction", 0.1},
                                                   {"frictionAir", 0.01},
                                                   {"frictionStatic", 0.5},
                                                   {"collisionFilter", filter},
                                                   {"pivot", xyJson(frame.pivot())},
                                                   {"duration", frame.duration},
                                                   {"fixtures", std::move(fixtures)}}});
    }
    return oneFile(job, ".phaser.json", Json(std::move(bodies)).toText());
}

} // namespace

Exporter phaser()
{
    return {.id = "phaser",
            .name = Tr::tr("Phaser 3 (Matter)"),
            .summary = Tr::tr("A Matter body for each frame, of convex pieces and circles"),
            .rules = ShapeRules{},
            .ownEndings = {".phaser.json"},
            .make = makePhaser};
}

} // namespace hitlab::exporters
