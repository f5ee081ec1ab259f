#include "core/model/level_layout.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/hitbox_merger.h"

namespace hitlab {

namespace {

/// A shape that was drawn by hand to within this many pixels of its tile's edge was meant to lie on it, and
/// would leave a crack in the level.
constexpr double tileEdgeSlack = 0.5;

Shape snappedToTile(const Shape &shape, QSize size)
{
    if (asCapsule(shape))
        return shape;
    const auto snapped = [](double value, double side) {
        return std::abs(value) < tileEdgeSlack ? 0 : std::abs(value - side) < tileEdgeSlack ? side : value;
    };
    Polygon polygon = asPolygon(shape);
    for (Vec2 &point : polygon.outline)
        point = {snapped(point.x, size.width()), snapped(point.y, size.height())};
    return polygon;
}

qint64 placedCorners(const LevelTile &tile, const QList<Hitbox> &hitboxes)
{
    qint64 corners = 0;
    for (const TileStance &stance : tile.stances) {
        for (const Hitbox &hitbox : hitboxes)
            corners += std::ssize(stance.cells) * std::max(vertexCount(hitbox.shape), 4);
    }
    return corners;
}

} // namespace

TileHitboxes LevelLayout::fileHitboxes() const
{
    TileHitboxes all(tiles.size());
    std::ranges::transform(tiles, all.begin(), &LevelTile::hitboxes);
    return all;
}

Result<QList<Hitbox>> LevelLayout::outlines(const TileHitboxes &hitboxes) const
{
    qint64 corners = 0;
    for (size_t index = 0; index < tiles.size(); ++index)
        corners += placedCorners(tiles[index], hitboxes[index]);
    if (corners > limits::levelCorners)
        return Error{Tr::tr("the shapes of its tiles are past the limit of %1 corners together")
                         .arg(countText(limits::levelCorners))};

    HitboxMerger merger;
    for (size_t index = 0; index < tiles.size(); ++index) {
        for (const Hitbox &hitbox : hitboxes[index]) {
            std::vector<Shape> &placed = merger.shapesLike(hitbox);
            for (const TileStance &stance : tiles[index].stances) {
                const Shape inCell = mapped(snappedToTile(hitbox.shape, tiles[index].size), stance.toCell);
                for (const Vec2 cell : stance.cells)
                    placed.push_back(movedBy(inCell, cell));
            }
        }
    }
    const QList<Hitbox> merged = merger.outlines();
    for (const Hitbox &outline : merged) {
        if (const Status valid = checkShape(outline.shape); !valid)
            return valid.error().about(Tr::tr("an outline"));
    }
    return merged;
}

} // namespace hitlab
