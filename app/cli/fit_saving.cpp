#include "app/cli/fit_saving.h"

#include "core/base/files.h"
#include "core/import/import.h"
#include "core/matching/art_change.h"
#include "core/model/review.h"
#include "core/project/project_file.h"

#include <QLockFile>

namespace hitlab::cli {
namespace {

/// The file itself if it exists, so that nothing else in it is lost.
Result<StoredProject> projectToExtend(const QString &path, const Subject &subject)
{
    if (!QFileInfo::exists(path))
        return StoredProject{subject.scene.value_or(Scene{})};
    const Result<StoredProject> project = readProject(path);
    return project ? project : project.error().about("--save");
}

/// Loads the subject's art into the asset that stands for it, if there is one. The same art with other
/// settings is another asset.
std::optional<AssetId> refreshKnownAsset(Scene &scene, const Subject &subject, QString &note)
{
    const Project &project = scene.project;
    Asset fresh = subject.asset;
    const auto known = std::ranges::find_if(project.assets, [&](const Asset &asset) {
        return asset.recipe.settings == fresh.recipe.settings && (!subject.scene || asset.name == fresh.name)
               && std::ranges::equal(asset.recipe.sources, fresh.recipe.sources, isSameFile);
    });
    if (known == project.assets.cend())
        return std::nullopt;
    // The subject was read without the project, which may know its frames by other names.
    if (known->recipe.textReading != fresh.recipe.textReading) {
        if (const Result<Imported> reread = importAsset(*known))
            fresh = reread->asset;
    }
    fresh.id = known->id;
    fresh.recipe.sources = known->recipe.sources;
    note = takeArt(scene, fresh.id, compareArt(*known, fresh));
    return fresh.id;
}

} // namespace

Status prepareSave(Subject &subject, const Arguments &arguments)
{
    const QString path = arguments.value("save");
    if (QFileInfo(path).fileName().contains(u".hitlab#", Qt::CaseInsensitive))
        return arguments.badValue("save", {Tr::tr("name the project alone, without #NAME")});
    Result<StoredProject> target = projectToExtend(path, subject);
    if (!target)
        return target.error();

    if (const Status safe = checkNotAnInput(arguments, "picture", target->project.artFiles() << path); !safe)
        return safe.error();
    if (!isSameFile(path, subject.projectPath))
        std::ranges::for_each(target->warnings, arguments.warn);

    QString note;
    if (const std::optional<AssetId> id =
            subject.scene ? std::nullopt : refreshKnownAsset(*target, subject, note)) {
        subject.asset = *target->project.findAsset(*id);
        report({reviewWarnings(subject.asset), note.isEmpty() ? QStringList() : QStringList{note}},
               arguments);
    }
    return Success{};
}

Status saveFit(const Subject &subject, const QString &kind, const FrameShapes &shapes,
               const Arguments &arguments)
{
    const QString path = arguments.value("save");
    // Where no lock can be made, the save fails too and says why.
    QLockFile lock(realPath(path) + ".lock");
    lock.lock();
    Result<StoredProject> scene = projectToExtend(path, subject);
    if (!scene)
        return scene.error();
    Project *project = &scene->project;

    // prepareSave() has already printed the note.
    QString note;
    std::optional<AssetId> id = refreshKnownAsset(*scene, subject, note);
    if (!id) {
        id = project->addAsset(subject.asset);
        const SpriteId sprite = project->addSprite({.name = project->findAsset(*id)->name, .asset = *id});
        if (const QString name = project->findSprite(sprite)->name; name != subject.asset.name)
            arguments.warn(Tr::tr("%1: saved as '%2', because '%3' there has other art or import settings")
                               .arg(path, name, subject.asset.name));
    }

    Asset &asset = project->editAsset(*id);
    if (const QStringList names = asset.isLevel() ? QStringList() : replaceHitboxes(asset, kind, shapes);
        !names.isEmpty())
        arguments.warn(
            Tr::tr("%1: the fit has no shape left for these hitboxes of the kind '%2', and removes them: %3")
                .arg(path, kind, names.join(u", ")));
    asset.addKindsTo(project->kinds);
    return saveForCommand(*scene, path, scene->digest, arguments);
}

} // namespace hitlab::cli
