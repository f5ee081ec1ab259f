// Exports the JSON that Phaser 3's PhysicsEditorParser reads.

#include "core/formats/exporters.h"

namespace hitlab::exporters {

namespace {

/// Returns the "label" property, which PhysicsEditor uses to identify a fixture. Empty if there is none.
QString labelIn(const PropertyMap &properties)
{
    const PropertyValue label = properties.value("label", QString());
    return std::holds_alternative<QString>(label) ? std::get<QString>(label) : QString();
}

void appendMatterFixtures(Json::Array &fixtures, const EngineHitbox &one, const Frame &frame)
{
    // Prefer the "label" property to the hitbox's name: names must be unique, but fixtures may share a label.
    const QString label = labelIn(one.hitbox.properties);
    Json::Object facts{
        {"label", !label.isEmpty() && isAutomaticName(one.hitbox.name, label) ? label : one.hitbox.name},
        {"kind", one.hitbox.kind},
        {"isSensor", one.isSensor}};
    // Matter computes a body's mass from the densities of its parts. PhysicsEditor's own export gives the
    // parts no density, and existing games rely on the mass that results. So write a density only if the user
    // has changed it from the imported value. A sensor should add no mass, but gets a tiny density because
    // Matter cannot handle 0.
    constexpr double sensorDensity = 1e-9;
    if (one.isSensor)
        facts.push_back({"density", sensorDensity});
    else if (one.physics.density && one.physics.density != Physics::of(frame.fileProperties).density)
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

/// Returns the body's collision filter. Matter allows only one filter for a whole body.
CollisionFilter matterFilter(const EngineFrame &shapes, const Physics &body, const KindTable &kinds)
{
    // Matter gives a body without fixtures a 40 px square, so make that body collide with nothing.
    if (shapes.hitboxes.empty())
        return {1, 0};
    // If the project has only one solid hitbox kind, let the body collide with everything, including bodies
    // that the game creates with Matter's default collision filter.
    if (kinds.isOnlySolidKind(kinds.solidKind()))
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
    const BodyType type = bodyTypeOf(frame, kinds);
    const CollisionFilter filter = matterFilter(shapes, body, kinds);
    const auto numberOr = [&](const char *name, double usual) {
        const PropertyValue value = frame.properties.value(name, usual);
        return std::holds_alternative<double>(value) ? std::get<double>(value) : usual;
    };
    Json::Object config{
        {"type", QString("fromPhysicsEditor")},
        {"label", labelIn(frame.properties).isEmpty() ? frame.name : labelIn(frame.properties)},
        {"bodyType", bodyTypeIdOf(frame, kinds)},
        {"isStatic", type == BodyType::Static || type == BodyType::Sensor},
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
    appendFrameData(config, frame, std::identity());
    return config;
}

ExportOption animationsOption()
{
    ExportOption option = ExportOption::switchOf(
        "anims", Tr::tr("Animations file"), Tr::tr("Also write the animations, for Phaser's load.animation"));
    option.defaultValue = 1;
    return option;
}

/// Returns the animations as JSON for Phaser's AnimationManager.fromJSON. The texture's key is the file's
/// base name.
Json phaserAnimations(const ExportJob &job)
{
    Json::Array list;
    for (const Animation &animation : job.asset.animations) {
        Json::Array frames;
        for (const AnimationStep &step : animation.playedSteps()) {
            Json::Object frame{{"key", job.baseName},
                               {"frame", job.asset.frames[job.asset.pictureOf(step.frame)].name},
                               {"duration", rounded(step.shownFor(job.asset.frames))}};
            if (job.asset.pictureOf(step.frame) != step.frame)
                frame.push_back({"body", job.asset.frames[step.frame].name});
            frames.emplace_back(std::move(frame));
        }
        // Prefix the key with the base name, because all animations of a Phaser game share one namespace.
        list.emplace_back(Json::Object{{"key", QString(job.baseName + u'/' + animation.name)},
                                       {"frames", std::move(frames)},
                                       {"repeat", animation.loops ? -1 : 0}});
    }
    return Json::Object{{"anims", std::move(list)}};
}

Result<ExportOutput> makePhaser(const ExportJob &job)
{
    Json::Object bodies;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        bodies.push_back({frame.name, matterBody(frame, job.shapes[index], job.kinds)});
    }
    ExportOutput output = oneFile(job, ".phaser.json", Json(std::move(bodies)).toText());
    output.warnings = mixedBodyWarnings(job, [](const Physics &own) {
        return Physics{.friction = own.friction,
                       .restitution = own.restitution,
                       .category = own.category,
                       .mask = own.mask,
                       .group = own.group};
    });
    const QList<Animation> &animations = job.asset.animations;
    // If the export added extra frames, write the animations even when they were not requested. They are the
    // game's only way to tell which body belongs to each animation step.
    if ((job.options.value(animationsOption().key) != 0 || !job.asset.extraFrames.isEmpty())
        && !animations.isEmpty())
        output.files.append({job.baseName + ".anims.json", phaserAnimations(job).toText()});
    return output;
}

} // namespace

Exporter phaser()
{
    return {.id = "phaser",
            .name = Tr::tr("Phaser 3 (Matter)"),
            .summary = Tr::tr("A Matter body for each frame, of convex pieces and circles"),
            .rules = ShapeRules{},
            .options = {animationsOption()},
            .engineWord = "matter",
            .ownEndings = {".phaser.json", ".anims.json"},
            .make = makePhaser,
            .physics = PhysicsEngine::Matter,
            .usualFor = {GameEngine::Phaser}};
}

} // namespace hitlab::exporters
