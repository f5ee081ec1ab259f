// What Phaser 3's PhysicsEditorParser reads.

#include "core/export/formats/formats.h"

namespace hitlab::exporters {

namespace {

void appendMatterFixtures(Json::Array &fixtures, const EngineHitbox &one, const Frame &frame)
{
    Json::Object facts{{"label", one.hitbox.name}, {"kind", one.hitbox.kind}, {"isSensor", one.isSensor}};
    // Matter takes a body's mass from its parts. PhysicsEditor gives them no density, and its games are tuned
    // to that.
    if (one.physics.density && one.physics.density != Physics::of(frame.fileProperties).density)
        facts.push_back({"density", *one.physics.density});
    appendProperties(facts, one.hitbox.properties);
    const auto append = [&](const char *key, Json shape) {
        Json::Object fixture = facts;
        fixture.push_back({key, std::move(shape)});
        fixtures.emplace_back(std::move(fixture));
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

/// Matter has one filter for a whole body.
CollisionFilter matterFilter(const EngineFrame &shapes, const Physics &body, const KindTable &kinds)
{
    // Matter gives a body without fixtures a square of 40 px, which must then meet nothing.
    if (shapes.hitboxes.empty())
        return {1, 0};
    // With one solid kind all bodies meet, also those that the game makes with Matter's default filter.
    if (std::ranges::count(kinds.kinds(), Role::Solid, &HitboxKind::role) == 1)
        return body.over({1, 0xFFFFFFFF});
    CollisionFilter all;
    for (const EngineHitbox &one : shapes.hitboxes)
        all = {all.category | one.filter.category, all.mask | one.filter.mask};
    return body.over(all);
}

Json matterBody(const Frame &frame, const EngineFrame &shapes, const KindTable &kinds)
{
    Json::Array fixtures;
    for (const EngineHitbox &hitbox : shapes.hitboxes)
        appendMatterFixtures(fixtures, hitbox, frame);
    const Physics body = Physics::ofBody(frame, kinds);
    const CollisionFilter filter = matterFilter(shapes, body, kinds);
    const auto numberOr = [&](const char *name, double usual) {
        const PropertyValue value = frame.properties.value(name, usual);
        return std::holds_alternative<double>(value) ? std::get<double>(value) : usual;
    };
    return Json::Object{
        {"type", QString("fromPhysicsEditor")},
        {"label", frame.name},
        {"isStatic", body.isStatic.value_or(false)},
        {"density", body.density.value_or(0.001)},
        {"restitution", body.restitution.value_or(0)},
        {"friction", body.friction.value_or(0.1)},
        {"frictionAir", numberOr("frictionAir", 0.01)},
        {"frictionStatic", numberOr("frictionStatic", 0.5)},
        {"collisionFilter",
         Json::Object{{"group", filter.group}, {"category", filter.category}, {"mask", filter.mask}}},
        {"pivot", xyJson(frame.pivot())},
        {"duration", frame.duration},
        {"fixtures", std::move(fixtures)}};
}

Result<ExportOutput> makePhaser(const ExportJob &job)
{
    Json::Object bodies;
    QStringList mixed;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        bodies.push_back({frame.name, matterBody(frame, job.shapes[index], job.kinds)});
        const auto ofBody = [](const Physics &own) {
            return std::tuple(own.friction, own.restitution, own.category, own.mask, own.group);
        };
        if (std::ranges::any_of(job.shapes[index].hitboxes, [&](const EngineHitbox &one) {
                return !one.isSensor && ofBody(one.physics) != ofBody(Physics::ofBody(frame, job.kinds));
            }))
            mixed += frame.name;
    }
    ExportOutput output = oneFile(job, ".phaser.json", Json(std::move(bodies)).toText());
    if (!mixed.isEmpty())
        output.warnings += Tr::tr("Matter has one friction, restitution and filter for a body, so these take "
                                  "their first solid hitbox's: %1")
                               .arg(mixed.mid(0, 10).join(u", "));
    return output;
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
