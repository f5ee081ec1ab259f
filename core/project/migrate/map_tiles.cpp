#include "core/project/migrate/map_tiles.h"

#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "core/import/importer.h"
#include "core/level/tile_index.h"
#include "core/project/project_file.h"
#include "core/project/tilesets.h"

namespace hitlab::migrate {

namespace {

/// Returns the user's edits on one frame of the asset `from`, with their track ids changed to those of the
/// asset `to`. The asset-wide properties and pivot of `from` are copied into the result where they differ
/// from those of `to`.
FrameWork workFor(Asset &to, const Asset &from, FrameId frame)
{
    FrameWork work = from.work.frames.value(frame);
    for (Key &key : work.keys) {
        const Track &track = *from.work.tracks.find(key.track);
        key.track = to.work.tracks.idFor(track.name, track.kind);
    }
    if (from.work.properties != to.work.properties)
        work.properties = overlaid(from.work.properties, work.properties);
    if (const std::optional<int> index = from.art->indexOf(frame);
        index && !work.pivot && from.ownPivot(*index) != to.work.pivot)
        work.pivot = from.ownPivot(*index);
    return work;
}

void moveTile(Asset &to, int tile, const Asset &from, FrameId frame, bool leads)
{
    FrameWork arriving = workFor(to, from, frame);
    const FrameId id = to.frameId(tile);
    FrameWork staying = to.work.frames.value(id);
    if (arriving == FrameWork() || arriving == staying)
        return;
    if (leads || staying == FrameWork()) {
        to.work.frames.set(id, arriving);
        if (from.work.guesses.contains(frame))
            to.work.guesses[id] = from.work.guesses[frame];
        arriving = staying;
    }
    if (arriving != FrameWork()) {
        const auto aside = newIds<FrameId>();
        to.work.frames.set(aside, arriving);
        to.work.lostFrames[aside] = {.before = to.art->memoryOf(tile), .wasDisplaced = true};
    }
}

/// Moves from the asset `from` to the asset `to` the edits that belong to no single tile: the user's
/// animations, the properties of tracks and, if `takesLostWork` is set, the edits on frames that no longer
/// exist.
void moveSharedWork(Asset &to, const Asset &from, const QMap<FrameId, FrameRef> &heirs, bool takesLostWork)
{
    for (const auto &[id, lost] :
         (takesLostWork ? from.work.lostFrames : QMap<FrameId, LostFrame>()).asKeyValueRange()) {
        to.work.frames.set(id, workFor(to, from, id));
        to.work.lostFrames[id] = lost;
    }
    for (OwnAnimation animation : from.work.animations) {
        animation.steps.removeIf([&](const OwnStep &step) { return heirs.value(step.frame).asset != to.id; });
        for (OwnStep &step : animation.steps)
            step.frame = to.frameId(heirs[step.frame].frame);
        if (!animation.steps.isEmpty()
            && std::ranges::count(to.work.animations, animation.name, &OwnAnimation::name) == 0)
            to.work.animations.append(animation);
    }
    for (const Track &track : from.work.tracks.all()) {
        if (const Track *known = to.work.tracks.find(track.name, track.kind))
            to.work.tracks.replace(
                {known->id, track.name, track.kind, overlaid(track.properties, known->properties)});
    }
    removeUnusedTracks(to);
}

void redirectToTilesets(Scene &scene, const Asset &map, const QMap<FrameId, FrameRef> &heirs,
                        const QList<AssetId> &homes)
{
    Project &project = scene.project;
    for (Sprite &sprite : project.sprites) {
        if (sprite.asset != map.id)
            continue;
        const FrameRef shown = heirs.value(scene.playheads.value(sprite.id).frame, {homes.first()});
        sprite.asset = shown.asset;
        scene.playheads[sprite.id] = {project.findAsset(shown.asset)->frameId(shown.frame)};
    }
    for (Check &check : project.checks) {
        for (CheckedSprite &checked : check.sprites) {
            if (checked.asset != map.name)
                continue;
            const Asset &home = *project.findAsset(heirs.value(checked.frameId, {homes.first()}).asset);
            checked.asset = home.name;
            if (heirs.contains(checked.frameId))
                checked.frameId = home.frameId(heirs[checked.frameId].frame);
        }
    }
    for (ExportTarget &target : project.exports) {
        for (const AssetId home : target.assets.contains(map.id) ? homes : QList<AssetId>()) {
            if (!target.assets.contains(home))
                target.assets.append(home);
        }
    }
    project.removeAsset(map.id);
    project.bindChecks();
}

/// Converts the asset of a map with a single tileset into an asset for that tileset, and returns true on
/// success. Reusing the asset keeps its name, so the names of its exported files do not change.
bool keepInPlace(Scene &scene, const Asset &map)
{
    const QList<TilesetSource> tilesets = map.art->tilesets();
    if (!tilesets.first().framePrefix.isEmpty() || findTileset(scene.project, tilesets.first()))
        return false;
    scene.project.editAsset(map.id).recipe = tilesetRecipe(tilesets.first(), map.recipe.settings).recipe;
    return bool(loadArt(scene, map.id));
}

/// Moves a map's tiles, with the user's edits, to the assets of their tilesets. `later` lists the assets that
/// came after the map in the old project. If a tile was edited both in the map and in one of those assets,
/// the map's edits win, as they did in older versions.
void separate(Scene &scene, const Asset &map, const QList<AssetId> &later)
{
    Scene changed = scene;
    QList<AssetId> homes;
    QMap<FrameId, FrameRef> heirs;
    for (const TilesetSource &tileset : map.art->tilesets()) {
        const bool isNew = !findTileset(changed.project, tileset);
        const Result<AssetId> home = loadTileset(changed, tileset, map.recipe.settings);
        if (!home)
            return;
        Asset &asset = changed.project.editAsset(homes.emplace_back(*home));
        if (isNew) {
            asset.work.properties = map.work.properties;
            asset.work.pivot = map.work.pivot;
        }
        const TileIndex index({.assets = {asset}});
        for (const Frame &frame : map.art->frames) {
            const std::optional<int> id = tileIdOf(frame.name, tileset);
            if (const std::optional<FrameRef> tile = id ? index.frameOf(tileset, *id) : std::nullopt) {
                heirs[frame.id] = *tile;
                moveTile(asset, tile->frame, map, frame.id, later.contains(*home));
            }
        }
        moveSharedWork(asset, map, heirs, homes.size() == 1);
    }
    redirectToTilesets(changed, map, heirs, homes);
    scene = changed;
}

} // namespace

void separateMapTiles(Scene &scene)
{
    QList<AssetId> later;
    std::ranges::transform(std::as_const(scene.project.assets), std::back_inserter(later), &Asset::id);
    while (!later.isEmpty()) {
        const AssetId id = later.takeFirst();
        const Recipe recipe = scene.project.findAsset(id)->recipe;
        if (recipe.settings.openAs != OpenAs::File || !recipe.settings.tileset.isEmpty()
            || recipe.sources.size() != 1 || !isTiledMap(recipe.sources.first()) || !loadArt(scene, id))
            continue;
        if (const Asset map = *scene.project.findAsset(id); holdsMapTiles(map) && !keepInPlace(scene, map))
            separate(scene, map, later);
    }
}

} // namespace hitlab::migrate
