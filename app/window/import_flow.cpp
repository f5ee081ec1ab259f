#include "app/window/import_flow.h"

#include "app/document/sprite_edits.h"
#include "app/window/file_choice.h"
#include "core/base/limits.h"

#include <QMimeData>
#include <QUrl>

namespace hitlab {
namespace {

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

void ImportFlow::chooseFiles()
{
    const QString filter = tr("Sprites (%1);;All files (*)").arg(importNamePatterns().join(u' '));
    importFiles(chooseFilesToOpen(m_bench.window, tr("Import Sprites"), filter));
}

void ImportFlow::importFiles(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    m_bench.tasks.start(tr("Importing"), [this, paths](const Progress &progress) {
        Batch batch;
        for (qsizetype i = 0; i < paths.size() && !progress.isCancelled(); ++i) {
            progress.report(i, paths.size());
            if (const Result<Imported> imported = importAsset(paths[i], {}, progress)) {
                batch.assets.append(imported->asset);
                batch.warnings += imported->warnings;
            } else {
                batch.errors.append(imported.error().message);
            }
        }
        return [this, batch] { land(batch); };
    });
}

bool ImportFlow::canImport(const QMimeData *data)
{
    return data && (data->hasImage() || !localFilesIn(*data).isEmpty());
}

void ImportFlow::importData(const QMimeData *data)
{
    if (!canImport(data)) {
        m_bench.notices.post({Tone::Info, {tr("There is no image or file on the clipboard.")}});
        return;
    }
    if (const QStringList paths = localFilesIn(*data); !paths.isEmpty()) {
        importFiles(paths);
        return;
    }

    const auto image = data->imageData().value<QImage>();
    const QString name = tr("pasted");
    if (const Status size = limits::checkImageSize(image.width(), image.height()); !size)
        land({.errors = {size.error().about(tr("The pasted image")).message}});
    else
        land({.assets = {{.name = name, .frames = {{name, Art(image)}}}}});
}

void ImportFlow::land(const Batch &batch)
{
    m_bench.notices.postProblems(batch.errors, batch.warnings);
    if (batch.assets.isEmpty())
        return;
    m_bench.document.edit(tr("Import"), [&](Document::State &state) {
        QList<AssetId> ids;
        for (const Asset &asset : batch.assets)
            ids.append(state.project.addAsset(asset));
        edits::placeSideBySide(state, ids);
    });
    for (const Asset &asset : batch.assets) {
        if (!asset.sources.isEmpty() && !asset.sources.first().startsWith(u':'))
            addRecentFile(asset.sources.first());
    }
    m_bench.fitScene();
}

} // namespace hitlab
