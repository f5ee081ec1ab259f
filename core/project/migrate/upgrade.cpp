#include "core/project/migrate/upgrade.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/import/importer.h"
#include "core/level/tile_index.h"
#include "core/model/physics.h"
#include "core/model/solid_marks.h"
#include "core/project/migrate/guessed_text.h"

namespace hitlab::migrate {

namespace {

bool dependsOnGuess(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::metadataBytes);
    return !bytes || guessedText(*bytes) != decodeText(*bytes).utf8;
}

/// Shifts the user's edits on atlas frames so that they still line up with the pictures. The importer now
/// enlarges frames, mirrors them and removes their padding, which it did not do for format versions 1 and 2.
/// Frames saved in those versions can be told by having only a name and a size, and no fingerprint.
void moveOntoChangedCanvases(const Asset &asset, ArtChange &change)
{
    const auto isKnownByNameAlone = [](const FrameMemory &memory) {
        return memory.fingerprint.hash.isEmpty();
    };
    if (change.after->pages.isEmpty() || change.recipe.sources.size() != 1
        || change.after->type() != AssetType::Sprite
        || std::ranges::none_of(asset.art->standsFor, isKnownByNameAlone))
        return;
    const Result<Decoded> atlas = decodeFile(change.recipe.sources.first(), false, {}, change.recipe);
    for (int old = 0;
         atlas && atlas->frames.size() == change.after->frames.size() && old < asset.frameCount(); ++old) {
        const FrameMemory &before = asset.art->standsFor[old];
        const auto canvas =
            atlas->canvasChanges.constFind(change.after->indexOf(asset.frameId(old)).value_or(-1));
        if (canvas == atlas->canvasChanges.cend() || !isKnownByNameAlone(before))
            continue;
        const bool isResized = before.size.isValid() && before.size != canvas->declaredSize;
        change.moves[asset.frameId(old)] = {canvas->offset, isResized || canvas->isMirrored};
    }
}

/// Records which hitboxes from the art's file are replaced by the user's keyframes on this frame.
void recordReplaced(FrameWork &work, const Asset &asset, const QList<Hitbox> &given, QPoint offset)
{
    // In an old project without the "fileHitboxes" flag, adding any keyframe to a frame hid all the hitboxes
    // that the frame had from a tileset or a PhysicsEditor file.
    const bool replacesAll = !asset.upgrade.hadFileHitboxes && (!work.keys.isEmpty() || work.isCleared);
    const QList<ReplacedHitbox> named = std::exchange(work.replaced, {});
    for (Hitbox hitbox : given) {
        const bool isNamed = std::ranges::any_of(
            named, [&](const ReplacedHitbox &one) { return one.hitbox.name == hitbox.name; });
        const auto twin = std::ranges::find(
            work.keys, hitbox.name, [&](const Key &key) { return asset.work.tracks.find(key.track)->name; });
        if (!replacesAll && !isNamed && twin == work.keys.end())
            continue;
        // Older versions copied a standalone tileset's hitboxes without their Tiled properties, so restore
        // those properties.
        if (replacesAll && twin != work.keys.end() && asset.work.tracks.find(twin->track)->kind == hitbox.kind
            && twin->properties.isEmpty())
            twin->properties = hitbox.properties;
        hitbox.shape = movedBy(hitbox.shape, -Vec2::of(offset));
        // If the project has no track for this hitbox, the hitbox was added to the art's file after the
        // project was saved, so the user never chose to replace it. Record only its name, so that it is
        // reported as a conflict between the file and the user's edits.
        const bool isNewInFile = asset.upgrade.from >= 3 && !asset.work.tracks.find(hitbox.name, hitbox.kind);
        work.replaced.append({isNewInFile ? Hitbox{hitbox.name} : hitbox});
    }
    work.isCleared = work.isCleared && given.isEmpty();
}

/// Returns settings for the level's layers that make the same tiles solid as in older versions. In those
/// versions, every tile was solid if no tile or object had a collision shape, either in the Tiled files or in
/// the project.
QMap<QString, LayerUse> olderLayerUses(const Project &project, const Asset &asset, const Level &level)
{
    const TileIndex index(project);
    const auto hasSolidTrack = [&](const TilesetSource &tileset) {
        const Asset *tiles = project.findAsset(index.assetOf(tileset));
        return tiles
               && std::ranges::count(tiles->work.tracks.all(), project.kinds.solidKind(), &Track::kind) > 0;
    };
    // Older versions used an object layer only if the user asked for it.
    const bool hasObjects = asset.upgrade.hadFileHitboxes || !asset.recipe.settings.layers.only.isEmpty();
    const auto hasSolidObject = [&](const LevelLayer &layer) {
        return hasObjects && std::ranges::any_of(layer.objects, [](const Hitbox &object) {
                   return !isSensor(object, {});
               });
    };
    const bool hasShapes = level.hasTileShapes || std::ranges::any_of(level.tilesets, hasSolidTrack)
                           || std::ranges::any_of(level.layers, hasSolidObject);
    QMap<QString, LayerUse> uses;
    for (const LevelLayer &layer : level.layers) {
        if (layer.hasParallax || solidMark(layer.properties) == false)
            continue;
        if (layer.holdsObjects)
            uses[layer.name()] = hasObjects ? LayerUse::Solid : LayerUse::Nothing;
        else
            uses[layer.name()] = hasShapes ? LayerUse::Shapes : LayerUse::Fitted;
    }
    return uses;
}

} // namespace

void amendChange(const Asset &asset, ArtChange &change)
{
    if (asset.upgrade.from > 0)
        moveOntoChangedCanvases(asset, change);
    if (change.recipe.decodeAtlas
        && std::ranges::none_of(std::as_const(change.recipe.sources), dependsOnGuess))
        change.recipe.decodeAtlas = nullptr;
}

void finishUpgrade(Project &project, AssetId id, const ArtChange &change)
{
    const Asset before = *project.findAsset(id);
    if (before.upgrade.from == 0)
        return;
    Asset &asset = project.editAsset(id);
    asset.upgrade = {};
    if (const std::shared_ptr<const Level> level = change.after->level())
        asset.work.layerUses = olderLayerUses(project, before, *level);
    before.work.frames.forEach([&](FrameId frame, FrameWork work) {
        if (const std::optional<int> index = change.after->indexOf(frame))
            recordReplaced(work, before, change.after->frames[*index].hitboxes,
                           change.moves.value(frame).offset);
        asset.work.frames.set(frame, work);
    });
}

} // namespace hitlab::migrate
