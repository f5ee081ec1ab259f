#include "core/project/project_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/import/import.h"

namespace hitlab {

bool isProjectFile(const QString &path)
{
    if (path.endsWith(u".hitlab", Qt::CaseInsensitive))
        return true;
    const Result<QByteArray> start = readFileStart(path, 256);
    return start && textAsUtf8(*start).contains('"' + QByteArray(projectFormatName) + '"');
}

Status saveProject(const Project &project, const QString &path)
{
    for (const Asset &asset : project.assets) {
        if (std::ranges::any_of(asset.files(), [&](const QString &file) { return isSameFile(path, file); }))
            return Error{Tr::tr("the project would overwrite the art of %1").arg(asset.name)}.about(path);
    }
    const Result<QByteArray> text = projectToText(project, QFileInfo(realPath(path)).dir());
    if (!text)
        return text.error().about(path);
    // What is saved must open again.
    if (text->size() > limits::metadataBytes)
        return Error{Tr::tr("the project would be past the limit of %1 MiB; fit with fewer vertices")
                         .arg(limits::metadataBytes >> 20)}
            .about(path);
    return writeFile(path, *text);
}

Result<Project> readProject(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::metadataBytes);
    if (!bytes)
        return bytes.error().about(path);
    Result<Project> project = projectFromText(*bytes, QFileInfo(realPath(path)).dir());
    return project ? project : project.error().about(path);
}

Result<QStringList> loadArt(Project &project, AssetId id, const Progress &progress)
{
    const Result<Imported> imported = importAsset(*project.findAsset(id), progress);
    if (!imported) {
        Asset &asset = project.editAsset(id);
        asset.artError = imported.error().message;
        asset.diskStamp = diskStampOf(asset.files());
        return imported.error();
    }
    project.replaceArt(imported->asset);

    return imported->warnings + project.findAsset(id)->changedArtWarnings();
}

Result<OpenedProject> openProject(const QString &path, const Progress &progress)
{
    const Result<Project> project = readProject(path);
    if (!project)
        return project.error();
    OpenedProject opened{*project};
    for (const Asset &asset : project->assets) {
        if (progress.isCancelled())
            return Progress::cancelledError();
        progress.report(&asset - project->assets.constData(), project->assets.size());
        const Result<QStringList> warnings = loadArt(opened.project, asset.id, progress);
        opened.warnings += warnings ? *warnings : QStringList{warnings.error().message};
    }
    return opened;
}

} // namespace hitlab
