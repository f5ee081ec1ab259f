#include "app/panels/import/relink.h"

#include "app/panels/import/reimport.h"
#include "app/workbench/file_choice.h"

#include <QDir>
#include <QSet>

namespace hitlab {
namespace {

/// The recipes for `id` with `file` in place of its first, and for other missing art that moved with it.
QList<Asset> relinkRecipes(const Project &project, AssetId id, const QString &file)
{
    const QDir oldFolder = QFileInfo(project.findAsset(id)->recipe.sources.value(0)).dir();
    const QDir folder = QFileInfo(file).dir();
    QHash<QString, QSet<QString>> pathsByName;
    for (const Asset &asset : project.assets) {
        for (const QString &source : asset.recipe.sources)
            pathsByName[QFileInfo(source).fileName()].insert(source);
    }
    const auto moved = [&](const QString &source) {
        const QString alike = QDir::cleanPath(folder.filePath(oldFolder.relativeFilePath(source)));
        const QString name = QFileInfo(source).fileName();
        // Where names repeat, the name alone could lead to another asset's art.
        return QFileInfo::exists(alike) || pathsByName[name].size() > 1 ? alike : folder.filePath(name);
    };

    QList<Asset> recipes;
    for (Asset asset : project.assets) {
        for (QString &source : asset.recipe.sources)
            source = moved(source);
        if (asset.id == id && asset.recipe.sources.size() <= 1)
            asset.recipe.sources = {file};
        if (asset.id == id
            || (!asset.art->error.isEmpty() && QFileInfo::exists(asset.recipe.sources.value(0))))
            recipes.append(asset);
    }
    return recipes;
}

} // namespace

void relinkArt(const Workbench &bench, AssetId id)
{
    const Asset *asset = bench.document.project().findAsset(id);
    if (!asset)
        return;
    const QString title =
        Tr::tr("Find %1").arg(QFileInfo(asset->recipe.sources.value(0, asset->name)).fileName());
    const QString file = chooseFilesToOpen(bench.window, title, Tr::tr("All files (*)")).value(0);
    if (file.isEmpty() || !bench.document.project().findAsset(id))
        return;
    const Project project = bench.document.project();
    bench.tasks.start(Tr::tr("Relinking"), [bench, project, moved = relinkRecipes(project, id, file)](
                                               const Progress &progress) {
        QList<Reimport> found;
        QStringList errors;
        for (const Asset &one : moved) {
            if (const Result<Reimport> read = reimport(*project.findAsset(one.id), one.recipe, progress))
                found.append(*read);
            else
                errors.append(read.error().message);
        }
        return [bench, found, errors] {
            takeReimports(bench, Tr::tr("Relink"), found);
            QStringList missing;
            for (const Asset &each : bench.document.project().assets)
                missing += each.art->error.isEmpty() ? QStringList() : QStringList{each.art->error};
            Notice notice = artNotice(bench, errors + missing);
            notice.tone = errors.isEmpty() ? Tone::Warning : Tone::Error;
            bench.notices.post(notice);
        };
    });
}

} // namespace hitlab
