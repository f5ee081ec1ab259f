#include "app/panels/import/import_flow.h"

#include "app/document/sprite_edits.h"
#include "app/panels/import/art_commands.h"
#include "app/workbench/file_choice.h"
#include "core/base/limits.h"
#include "core/import/color_key.h"
#include "core/level/level_edits.h"
#include "core/level/level_warnings.h"
#include "core/level/outlines.h"
#include "core/project/project_file.h"
#include "core/project/tilesets.h"

#include "core/games/game_folder.h"
#include "core/level/solid_layers.h"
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

/// True if the scene shows a level and all these assets are sprites or physics bodies. The caller then places
/// them in the middle of the view. Their usual place, beside the level, would be out of sight.
bool arePropsForALevel(const Project &project, const QList<AssetId> &ids)
{
    return !ids.isEmpty() && project.showsLevel() && std::ranges::all_of(ids, [&](AssetId id) {
        return project.findAsset(id)->type() == AssetType::Sprite
               || project.findAsset(id)->type() == AssetType::BodySet;
    });
}

/// Adds the batch's assets to the project and returns their ids. If a tileset is already in the project, that
/// asset is reused.
QList<AssetId> addArrivals(Project &project, const ImportBatch &batch)
{
    QList<AssetId> ids;
    for (const Arrival &arrival : batch.arrivals) {
        const Asset &asset = arrival.imported.asset;
        const Asset *known =
            !asset.art->tilesets().isEmpty() ? findTileset(project, asset.art->tilesets().first()) : nullptr;
        ids.append(known ? known->id : project.addAsset(asset));
        if (asset.type() == AssetType::Level) {
            keepOnlyLayerSolid(project.editAsset(ids.last()));
            keepFittedTiles(project, ids.last());
        }
    }
    return ids;
}

bool isCharacter(const Arrival &arrival)
{
    return arrival.imported.asset.recipe.settings.openAs == OpenAs::Character;
}

QString levelSummary(const Asset &level)
{
    if (!undecidedLayers(level).isEmpty())
        return ImportFlow::tr("The map %1 does not specify which of its layers are solid.").arg(level.name);
    QStringList names;
    for (size_t index = 0; const LayerVerdict &verdict : layerVerdicts(level)) {
        if (verdict.use == LayerUse::Shapes ? verdict.reason == LayerVerdict::Reason::HasMarks
                                            : verdict.use != LayerUse::Nothing)
            names += level.art->level()->layers[index].name();
        ++index;
    }
    return names.isEmpty() ? ImportFlow::tr("Nothing in %1 is solid.").arg(level.name)
                           : ImportFlow::tr("The collision shapes of %1 come from these layers: %2.")
                                 .arg(level.name, listText(names, 6));
}

QString characterSummary(const Imported &character)
{
    const Asset &asset = character.asset;
    const QString count = countText(asset.art->animations.size());
    return character.strip.isNull()
               ? ImportFlow::tr("%1 was opened as one character. Animations: %2.").arg(asset.name, count)
               : ImportFlow::tr("%1 was opened as one character. Animations: %2. Frame size: %3 px.")
                     .arg(asset.name, count,
                          sizeText(character.stripCell.width(), character.stripCell.height()));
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

void ImportFlow::chooseFolder()
{
    if (const QString folder = hitlab::chooseFolder(m_bench.window, tr("Import Folder")); !folder.isEmpty())
        importFiles({folder});
}

void ImportFlow::importFiles(const QStringList &paths)
{
    QStringList art = paths;
    if (const auto project = std::ranges::find_if(paths, isProjectFile); project != paths.end()) {
        art.removeAll(*project);
        emit projectRequested(*project);
    }
    if (art.size() == 1) {
        const QFileInfo only(art.first());
        const bool isProjectOfEngine = only.fileName() == u"project.godot" || only.suffix() == u"yyp";
        if (isProjectOfEngine || (only.isDir() && isGameFolder(only.filePath()))) {
            emit gameFolderRequested(isProjectOfEngine ? only.path() : only.filePath());
            return;
        }
    }
    if (!art.isEmpty())
        importArt(art, Folders::MayBeCharacters);
}

void ImportFlow::importArt(const QStringList &paths, Folders folders, const QList<AssetId> &replaced)
{
    m_bench.tasks.start(tr("Importing"), [this, paths, folders, replaced,
                                          project = m_bench.document.project()](const Progress &progress) {
        return [this, replaced, batch = importPaths(paths, folders, project, progress)] {
            land(batch, replaced);
        };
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
        m_bench.tasks.start(tr("Importing"), [this, image](const Progress &progress) {
            return [this, batch = importImage(image, progress)] { land(batch, {}); };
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

QStringList ImportFlow::announce(const ImportBatch &batch)
{
    QStringList warnings;
    for (const Arrival &arrival : batch.arrivals) {
        const Asset &asset = arrival.imported.asset;
        warnings += arrival.imported.warnings + levelWarnings(asset, m_bench.document.project().kinds);
        if (const Status whole = checkOutlines(asset); !whole && !asset.outlines.value->isUndecided)
            warnings += whole.error().message;
        if (!arrival.isPlaced)
            continue;
        if (asset.type() == AssetType::BodySet)
            m_bench.registry.showWorkspace(WorkspaceId::Physics);
        if (!asset.recipe.sources.isEmpty() && !asset.recipe.sources.first().startsWith(u':')
            && batch.arrivals.size() <= 10)
            addRecentFile(asset.recipe.sources.first());
        if (asset.frameCount() > 16)
            emit manyFramesArrived();
    }
    return warnings;
}

void ImportFlow::land(const ImportBatch &batch, const QList<AssetId> &replaced)
{
    QList<AssetId> ids;
    bool landsInView = false;
    const bool hasCharacter = !batch.arrivals.isEmpty() && std::ranges::all_of(batch.arrivals, isCharacter);
    m_bench.document.edit(tr("Import"), [&](Document::State &state) {
        const auto isOwnArt = [](const Arrival &arrival) {
            return !arrival.imported.asset.recipe.sources.value(0).startsWith(u':');
        };
        // If the project is still the unedited placeholder (such as the welcome scene), the user's own art
        // replaces it. The game engine and the collision method options are left out of that comparison, and
        // are carried over to the new project.
        const Project settings{.options = state.project.options, .engine = state.project.engine};
        if (m_placeholder)
            std::tie(m_placeholder->options, m_placeholder->engine) =
                std::tie(settings.options, settings.engine);
        if (state.project == m_placeholder && std::ranges::any_of(batch.arrivals, isOwnArt))
            state = {{settings}};
        edits::replaceAssets(state, replaced, {});
        ids = addArrivals(state.project, batch);
        QList<AssetId> placed;
        for (qsizetype i = 0; i < ids.size(); ++i) {
            if (batch.arrivals[i].isPlaced)
                placed.append(ids[i]);
        }
        const qsizetype earlier = state.project.sprites.size();
        edits::placeAssets(state, placed);
        const Sprite *current = placed.isEmpty() ? nullptr : state.currentSprite();
        if (hasCharacter || (current && state.project.assetOf(*current).art->saysWhatCollides))
            edits::playFirstAnimation(state);
        landsInView = earlier > 0 && !hasCharacter && arePropsForALevel(state.project, placed);
        if (landsInView)
            edits::centerSprites(
                state, edits::allSprites(state.project).mid(earlier),
                m_bench.canvas.toWorld(m_bench.canvas.viewport()->rect().center()).rounded());
    });
    const QStringList warnings = announce(batch);

    if (hasCharacter)
        m_bench.registry.showWorkspace(WorkspaceId::Animate);

    Notice notice = offerFor(batch, ids);
    notice.lines = batch.errors + warnings + notice.lines;
    if (!batch.errors.isEmpty() || !warnings.isEmpty())
        notice.tone = batch.errors.isEmpty() ? Tone::Warning : Tone::Error;
    m_bench.notices.post(notice);
    if (!ids.isEmpty() && !landsInView)
        m_bench.fitScene();
    const auto asks = [](const Arrival &arrival) {
        return arrival.imported.asset.outlines.value && arrival.imported.asset.outlines.value->isUndecided;
    };
    if (std::ranges::count_if(batch.arrivals, asks) == 1)
        openLayersDialog(m_bench,
                         ids.value(std::ranges::find_if(batch.arrivals, asks) - batch.arrivals.begin()));
}

Notice ImportFlow::offerFor(const ImportBatch &batch, const QList<AssetId> &ids)
{
    if (!batch.possibleCharacter.isEmpty()) {
        return {
            Tone::Info,
            {tr("The names of these files suggest that they are the frames or animations of one character.")},
            tr("Combine into One Character"),
            [bench = m_bench, paths = batch.possibleCharacter, ids] { makeCharacter(bench, paths, ids); }};
    }

    Notice notice;
    // The notice has room for one button, so only the first action offered is shown.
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
            notice.lines.append(tr("%1 has no transparent pixels, so the whole image collides. Its "
                                   "background colour is probably %2.")
                                    .arg(imported.asset.name, colorKeyText(imported.likelyKey->color)));
        }
        if (isCharacter(batch.arrivals[i])) {
            notice.lines.append(characterSummary(imported));
            if (!imported.likelyKey)
                offer(tr("Open as Separate Sprites"),
                      [this, paths = imported.asset.recipe.sources, id = ids[i]] {
                          m_bench.registry.showWorkspace(WorkspaceId::Compare);
                          importArt(paths, Folders::AreSeparateArt, {id});
                      });
        }
        if (imported.asset.type() == AssetType::Level) {
            notice.lines.append(levelSummary(imported.asset));
            notice.holds = [&document = m_bench.document, id = ids[i], said = notice.lines.last()] {
                const Asset *level = document.project().findAsset(id);
                return level && level->art->level() && levelSummary(*level) == said;
            };
            offer(tr("Layers…"), [bench = m_bench, id = ids[i]] { openLayersDialog(bench, id); });
        }
        if (!imported.asset.art->scriptShapes.isEmpty())
            offer(tr("Show These Shapes"), [bench = m_bench, id = ids[i]] { showScriptShapes(bench, id); });
        if (isSheet)
            notice.lines.append(tr("%1 looks like a sheet of several frames.").arg(imported.asset.name));
        if (isSheet || imported.likelyKey)
            offer(isSheet ? tr("Slice…") : tr("Set Colour Key…"),
                  [bench = m_bench, id = ids[i], isSheet] { openSliceDialog(bench, id, isSheet); });
    }
    return notice;
}

} // namespace hitlab
