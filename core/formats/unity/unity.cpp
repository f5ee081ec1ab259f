// Exports JSON for Unity. Each path is wrapped in an object, because JsonUtility cannot read a list of lists.

#include "core/base/files.h"
#include "core/export/sheet_layout.h"
#include "core/formats/exporters.h"
#include <QFileInfo>

namespace hitlab::exporters {

namespace {

constexpr auto unityScript =
#include "HitlabColliders.cs.inc"
    ;

/// The properties as a list, with a member for each type of value, because JsonUtility cannot read a
/// dictionary.
Json unityProperties(const PropertyMap &properties)
{
    Json::Array list;
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        const char *type = std::array{"flag", "number", "text", "vector"}.at(property->index());
        const Json value = std::visit(
            []<typename Value>(const Value &own) {
                if constexpr (std::is_same_v<Value, Vec2>)
                    return xyJson(own);
                else
                    return Json(own);
            },
            *property);
        list.emplace_back(Json::Object{{"name", property.key()}, {"type", QString(type)}, {type, value}});
    }
    return list;
}

/// The Assets folder that contains `folder`. Unity compiles all scripts under Assets together.
QString assetsFolderAround(const QString &folder)
{
    const QStringList parts = realPath(folder).split(u'/');
    for (qsizetype count = parts.size(); count > 0; --count) {
        QString path = parts.first(count).join(u'/');
        if (parts[count - 1] == u"Assets"
            && (parts.indexOf(u"Assets") == count - 1 || QFileInfo::exists(path + "/../ProjectSettings")))
            return path;
    }
    return {};
}

Json unityHitbox(const EngineHitbox &one, const UpwardSpace &space)
{
    const std::optional<Capsule> round = asCapsule(one.parts.front());
    Json::Array paths;
    for (const Shape &part : round ? std::vector<Shape>() : one.parts) {
        const Polygon polygon = asPolygon(part);
        for (size_t i = 0; i < polygon.ringCount(); ++i)
            paths.emplace_back(Json::Object{{"points", xyJson(space.map(polygon.ring(i)))}});
    }
    Json::Object members{{"name", one.hitbox.name},   {"kind", one.hitbox.kind},
                         {"isTrigger", one.isSensor}, {"type", shapeTypeId(one.parts.front())},
                         {"paths", std::move(paths)}, {"properties", unityProperties(one.hitbox.properties)}};
    if (round) {
        const Vec2 axis = round->to - round->from;
        members.push_back({"center", xyJson(space.map((round->from + round->to) / 2))});
        members.push_back({"radius", space.length(round->radius)});
        members.push_back({"size", xyJson(Vec2{space.length(2 * round->radius),
                                               space.length(axis.length() + 2 * round->radius)})});
        members.push_back(
            {"angle", axis == Vec2{} ? 0 : rounded(std::remainder(90 - degreesOf(axis), 180.0))});
    }
    return members;
}

Result<ExportOutput> makeUnity(const ExportJob &job)
{
    const std::optional<SheetLayout> sheet = sourceGridOf(job.asset);
    Json::Array frames;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        const UpwardSpace space{frame.pivot(), job.pixelsPerMeter()};
        Json::Array hitboxes;
        for (const EngineHitbox &one : job.shapes[index].hitboxes)
            hitboxes.push_back(unityHitbox(one, space));
        Json::Object object = frameFacts(frame);
        object.push_back({"bodyType", bodyTypeIdOf(frame, job.kinds)});
        object.push_back({"hitboxes", std::move(hitboxes)});
        Json::Array points;
        for (const NamedPoint &point : frame.points)
            points.emplace_back(Json::Object{{"name", point.name},
                                             {"position", xyJson(space.map(point.position))},
                                             {"properties", unityProperties(point.properties)}});
        object.push_back({"points", std::move(points)});
        object.push_back({"properties", unityProperties(frame.properties)});
        if (sheet)
            object.push_back(
                {"cell", xyJson(Vec2::of(QPoint(sheet->cells[index].x,
                                                sheet->size.height() - sheet->cells[index].bottom())))});
        frames.emplace_back(std::move(object));
    }
    const Json root = Json::Object{{"pixelsPerUnit", job.pixelsPerMeter()},
                                   {"sheetHeight", sheet ? sheet->size.height() : 0},
                                   {"frames", std::move(frames)},
                                   {"animations", animationsJson(job.asset)}};
    ExportOutput output = oneFile(job, ".unity.json", root.toText());
    output.files.append(ExportFile{"HitlabColliders.cs", unityScript});
    if (anyHitbox(job, [](const EngineHitbox &one) { return one.physics.hasFilter(); }))
        output.warnings += Tr::tr("Unity filters by the layers that are named like the types, so 'category', "
                                  "'mask' and 'group' have no effect there");
    return output;
}

} // namespace

Exporter unity()
{
    return {.id = "unity",
            .name = Tr::tr("Unity"),
            .summary = Tr::tr("Collider paths, and a component that switches them with the sprite"),
            .rules = ShapeRules{.polygons = ShapeRules::Polygons::WithHoles,
                                .capsules = ShapeRules::Capsules::Native},
            .options = {scaleOption(100, Tr::tr("Pixels per unit"))},
            .helperFiles = {"HitlabColliders.cs"},
            .ownEndings = {".unity.json"},
            .make = makeUnity,
            .helperRoot = assetsFolderAround};
}

} // namespace hitlab::exporters
