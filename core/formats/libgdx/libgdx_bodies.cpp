// Exports the JSON that Physics Body Editor's BodyEditorLoader reads. The loader gives all shapes of a body
// one fixture definition, so each hitbox that is not solid becomes a body of its own.

#include "core/formats/exporters.h"

namespace hitlab::exporters {

namespace {

UpwardSpace spaceInWidths(const Frame &frame)
{
    return {Vec2::of(QPoint(0, frame.art.size().height())), static_cast<double>(frame.art.size().width())};
}

/// Returns the values for the FixtureDef that the game passes to the loader.
Json fixtureDefinition(const EngineHitbox &one)
{
    Json::Object members = fixtureFacts(one);
    members.push_back({"isSensor", one.isSensor});
    return members;
}

Json::Object rigidBody(const QString &name, const QString &kind, const Frame &frame,
                       const std::vector<const EngineHitbox *> &hitboxes)
{
    const UpwardSpace space = spaceInWidths(frame);
    Json::Object properties;
    Json::Array polygons;
    Json::Array circles;
    QStringList names;
    for (const EngineHitbox *one : hitboxes) {
        names.append(one->hitbox.name);
        if (!one->hitbox.properties.isEmpty())
            properties.push_back({one->hitbox.name, propertiesToJson(one->hitbox.properties)});
        for (const Ring &ring : one->rings())
            polygons.push_back(xyJson(space.map(ring)));
        for (const Circle &circle : one->circles()) {
            const Vec2 center = space.map(circle.center);
            circles.emplace_back(
                Json::Object{{"cx", center.x}, {"cy", center.y}, {"r", space.length(circle.radius)}});
        }
    }
    Json::Object body{{"name", name},
                      {"imagePath", frame.name},
                      {"kind", kind},
                      {"hitboxes", names},
                      {"origin", xyJson(space.map(frame.pivot()))},
                      {"polygons", std::move(polygons)},
                      {"circles", std::move(circles)},
                      {"shapes", Json::Array()}};
    if (!hitboxes.empty())
        body.push_back({"fixture", fixtureDefinition(*hitboxes.front())});
    if (!properties.empty())
        body.push_back({"hitboxProperties", std::move(properties)});
    return body;
}

Result<ExportOutput> makeLibgdxBodies(const ExportJob &job)
{
    UniqueNames names;
    for (const Frame &frame : job.asset.frames)
        names.claim(frame.name);
    Json::Array bodies;
    Json::Array sensors;
    bool hasCircles = false;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        std::vector<const EngineHitbox *> solid;
        for (const EngineHitbox &one : job.shapes[index].hitboxes) {
            hasCircles = hasCircles || !one.circles().empty();
            if (one.isSensor)
                sensors.emplace_back(rigidBody(names.claim(frame.name + u'#' + one.hitbox.name),
                                               one.hitbox.kind, frame, {&one}));
            else
                solid.push_back(&one);
        }
        Json::Object body = rigidBody(frame.name, job.kinds.solidKind(), frame, solid);
        body.push_back({"duration", frame.duration});
        appendBodyType(body, frame, job.kinds);
        appendFrameData(body, frame, [&](Vec2 point) { return spaceInWidths(frame).map(point); });
        bodies.emplace_back(std::move(body));
    }
    std::ranges::move(sensors, std::back_inserter(bodies));
    const Json root = Json::Object{{"rigidBodies", std::move(bodies)},
                                   {"dynamicObjects", Json::Array()},
                                   {"animations", animationsJson(job.asset)}};
    ExportOutput output = oneFile(job, ".bodies.json", root.toText());
    output.warnings =
        wideFilterWarnings(job) + mixedBodyWarnings(job, [](const Physics &own) { return own; });
    if (hasCircles)
        output.warnings += Tr::tr("it has circles, from which most copies of BodyEditorLoader forget to take "
                                  "the origin; the manual has the line to mend");
    return output;
}

} // namespace

Exporter libgdx()
{
    return {.id = "libgdx",
            .name = Tr::tr("libGDX"),
            .summary = Tr::tr("Bodies for BodyEditorLoader, with the frame's width as the unit"),
            .rules = box2d2Rules,
            .options = {scaleOption(32)},
            .engineWord = "libgdx",
            .ownEndings = {".bodies.json"},
            .make = makeLibgdxBodies};
}

} // namespace hitlab::exporters
