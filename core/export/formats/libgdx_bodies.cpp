// What the BodyEditorLoader of Physics Body Editor reads. It gives all shapes of a body one fixture
// definition, so each hitbox that is not solid becomes a body of its own.

#include "core/export/formats/formats.h"

namespace hitlab::exporters {

namespace {

Json rigidBody(const QString &name, const QString &kind, const Frame &frame,
               const std::vector<const EngineHitbox *> &hitboxes)
{
    const UpwardSpace space{Vec2::of(QPoint(0, frame.art.size().height())),
                            static_cast<double>(frame.art.size().width())};
    Json::Array polygons;
    Json::Array circles;
    QStringList names;
    for (const EngineHitbox *one : hitboxes) {
        names.append(one->hitbox.name);
        for (const Ring &ring : one->rings())
            polygons.push_back(xyJson(space.map(ring)));
        for (const Circle &circle : one->circles()) {
            const Vec2 center = space.map(circle.center);
            circles.emplace_back(
                Json::Object{{"cx", center.x}, {"cy", center.y}, {"r", space.length(circle.radius)}});
        }
    }
    return Json::Object{{"name", name},
                        {"imagePath", frame.name},
                        {"kind", kind},
                        {"hitboxes", names},
                        {"origin", xyJson(space.map(frame.pivot()))},
                        {"polygons", std::move(polygons)},
                        {"circles", std::move(circles)},
                        {"shapes", Json::Array()}};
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
                sensors.push_back(rigidBody(names.claim(frame.name + u'#' + one.hitbox.name), one.hitbox.kind,
                                            frame, {&one}));
            else
                solid.push_back(&one);
        }
        bodies.push_back(rigidBody(frame.name, job.kinds.solidKind(), frame, solid));
    }
    std::ranges::move(sensors, std::back_inserter(bodies));
    const Json root = Json::Object{{"rigidBodies", std::move(bodies)}, {"dynamicObjects", Json::Array()}};
    ExportOutput output = oneFile(job, ".bodies.json", root.toText());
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
            .ownEndings = {".bodies.json"},
            .make = makeLibgdxBodies};
}

} // namespace hitlab::exporters
