#include "app/panels/import/relink.h"

#include "app/panels/import/reimport.h"
#include "app/workbench/file_choice.h"
#include "core/import/import.h"
#include "core/project/relinking.h"

#include <QDir>
#include <QSet>

namespace hitlab {
void relinkArt(const Workbench &bench, AssetId id)
{
    const Asset *asset = bench.document.project().findAsset(id);
    if (!asset)
        return;
    const QString title =
        Tr::tr("Find %1").arg(QFileInfo(asset->recipe.sources.value(0, asset->name)).fileName());
    const Recipe recipe = asset->recipe;
    const bool isFolder =
        recipe.settings.openAs == OpenAs::Character && !hasImageExtension(recipe.sources.value(0));
    const QString file = isFolder ? chooseFolder(bench.window, title)
                                  : chooseFilesToOpen(bench.window, title, Tr::tr("All files (*)")).value(0);
    if (file.isEmpty() || !bench.document.project().findAsset(id))
        return;
    const Project project = bench.document.project();
    bench.tasks.start(
        Tr::tr("Relinking the art"),
        [bench, project, moved = relinkedRecipes(project, id, file)](const Progress &progress) {
            QList<Reimport> found;
            QStringList errors;
            for (const auto &[moving, relinked] : moved.asKeyValueRange()) {
                if (const Result<Reread> read = rereadArt(*project.findAsset(moving), relinked, progress))
                    found.append({moving, *read});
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
