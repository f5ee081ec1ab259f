#include "core/level/tile_index.h"
#include "core/level/placed_shapes.h"

namespace hitlab {

TileIndex::TileIndex(const Project &project)
{
    for (const Asset &asset : project.assets) {
        for (const TilesetSource &tileset : asset.art->tilesets()) {
            Tiles tiles{asset.id};
            for (int frame = 0; frame < asset.frameCount(); ++frame) {
                if (const std::optional<int> id = tileIdOf(asset.art->frames[frame].name, tileset))
                    tiles.frameOfId[*id] = frame;
            }
            if (!m_tilesets.contains(tileset.identity))
                m_tilesets[tileset.identity] = tiles;
        }
    }
}

std::optional<FrameRef> TileIndex::frameOf(const TilesetSource &tileset, int tileId) const
{
    const Tiles tiles = m_tilesets.value(tileset.identity);
    const int frame = tiles.frameOfId.value(tileId, -1);
    return frame < 0 ? std::nullopt : std::optional(FrameRef{tiles.asset, frame});
}

std::optional<int> tileIdOf(const QString &frameName, const TilesetSource &tileset)
{
    bool isNumber = false;
    const int id = QStringView(frameName).mid(tileset.framePrefix.size()).toInt(&isNumber);
    return isNumber && frameName.startsWith(tileset.framePrefix) ? std::optional(id) : std::nullopt;
}

QList<FrameRef> tilesNear(const Project &project, const Asset &level, Vec2 place, double reach)
{
    const LevelOutlines *merged = level.outlines.value.get();
    if (!merged)
        return {};
    const TileIndex index(project);
    QList<FrameRef> near;
    // The tile on the highest layer, with that layer, among those that do not collide.
    std::optional<std::pair<int, FrameRef>> topmost;
    for (size_t number = 0; number < merged->tiles.size(); ++number) {
        const LevelTile &tile = merged->level->tiles[number];
        const std::optional<FrameRef> frame = index.frameOf(*merged->level, tile);
        for (const TileStance &stance : tile.stances) {
            const Box inCell = stance.toCell.mapBox(Box::of(IntRect::of(tile.inFile.art.size())));
            const auto isNear = [&](Vec2 cell) {
                return inCell.translated(cell).distanceTo(Box::between(place, place)) <= reach;
            };
            if (!frame || near.contains(*frame) || std::ranges::none_of(stance.cells, isNear))
                continue;
            if (!placedTileShapes(*merged, number, stance).isEmpty())
                near += *frame;
            else if (!topmost || stance.layer >= topmost->first)
                topmost = {stance.layer, *frame};
        }
    }
    // Prefer tiles that collide, so that a click on a platform does not also pick the background behind it.
    return near.isEmpty() && reach == 0 && topmost ? QList{topmost->second} : near;
}

std::set<FrameRef> unusedTiles(const Project &project)
{
    if (!project.hasLevel())
        return {};
    const TileIndex index(project);
    std::set<FrameRef> placed;
    std::set<AssetId> tilesets;
    for (const Asset &asset : project.assets) {
        const std::shared_ptr<const Level> level = asset.art->level();
        for (size_t number = 0; level && number < level->tiles.size(); ++number) {
            if (const std::optional<FrameRef> frame = index.frameOf(*level, level->tiles[number])) {
                placed.insert(*frame);
                tilesets.insert(frame->asset);
            }
        }
    }
    std::set<FrameRef> unused;
    for (const AssetId id : tilesets) {
        for (FrameRef tile{id}; tile.frame < project.findAsset(id)->frameCount(); ++tile.frame) {
            if (!placed.contains(tile))
                unused.insert(tile);
        }
    }
    return unused;
}

TileNeighbours placedNeighbours(const Project &project, FrameRef tile)
{
    const TileIndex index(project);
    TileNeighbours neighbours;
    for (const Asset &asset : project.assets) {
        const std::shared_ptr<const Level> level = asset.art->level();
        if (!level)
            continue;
        const auto forEachPlace = [&](const auto &visit) {
            for (const LevelTile &placed : level->tiles) {
                const std::optional<FrameRef> frame = index.frameOf(*level, placed);
                for (const TileStance &stance : placed.stances) {
                    if (frame && frame->asset == tile.asset && stance.toCell.a > 0 && stance.toCell.d > 0)
                        visit(frame->frame, stance);
                }
            }
        };
        std::set<std::tuple<int, double, double>> own;
        forEachPlace([&](int frame, const TileStance &stance) {
            for (size_t cell = 0; frame == tile.frame && cell < stance.cells.size(); ++cell)
                own.emplace(stance.layer, stance.cells[cell].x, stance.cells[cell].y);
        });
        const Vec2 cell = Vec2::of(QPoint(level->cell.width(), level->cell.height()));
        const std::array<Vec2, 4> ways{{{-cell.x, 0}, {0, -cell.y}, {cell.x, 0}, {0, cell.y}}};
        forEachPlace([&](int frame, const TileStance &stance) {
            for (size_t side = 0; side < ways.size(); ++side) {
                if (std::ranges::any_of(stance.cells, [&](Vec2 at) {
                        return own.contains({stance.layer, at.x - ways.at(side).x, at.y - ways.at(side).y});
                    }))
                    neighbours.at(side).insert(frame);
            }
        });
    }
    return neighbours;
}

} // namespace hitlab
