#include "core/base/files.h"
#include "core/export/exporter.h"
#include "core/import/color_key.h"
#include "core/project/check_json.h"
#include "core/project/merge_layout.h"
#include "core/project/migrate/older_project.h"
#include "core/project/pose_json.h"
#include "core/project/project_file.h"
#include "core/project/unknown_keys.h"
#include "core/project/work_json.h"
#include "core/project/work_writer.h"

namespace hitlab {
namespace {

Json gapToJson(QPoint gap)
{
    return gap.x() == gap.y() ? Json(gap.x()) : Json(Json::Array{gap.x(), gap.y()});
}

void addSettings(Json::Object &object, const ImportSettings &settings)
{
    object.push_back({"threshold", settings.threshold});
    if (settings.colorKey)
        object.push_back({"key", colorKeyText(settings.colorKey->color)});
    if (settings.colorKey && settings.colorKey->tolerance > 0)
        object.push_back({"keyTolerance", settings.colorKey->tolerance});
    if (!settings.layers.only.isEmpty())
        object.push_back({"layers", settings.layers.only});
    if (!settings.layers.without.isEmpty())
        object.push_back({"withoutLayers", settings.layers.without});
    if (settings.openAs != OpenAs::File)
        object.push_back({settings.openAs == OpenAs::Level ? "level" : "character", true});
    if (!settings.tileset.isEmpty())
        object.push_back({"tileset", settings.tileset});
    if (!settings.layers.givesHitboxes)
        object.push_back({"fileHitboxes", false});
    if (settings.layers.showsScriptShapes)
        object.push_back({"scriptShapes", true});
    if (const auto *grid = std::get_if<GridSlicing>(&settings.slicing)) {
        object.push_back({"grid", Json::Object{{"width", grid->cell.width()},
                                               {"height", grid->cell.height()},
                                               {"margin", gapToJson(grid->margin)},
                                               {"spacing", gapToJson(grid->spacing)}}});
    } else if (std::holds_alternative<IslandSlicing>(settings.slicing)) {
        object.push_back({"islands", true});
    }
}

/// Returns `path` relative to `folder`. It tries the path both as given and with the symbolic links among its
/// folders resolved, and returns the version with fewer "../" steps.
QString relativePath(const QString &path, const QDir &folder)
{
    const QFileInfo file(path);
    const QString plain = folder.relativeFilePath(path);
    const QString real = folder.relativeFilePath(QDir(realPath(file.path())).filePath(file.fileName()));
    const QString nearer = real.count(u"../") < plain.count(u"../") ? real : plain;
    return nearer.isEmpty() ? QStringLiteral(".") : nearer;
}

/// Returns the item with an "order" member inserted after its name. `order` is the item's index in its list.
Json withOrder(const Json &item, size_t order)
{
    Json::Object members = item.members();
    members.insert(members.begin() + 1, {"order", static_cast<qint64>(order)});
    return members;
}

Result<Json> assetToJson(const Asset &asset, const WorkWriter &work, const QDir &folder)
{
    Json::Object object{{"name", asset.name}};
    QStringList files;
    for (const QString &path : asset.recipe.sources)
        files.append(path.startsWith(u":/") ? path : relativePath(path, folder));
    if (!files.isEmpty()) {
        object.push_back({"files", files});
    } else if (const Result<QByteArray> png = encodePng(asset.recipe.pasted)) {
        object.push_back({"png", QString::fromLatin1(png->toBase64())});
    } else {
        return png.error().about(asset.name);
    }
    addSettings(object, asset.recipe.settings);
    migrate::appendUpgradeState(object, asset);
    work.appendTo(object);
    return Json(std::move(object));
}

Json spriteToJson(const Scene &scene, const Sprite &sprite, const WorkWriter &work)
{
    Json::Object object{{"name", sprite.name}, {"asset", scene.project.assetOf(sprite).name}};
    work.appendShownFrame(object, scene.frameIndexOf(sprite));
    const Playhead playhead = scene.playheads.value(sprite.id);
    if (!playhead.animation.isEmpty())
        object.push_back({"animation", playhead.animation});
    if (playhead.entry > 0)
        object.push_back({"step", playhead.entry});
    appendPose(object, sprite.pose);
    if (const Sprite *character = scene.project.findSprite(sprite.opponentOf))
        object.push_back({"opponentOf", character->name});
    return object;
}

Json exportsToJson(const Project &project, const QDir &folder)
{
    Json::Array targets;
    for (const ExportTarget &target : project.exports) {
        Json::Object object{{"format", target.format}, {"folder", relativePath(target.folder, folder)}};
        QStringList names;
        for (const AssetId id : target.assets)
            names.append(project.findAsset(id)->name);
        if (!names.isEmpty())
            object.push_back({"assets", names});
        for (const ExportOption &option : allExportOptions()) {
            const double value = target.options.value(option.key);
            if (target.options.contains(option.key))
                object.push_back({option.key, option.isSwitch ? Json(value != 0)
                                              : option.choiceIds.isEmpty()
                                                  ? Json(value)
                                                  : Json(option.choiceIds.value(static_cast<int>(value)))});
        }

        if (!target.oneFile.isEmpty())
            object.push_back({"oneFile", target.oneFile});
        if (!target.script.isEmpty())
            object.push_back({"script", relativePath(target.script, folder)});
        targets.emplace_back(std::move(object));
    }
    return targets;
}

} // namespace

Result<QByteArray> projectToText(const Scene &scene, const QDir &folder)
{
    Project project = scene.project;
    project.bindChecks();
    Json::Array kinds;
    for (const HitboxKind &kind : project.kinds.kinds())
        kinds.push_back(withOrder(kindToJson(kind), kinds.size()));
    Json::Array assets;
    // Start the list with a null, so that no track is the first item and every track is written with a comma
    // before it. Adding a track then changes no other line. See layOutForMerging().
    Json::Array tracks(1);
    std::map<QString, WorkWriter> writers;
    for (const Asset &asset : scene.project.assets) {
        const WorkWriter &work = writers.try_emplace(asset.name, project, asset).first->second;
        const Result<Json> json = assetToJson(asset, work, folder);
        if (!json)
            return json.error();
        assets.push_back(withOrder(*json, assets.size()));
        work.appendTracks(tracks);
    }
    Json::Array sprites;
    for (const Sprite &sprite : std::as_const(project.sprites))
        sprites.push_back(
            withOrder(spriteToJson(scene, sprite, writers.at(project.assetOf(sprite).name)), sprites.size()));
    Json::Object root{{"format", QString(projectFormatName)}, {"version", projectFormatVersion}};
    root.push_back({"kinds", std::move(kinds)});
    root.push_back({"assets", std::move(assets)});
    root.push_back({"tracks", std::move(tracks)});
    root.push_back({"sprites", std::move(sprites)});
    root.push_back({"options", optionsToJson(project.options)});
    if (project.ticksPerSecond != usualTicksPerSecond)
        root.push_back({"fps", project.ticksPerSecond});
    if (!project.ownCode.isEmpty())
        root.push_back({"code", project.ownCode.split(u'\n')});
    if (!project.intendedFindings.isEmpty())
        root.push_back({"intended", project.intendedFindings});
    if (project.engine)

        root.push_back({"engine", gameEngineId(*project.engine)});
    if (!project.exports.isEmpty())

        root.push_back({"exports", exportsToJson(project, folder)});
    Json::Array checks;
    const auto writeFrame = [&](Json::Object &object, const CheckedSprite &checked) {
        if (!writers.contains(checked.asset)
            || !writers.at(checked.asset).appendReference(object, checked.frameId))
            object.push_back({"frame", checked.frame});
    };
    for (const Check &check : std::as_const(project.checks))
        checks.push_back(checkToJson(check, writeFrame));
    if (!checks.empty())
        root.push_back({"checks", std::move(checks)});
    return layOutForMerging(withUnknownKeys(std::move(root), project.unknownKeys).members());
}

} // namespace hitlab
