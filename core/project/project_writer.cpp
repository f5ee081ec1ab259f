#include "core/base/files.h"
#include "core/import/color_key.h"
#include "core/project/check_json.h"
#include "core/project/pose_json.h"
#include "core/project/project_file.h"

namespace hitlab {
namespace {

/// [y, x, length] for each run.
Json runsToJson(const RunSet &set)
{
    Json::Array runs;
    for (const auto &[y, row] : set.rows().asKeyValueRange()) {
        for (const Run run : row)
            runs.emplace_back(Json::Array{y, run.begin, run.end - run.begin});
    }
    return runs;
}

Json frameToJson(const Frame &frame)
{
    Json::Object object{{"name", frame.name},
                        {"size", Json::Array{frame.art.size().width(), frame.art.size().height()}}};
    if (frame.filePivot)
        object.push_back({"pivot", pointToJson(*frame.filePivot)});

    Json::Array hitboxes;
    for (const Hitbox &hitbox : frame.hitboxes) {
        Json::Object members = shapeToJson(hitbox.shape);
        members.insert(members.begin(), {{"name", hitbox.name}, {"kind", hitbox.kind}});
        hitboxes.emplace_back(std::move(members));
    }
    if (frame.hasOwnHitboxes())
        object.push_back({"hitboxes", std::move(hitboxes)});
    if (!frame.art.maskEdits().added().isEmpty())
        object.push_back({"maskAdded", runsToJson(frame.art.maskEdits().added())});
    if (!frame.art.maskEdits().erased().isEmpty())
        object.push_back({"maskErased", runsToJson(frame.art.maskEdits().erased())});
    return object;
}

void addSettings(Json::Object &object, const ImportSettings &settings)
{
    object.push_back({"threshold", settings.threshold});
    if (settings.colorKey)
        object.push_back({"key", colorKeyText(*settings.colorKey)});
    if (const auto *grid = std::get_if<GridSlicing>(&settings.slicing)) {
        object.push_back({"grid", Json::Object{{"width", grid->cell.width()},
                                               {"height", grid->cell.height()},
                                               {"margin", grid->margin},
                                               {"spacing", grid->spacing}}});
    } else if (std::holds_alternative<IslandSlicing>(settings.slicing)) {
        object.push_back({"islands", true});
    }
}

/// With or without following the links to its folder, whichever stays nearer to the project.
QString relativePath(const QString &path, const QDir &folder)
{
    const QFileInfo file(path);
    const QString plain = folder.relativeFilePath(path);
    const QString real = folder.relativeFilePath(QDir(realPath(file.path())).filePath(file.fileName()));
    return real.count(u"../") < plain.count(u"../") ? real : plain;
}

Result<Json> assetToJson(const Project &project, const Asset &asset, const QDir &folder)
{
    Json::Object object{{"name", asset.name}};
    QStringList files;
    for (const QString &path : asset.sources)
        files.append(path.startsWith(u":/") ? path : relativePath(path, folder));
    if (!files.isEmpty()) {
        object.push_back({"files", files});
    } else if (const Result<QByteArray> png = encodePng(asset.pasted)) {
        object.push_back({"png", QString::fromLatin1(png->toBase64())});
    } else {
        return png.error().about(asset.name);
    }
    addSettings(object, asset.settings);

    // Only the frames that hold work or are on show, which keeps the file of a large atlas short.
    QSet<int> shown;
    for (const Sprite &sprite : project.sprites) {
        if (sprite.asset == asset.id)
            shown.insert(sprite.frame);
    }
    Json::Array frames;
    for (int i = 0; i < asset.frameCount(); ++i) {
        if (asset.frames[i].hasWork() || shown.contains(i))
            frames.push_back(frameToJson(asset.frames[i]));
    }
    std::ranges::transform(asset.lostFrames, std::back_inserter(frames), frameToJson);
    object.push_back({"frames", std::move(frames)});
    return Json(std::move(object));
}

Json spriteToJson(const Project &project, const Sprite &sprite)
{
    const Asset &asset = project.assetOf(sprite);

    Json::Object object{
        {"name", sprite.name}, {"asset", asset.name}, {"frame", asset.frames[sprite.frame].name}};
    if (!sprite.animation.isEmpty())
        object.push_back({"animation", sprite.animation});
    appendPose(object, sprite.pose);
    return object;
}

Json exportsToJson(const Project &project, const QDir &folder)
{
    Json::Array targets;
    for (const ExportTarget &target : project.exports) {
        const QString path = relativePath(target.folder, folder);
        Json::Object object{{"format", target.format}, {"folder", path.isEmpty() ? QString(".") : path}};
        QStringList names;
        for (const AssetId id : target.assets)
            names.append(project.findAsset(id)->name);
        if (!names.isEmpty())
            object.push_back({"assets", names});
        for (const auto &[key, value] : target.options.asKeyValueRange())
            object.push_back({key, value});
        targets.emplace_back(std::move(object));
    }
    return targets;
}

/// An older Hitlab would drop what it does not know on its next save, so it must refuse such a file.
int versionNeededFor(const Project &project)
{
    const auto clearsAFrame = [](const Asset &asset) {
        return std::ranges::any_of(asset.frames + asset.lostFrames, [](const Frame &frame) {
            return frame.hitboxes.isEmpty() && frame.hasOwnHitboxes();
        });
    };
    return project.exports.isEmpty() && project.checks.isEmpty()
                   && std::ranges::none_of(project.assets, clearsAFrame)
               ? 1
               : 2;
}

} // namespace

Result<QByteArray> projectToText(const Project &project, const QDir &folder)
{
    Json::Array kinds;
    for (const HitboxKind &kind : project.kinds.kinds())
        kinds.emplace_back(
            Json::Object{{"name", kind.name}, {"color", colorKeyText(kind.color)}, {"meets", kind.meets}});
    Json::Array assets;
    for (const Asset &asset : project.assets) {
        Result<Json> json = assetToJson(project, asset, folder);
        if (!json)
            return json.error();
        assets.push_back(std::move(*json));
    }
    Json::Array sprites;
    for (const Sprite &sprite : project.sprites)
        sprites.push_back(spriteToJson(project, sprite));
    Json::Object root{{"format", QString(projectFormatName)},
                      {"version", versionNeededFor(project)},
                      {"kinds", std::move(kinds)}};
    root.push_back({"assets", std::move(assets)});
    root.push_back({"sprites", std::move(sprites)});
    root.push_back({"options", optionsToJson(project.options)});
    if (!project.exports.isEmpty())
        root.push_back({"exports", exportsToJson(project, folder)});
    Json::Array checks;
    std::ranges::transform(project.checks, std::back_inserter(checks), checkToJson);
    if (!checks.empty())
        root.push_back({"checks", std::move(checks)});
    return Json(std::move(root)).toText();
}

} // namespace hitlab
