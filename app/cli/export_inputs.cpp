#include "app/cli/export_inputs.h"

#include "app/cli/fit_flags.h"
#include "app/cli/inputs.h"
#include "core/base/files.h"
#include "core/import/art_folder.h"

#include "core/level/level_edits.h"
#include "core/project/project_file.h"
#include <QFileInfo>

namespace hitlab::cli {

namespace {

/// Loads the levels of a tileset's project, because they give shapes to tiles that have none.
Status loadLevelsFor(Subject &subject)
{
    if (!subject.scene || subject.asset.type() != AssetType::Tileset)
        return Success{};
    for (const Asset &asset : QList(subject.scene->project.assets)) {
        if (asset.recipe.settings.openAs != OpenAs::Level || !asset.art->isStandIn())
            continue;
        if (const Result<ArtMessages> loaded = loadArt(*subject.scene, asset.id); !loaded)
            return loaded.error().about(subject.projectPath);
    }
    return Success{};
}

ExportItem exportItemOf(const Subject &subject, const Arguments &arguments)
{
    const Asset asset =
        subject.scene ? withShapesFromLevels(subject.scene->project, subject.asset) : subject.asset;
    ExportItem item{FlatAsset::of(asset, subject.kinds()), subject.kinds(),
                    arguments.has("pose") ? std::optional(subject.pose) : std::nullopt};
    item.asset.name = subject.name;
    if (subject.isFramePicked) {
        item.asset.frames = {item.asset.frames[subject.frame]};
        item.asset.extraFrames.clear();
        item.asset.animations.clear();
        item.asset.playableAnimations.clear();
    }
    // Export the collision shapes that the input file already has, unless a flag asks for new shapes to be
    // generated from the art.
    const bool fitsEmpty = arguments.has("fit-empty");
    if (!subject.scene && arguments.hasAnyOf(fitFlags()))
        item.fitting =
            !fitsEmpty && item.asset.hasHitboxes() ? Fitting::FramesWithHitboxes : Fitting::AllFrames;
    else if (fitsEmpty)
        item.fitting = Fitting::FramesWithoutHitboxes;
    if (!subject.scene)
        item.naming = ExportNames::Claim::IfFree;
    return item;
}

} // namespace

Result<QStringList> expandFolders(const Arguments &arguments)
{

    const QString output = arguments.has("output") ? realPath(arguments.value("output")) : QString();
    const auto isWanted = [&](const QString &path) {
        const QFileInfo entry(path);
        if (entry.isDir() && isSameFile(entry.filePath(), output))
            return false;
        return !isExportOutput(path, output);
    };
    QStringList inputs;
    for (const QString &input : arguments.inputs) {
        const FolderArt art = QFileInfo(input).isDir() && !arguments.has("character")
                                  ? findArtIn(input, isWanted)
                                  : FolderArt{{input}};
        std::ranges::for_each(art.warnings, arguments.warn);
        if (art.files.isEmpty())
            return Error{Tr::tr("there is no image or atlas in this folder")}.about(input);
        inputs += art.files;
    }
    return inputs;
}

Result<LoadedInput> loadForExport(const QString &input, const Arguments &arguments)
{
    LoadedInput loaded;
    Arguments collecting = arguments;
    collecting.warn = [&](const QString &warning) { loaded.warnings.append(warning); };
    collecting.note = [&](const QString &note) { loaded.notes.append(note); };
    Result<QList<Subject>> subjects = loadSubjects(input, collecting);
    if (!subjects)
        return subjects.error();
    for (Subject &subject : *subjects) {
        if (const Status posed = applyPoseFlag(subject, arguments, "pose"); !posed)
            return posed.error();
        if (const Status levels = loadLevelsFor(subject); !levels)
            return levels.error();
        loaded.items.append(exportItemOf(subject, arguments));
        if (subject.scene && subject.asset.hasHitboxes() && arguments.hasAnyOf(fitFlags()))
            loaded.warnings += Tr::tr("%1: the fit flags do not apply to %2, which has hitboxes")
                                   .arg(subject.projectPath, subject.name);
    }
    if (!subjects->isEmpty())
        loaded.protectedFiles = subjects->last().protectedFiles();
    return loaded;
}

} // namespace hitlab::cli
