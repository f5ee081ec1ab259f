#include "core/level/tile_index.h"

#include "core/edits/track_edits.h"

#include <QDir>

namespace hitlab {

namespace {

/// The same for a tileset however it was opened. Only those that are embedded in a map share a path.
QString tilesetIdentity(const Asset &owner, const TilesetSource &tileset)
{
    const QString path = QDir::cleanPath(tileset.path);
    const bool isEmbedded = owner.art->isMap && path == QDir::cleanPath(owner.recipe.sources.value(0));
    return path + u'\n' + (isEmbedded ? tileset.framePrefix : QString());
}

class TileIndex
{
public:
    explicit TileIndex(const Project &project)
    {
        for (const Asset &asset : project.assets) {
            QHash<QString, QString> identities;
            for (const TilesetSource &tileset : asset.art->tilesets)
                identities[tileset.framePrefix] = tilesetIdentity(asset, tileset);
            for (int frame = 0; !identities.isEmpty() && frame < asset.frameCount(); ++frame) {
                const QString &name = asset.art->frames[frame].name;
                const qsizetype idStart = name.lastIndexOf(u'/') + 1;
                Tile &tile = m_tilesets[identities.value(name.left(idStart))][name.mid(idStart).toInt()];
                const bool leads = !tile.hasWork
                                   && (!asset.work.properties.isEmpty()
                                       || asset.work.frames.value(asset.frameId(frame)) != FrameWork());
                tile.frames.insert(leads ? 0 : tile.frames.size(), {asset.id, frame});
                tile.hasWork = tile.hasWork || leads;
            }
        }
    }

    /// For each of the level's tiles, its leading frame if the project has one.
    std::vector<std::optional<FrameRef>> framesOf(const Asset &level) const
    {
        std::vector<std::optional<FrameRef>> frames;
        for (const LevelTile &tile : level.art->level->tiles) {
            const QList<FrameRef> all =
                m_tilesets.value(tilesetIdentity(level, tile.tileset)).value(tile.id).frames;
            frames.push_back(all.isEmpty() ? std::nullopt : std::optional(all.first()));
        }
        return frames;
    }

    std::set<FrameRef> placedBy(const Project &project, AssetId except = {}) const
    {
        std::set<FrameRef> placed;
        for (const Asset &level : project.assets) {
            if (!level.isLevel() || level.id == except)
                continue;
            for (const std::optional<FrameRef> &frame : framesOf(level)) {
                if (frame)
                    placed.insert(*frame);
            }
        }
        return placed;
    }

    IdleTiles idleBeside(const std::set<FrameRef> &placed) const
    {
        std::set<AssetId> inLevels;
        for (const FrameRef one : placed)
            inLevels.insert(one.asset);
        IdleTiles idle;
        for (const QHash<int, Tile> &tiles : m_tilesets) {
            for (const Tile &tile : tiles) {
                idle.repeated.insert(tile.frames.begin() + 1, tile.frames.end());
                if (const FrameRef leading = tile.frames.first();
                    inLevels.contains(leading.asset) && !placed.contains(leading))
                    idle.unused.insert(leading);
            }
        }
        return idle;
    }

private:
    struct Tile {
        /// The leading one first.
        QList<FrameRef> frames;
        bool hasWork = false;
    };

    QHash<QString, QHash<int, Tile>> m_tilesets;
};

bool collideAlike(const QList<Hitbox> &some, const QList<Hitbox> &others)
{
    return some == others && std::ranges::equal(some, others, {}, &Hitbox::properties, &Hitbox::properties);
}

TileHitboxes hitboxesOfTiles(const Project &project, const Asset &level, const TileIndex &index)
{
    const LevelLayout &layout = *level.art->level;
    std::vector<std::optional<Frame>> frames;
    std::set<AssetId> owners;
    for (const std::optional<FrameRef> &ref : index.framesOf(level)) {
        frames.push_back(ref ? std::optional(project.findAsset(ref->asset)->frame(ref->frame))
                             : std::nullopt);
        if (ref)
            owners.insert(ref->asset);
    }
    // As in the files: once any tile has a solid shape, those without are empty on purpose.
    const bool keepsFitted = layout.isFitted && std::ranges::none_of(owners, [&](AssetId id) {
                                 return std::ranges::count(project.findAsset(id)->work.tracks.all(),
                                                           project.kinds.solidKind(), &Track::kind)
                                        > 0;
                             });
    TileHitboxes all = layout.fileHitboxes();
    for (size_t place = 0; place < all.size(); ++place) {
        const LevelTile &tile = layout.tiles[place];
        const std::optional<Frame> &frame = frames[place];
        if (!frame)
            continue;
        const bool isFitted = keepsFitted && frame->hitboxes.isEmpty();
        if (!isFitted)
            all[place] = frame->hitboxes;
        // A tileset that is opened without a map has none of Tiled's properties.
        for (Hitbox &hitbox : all[place]) {
            const auto twin = std::ranges::find(tile.hitboxes, hitbox.name, &Hitbox::name);
            hitbox.properties = overlaid(twin == tile.hitboxes.end() ? tile.properties : twin->properties,
                                         isFitted ? frame->properties : hitbox.properties);
        }
    }
    return all;
}

Status followTilesOf(Project &project, const Asset &level, const TileIndex &index)
{
    const TileHitboxes wanted = hitboxesOfTiles(project, level, index);
    if (std::ranges::equal(wanted, level.art->mergedTiles, collideAlike))
        return Success{};

    const Result<QList<Hitbox>> outlines = level.art->level->outlines(wanted);
    if (!outlines)
        return outlines.error().about(level.name);
    ArtSource art = *level.art;
    art.mergedTiles = wanted;
    art.frames[0].hitboxes = art.frames[0].fileHitboxes = *outlines;
    Asset &changed = project.editAsset(level.id);
    changed.setArt(shareArt(std::move(art)));
    renewFileHitboxes(changed, 0);
    removeUnusedTracks(changed);
    return Success{};
}

} // namespace

Status followTiles(Project &project)
{
    Status all = Success{};
    if (!project.hasLevel())
        return all;
    const TileIndex index(project);
    const QList<Asset> assets = project.assets;
    for (const Asset &asset : assets) {
        if (const Status own = asset.isLevel() ? followTilesOf(project, asset, index) : Success{}; !own)
            all = own;
    }
    return all;
}

void adoptFittedTiles(Project &project, AssetId level)
{
    const Asset asset = *project.findAsset(level);
    if (!asset.isLevel() || !asset.art->level->isFitted)
        return;
    const TileIndex index(project);
    const std::set<FrameRef> settled = index.placedBy(project, level);
    for (size_t place = 0; const std::optional<FrameRef> &ref : index.framesOf(asset)) {
        const LevelTile &tile = asset.art->level->tiles[place++];
        if (ref && !settled.contains(*ref) && project.findAsset(ref->asset)->keysOf(ref->frame).isEmpty())
            setHitboxes(project.editAsset(ref->asset), ref->frame, tile.hitboxes);
    }
}

bool holdsTilesOf(const Asset &asset, const Asset &level)
{
    QSet<QString> identities;
    for (const TilesetSource &tileset : asset.art->tilesets)
        identities.insert(tilesetIdentity(asset, tileset));
    return std::ranges::any_of(level.art->level->tiles, [&](const LevelTile &tile) {
        return identities.contains(tilesetIdentity(level, tile.tileset));
    });
}

QList<FrameRef> tilesNear(const Project &project, const Asset &level, Vec2 place, double reach)
{
    QList<FrameRef> near;
    for (size_t index = 0; const std::optional<FrameRef> &frame : TileIndex(project).framesOf(level)) {
        const LevelTile &tile = level.art->level->tiles[index];
        const auto isNear = [&](const TileStance &stance) {
            const Box inCell = stance.toCell.mapBox(Box::of(IntRect::of(tile.size)));
            return std::ranges::any_of(stance.cells, [&](Vec2 cell) {
                return inCell.translated(cell).distanceTo(Box::between(place, place)) <= reach;
            });
        };
        const bool counts = !level.art->mergedTiles[index++].isEmpty() || reach == 0;
        if (counts && frame && std::ranges::any_of(tile.stances, isNear))
            near += *frame;
    }
    return near;
}

IdleTiles findIdleTiles(const Project &project)
{
    if (!project.hasLevel())
        return {};
    const TileIndex index(project);
    return index.idleBeside(index.placedBy(project));
}

} // namespace hitlab
