#include "app/panels/import/import_flow.h"

#include "app/document/sprite_edits.h"
#include "app/panels/import/art_commands.h"
#include "app/workbench/file_choice.h"
#include "core/base/limits.h"
#include "core/base/natural_order.h"
#include "core/import/art_folder.h"
#include "core/import/color_key.h"
#include "core/import/slicing.h"
#include "core/project/project_file.h"

#include <QDir>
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

QList<Asset> recipesFor(const QStringList &paths)
{
    QList<Asset> recipes;
    for (const QString &path : paths) {
        const QDir folder(path);
        QStringList files =
            QFileInfo(path).isDir() ? folder.entryList(importNamePatterns(), QDir::Files) : QStringList();
        std::ranges::sort(files, naturalLess);
        for (QString &file : files)
            file = folder.filePath(file);
        files.removeIf(isMadeOfOtherArt);
        for (const QString &file : files.isEmpty() ? QStringList{path} : files)
            recipes.append({.name = assetNameOf(file), .recipe = {.sources = {file}}});
    }
    return recipes;
}

/// Unsliced unless the guess finds enough frames to be worth a hint.
Slicing confidentGuess(const Imported &imported)
{
    if (!imported.isSheet)
        return Unsliced{};
    QImage sheet = imported.asset.art->frames.first().art.image();
    if (imported.likelyKey)
        applyColorKey(sheet, *imported.likelyKey);
    const Slicing guess = guessSlicing(sheet);
    const Result<std::vector<IntRect>> frames = sliceRects(sheet, guess);
    return frames && frames->size() >= (std::holds_alternative<GridSlicing>(guess) ? 4 : 10) ? guess
                                                                                             : Unsliced{};
}

/// Beside a level they would be out of sight.
bool arePropsForALevel(const Project &project, const QList<AssetId> &ids)
{
    return !ids.isEmpty() && project.showsLevel() && std::ranges::all_of(ids, [&](AssetId id) {
        return project.findAsset(id)->art->tilesets.isEmpty();
    });
}

} // namespace

void ImportFlow::chooseFiles(Choice choice)
{
    const QString patterns = importNamePatterns().join(u' ');
    if (choice == Choice::Art)
        importFiles(
            chooseFilesToOpen(m_bench.window, tr("Import Sprites"),
                              tr("Images, atlases and animations (%1);;All files (*)").arg(patterns)));
    else
        importFiles(chooseFilesToOpen(
            m_bench.window, tr("Open"),
            tr("Projects and sprites (*.hitlab %1);;Projects (*.hitlab);;All files (*)").arg(patterns)));
}

void ImportFlow::importFiles(const QStringList &paths)
{
    QStringList art = paths;
    if (const auto project = std::ranges::find_if(paths, isProjectFile); project != paths.end()) {
        art.removeAll(*project);
        emit projectRequested(*project);
    }
    if (!art.isEmpty())
        importRecipes([art] { return recipesFor(art); });
}

void ImportFlow::importRecipes(const std::function<QList<Asset>()> &recipes)
{
    m_bench.tasks.start(tr("Importing"), [this, recipes](const Progress &progress) {
        const QList<Asset> wanted = recipes();
        Batch batch;
        QSet<QString> pages;
        for (qsizetype i = 0; i < wanted.size() && !progress.isCancelled(); ++i) {
            progress.report(i, wanted.size());
            if (const Result<Imported> imported = importAsset(wanted[i], progress)) {
                batch.arrivals.append(
                    {*imported, wanted.size() <= 8 ? confidentGuess(*imported) : Unsliced{}});
                pages.unite({imported->asset.art->pages.begin(), imported->asset.art->pages.end()});
            } else {
                batch.errors.append(imported.error().message);
            }
        }
        // A page that comes along with its atlas is part of it.
        batch.arrivals.removeIf([&](const Arrival &arrival) {
            return pages.contains(QDir::cleanPath(arrival.imported.asset.recipe.sources.value(0)));
        });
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
    if (const Status size = limits::checkImageSize(image.width(), image.height()); !size)
        m_bench.notices.postProblems({size.error().about(tr("The pasted image")).message});
    else
        importRecipes([image] {
            return QList<Asset>{{.name = QStringLiteral("pasted"), .recipe = {.pasted = image}}};
        });
}

void ImportFlow::addSprite(FrameRef frame, std::optional<Vec2> position)
{
    const Asset *asset = m_bench.document.project().findAsset(frame.asset);
    if (!asset || frame.frame < 0 || frame.frame >= asset->frameCount())
        return;
    m_bench.document.edit(tr("Add Sprite"), [&](Document::State &state) {
        edits::placeSideBySide(state, {frame});
        if (position)
            state.project.editSprite(state.selection.last()).pose.position = position->rounded();
    });
    if (!position)
        m_bench.fitScene();
}

void ImportFlow::land(const Batch &batch)
{
    QList<AssetId> ids;
    QStringList warnings;
    bool landsInView = false;
    m_bench.document.edit(tr("Import"), [&](Document::State &state) {
        const auto isOwnArt = [](const Arrival &arrival) {
            return !arrival.imported.asset.recipe.sources.value(0).startsWith(u':');
        };
        if (state.project == m_placeholder && std::ranges::any_of(batch.arrivals, isOwnArt))
            state = {};
        for (const Arrival &arrival : batch.arrivals)
            ids.append(state.project.addAsset(arrival.imported.asset));
        const qsizetype earlier = state.project.sprites.size();
        edits::placeAssets(state, ids);
        landsInView = earlier > 0 && arePropsForALevel(state.project, ids);
        if (landsInView)
            edits::centerSprites(
                state, edits::allSprites(state.project).mid(earlier),
                Vec2::of(m_bench.canvas.mapToScene(m_bench.canvas.viewport()->rect().center()).toPoint()));
    });
    for (const Arrival &arrival : batch.arrivals) {
        const Asset &asset = arrival.imported.asset;
        warnings += arrival.imported.warnings;
        if (!asset.recipe.sources.isEmpty() && !asset.recipe.sources.first().startsWith(u':')
            && batch.arrivals.size() <= 10)
            addRecentFile(asset.recipe.sources.first());
        if (asset.frameCount() > 16)
            emit manyFramesArrived();
    }

    Notice notice = offerFor(batch, ids);
    notice.lines = batch.errors + warnings + notice.lines;
    if (!batch.errors.isEmpty() || !warnings.isEmpty())
        notice.tone = batch.errors.isEmpty() ? Tone::Warning : Tone::Error;
    m_bench.notices.post(notice);
    if (!ids.isEmpty() && !landsInView)
        m_bench.fitScene();
}

Notice ImportFlow::offerFor(const Batch &batch, const QList<AssetId> &ids) const
{
    QMap<QString, AssetId> stills;
    for (qsizetype i = 0; i < ids.size(); ++i) {
        if (const Imported &imported = batch.arrivals[i].imported; imported.isSheet)
            stills.insert(imported.asset.recipe.sources.value(0), ids[i]);
    }
    QList<QList<AssetId>> sequences;
    for (const QStringList &group : numberedGroups(stills.keys())) {
        QList<AssetId> &sequence = sequences.emplace_back();
        std::ranges::transform(group, std::back_inserter(sequence),
                               [&](const QString &path) { return stills[path]; });
    }
    if (!sequences.isEmpty()) {
        return {Tone::Info,
                {tr("These files are numbered like the frames of an animation.")},
                sequences.size() == 1 ? tr("Make One Animation")
                                      : tr("Make %1 Animations").arg(sequences.size()),
                [bench = m_bench, sequences] { combineIntoAnimations(bench, sequences); }};
    }

    Notice notice;
    // There is one button, which goes to the first that asks.
    const auto offer = [&notice](const QString &text, const std::function<void()> &action) {
        if (!notice.action) {
            notice.actionText = text;
            notice.action = action;
        }
    };
    for (qsizetype i = 0; i < ids.size(); ++i) {
        const Imported &imported = batch.arrivals[i].imported;
        const bool isSheet = !std::holds_alternative<Unsliced>(batch.arrivals[i].guess);
        if (imported.likelyKey) {
            notice.lines.append(
                tr("%1 has no transparency, so all of it collides. Its background is probably %2.")
                    .arg(imported.asset.name, colorKeyText(imported.likelyKey->color)));
        }
        if (imported.asset.art->isMap) {
            notice.lines.append(tr("%1 is a map, and has opened as its tiles.").arg(imported.asset.name));
            offer(tr("Add It as a Level"), [bench = m_bench, id = ids[i]] { addLevelOf(bench, id); });
        }
        if (const QList<Frame> &frames = imported.asset.art->frames;
            imported.asset.art->areBodies && !frames.first().fileProperties.isEmpty())
            m_bench.registry.showWorkspace(WorkspaceId::Physics);
        if (const QStringList unused = unusedFileHitboxes(imported.asset); !unused.isEmpty()) {
            notice.lines.append(tr("%1 has layers or slices that may be hitboxes: %2.")
                                    .arg(imported.asset.name, unused.mid(0, 6).join(u", ")));
            offer(tr("Use Them…"), [bench = m_bench, id = ids[i]] { openLayersDialog(bench, id, true); });
        }
        if (isSheet)
            notice.lines.append(tr("%1 looks like a sheet of several frames.").arg(imported.asset.name));
        if (isSheet || imported.likelyKey)
            offer(isSheet ? tr("Slice…") : tr("Set Colour Key…"),
                  [bench = m_bench, id = ids[i], isSheet] { openSliceDialog(bench, id, isSheet); });
    }
    return notice;
}

} // namespace hitlab
