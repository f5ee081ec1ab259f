#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/review.h"
#include "core/project/relinking.h"
#include "core/project/rereading.h"

#include "core/base/file_lock.h"
#include <QFileInfo>

namespace hitlab::cli {

namespace {

Result<FoundArt> artToRelink(const Project &project, const Arguments &arguments)
{
    const QString &place = arguments.inputs[1];
    if (!QFileInfo::exists(place))
        return Error{Tr::tr("there is no such file or folder")}.about(place);
    if (arguments.has("asset")) {
        const Asset *asset = project.findAsset(arguments.value("asset"));
        if (!asset)
            return arguments.badValue("asset",
                                      {Tr::tr("there is no asset '%1'").arg(arguments.value("asset"))});
        return FoundArt{relinkedRecipes(project, asset->id, place)};
    }
    if (!QFileInfo(place).isDir())
        return Error{Tr::tr("this is no folder; say with --asset whose art it is")}.about(place);
    return findMissingArt(project, place);
}

Result<Report> runRelink(const Arguments &arguments)
{
    const QString &path = arguments.inputs.first();
    // Lock the project, so that concurrent runs do not overwrite each other's results.
    const Result<FileLock> lock = takeLock(realPath(path) + ".lock");
    if (!lock)
        return lock.error();
    Result<StoredProject> scene = readProject(path);
    const Result<FoundArt> found = scene ? artToRelink(scene->project, arguments) : scene.error();
    if (!found)
        return found.error();
    std::ranges::for_each(scene->warnings, arguments.warn);

    Json::Array relinked;
    QString text;
    for (const auto &[id, recipe] : found->recipes.asKeyValueRange()) {
        const Result<Reread> reread = rereadArt(*scene->project.findAsset(id), recipe);
        if (!reread)
            return reread.error();
        const QString note = applyReread(*scene, id, *reread);
        const Asset &asset = *scene->project.findAsset(id);
        report({reread->warnings + reviewWarnings(asset), note.isEmpty() ? QStringList() : QStringList{note}},
               arguments);
        relinked.emplace_back(Json::Object{{"asset", asset.name}, {"files", asset.recipe.sources}});
        text += printable(asset.name + ": " + listText(asset.recipe.sources, 3)) + u'\n';
    }
    if (const Status saved =
            relinked.empty() ? Success{} : saveForCommand(*scene, path, scene->digest, arguments);
        !saved)
        return saved.error();
    if (relinked.empty() && found->problems.isEmpty())
        text = Tr::tr("No art is missing.\n");
    return Report{Json::Object{{"relinked", std::move(relinked)}, {"missing", found->problems}}, text,
                  found->problems};
}

} // namespace

Command relinkCommand()
{
    return {
        "relink",
        "P.hitlab FOLDER",
        2,
        2,
        Tr::tr("Find a project's missing art in a folder, and save; exit 1 if some stays missing"),
        {{"asset", "NAME", Tr::tr("Relink only this asset, to the file or folder that is given as FOLDER")}},
        runRelink};
}

} // namespace hitlab::cli
