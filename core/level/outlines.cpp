#include "core/model/level.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/level/hitbox_merger.h"
#include "core/model/physics.h"

namespace hitlab {

namespace {

/// A shape that was drawn by hand to within this many pixels of its tile's edge, or this share of the tile's
/// side, was meant to lie on it, and would leave a crack in the level.
constexpr double tileEdgeSlack = 0.5;
constexpr double tileEdgeShare = 1.0 / 64;
constexpr QLatin1String outlineEnding("_outline");

/// Pixel art often draws a slope with the pixels under its line, so that it stops a step short of the tile's
/// corners. It is meant to reach them.
void extendSlopes(Ring &ring, const Box &tile)
{
    const Ring drawn = ring;
    for (size_t index = 0; index < drawn.size(); ++index) {
        const std::array ends{index, (index + 1) % drawn.size()};
        const Vec2 along = drawn[ends[1]] - drawn[index];
        if (std::min(std::abs(along.x), std::abs(along.y)) <= 2
            || along.length() < std::min(tile.width(), tile.height()) / 2)
            continue;
        for (const size_t end : ends) {
            for (const Vec2 corner : tile.corners()) {
                const Vec2 gap = corner - drawn[end];
                if (gap.x * gap.y == 0 && gap.length() < along.length() / 4
                    && std::abs(cross(along.normalized(), gap)) < 1)
                    ring[end] = corner;
            }
        }
    }
}

Shape snappedToTile(const Shape &shape, QSize size)
{
    if (asCapsule(shape))
        return shape;
    const auto snapped = [](double value, double side, double extent) {
        // A thin shape is not to be flattened.
        const double slack = std::min(std::max(tileEdgeSlack, side * tileEdgeShare), extent / 2);
        return std::abs(value) < slack ? 0 : std::abs(value - side) < slack ? side : value;
    };
    Polygon polygon = asPolygon(shape);
    const Box box = Box::around(polygon.outline);
    for (Vec2 &point : polygon.outline)
        point = {snapped(point.x, size.width(), box.width()), snapped(point.y, size.height(), box.height())};
    extendSlopes(polygon.outline, Box::of(IntRect::of(size)));
    return polygon;
}

void placeInCells(HitboxMerger &merger, const Hitbox &hitbox, const Shape &inCell,
                  const std::vector<Vec2> &cells)
{
    // One-way tiles on top of each other are each a ledge.
    std::vector<Shape> *all = isOneWay(hitbox) ? nullptr : &merger.shapesLike(hitbox);
    for (const Vec2 corner : cells)
        (all ? *all : merger.shapesLike(hitbox, corner.y)).push_back(movedBy(inCell, corner));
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

bool mayCollide(const PropertyMap &properties)
{
    const PropertyValue yes(true);
    const PropertyValue no(false);
    return properties.value("collides", yes) != no && properties.value("collidable", yes) != no;
}

bool isOutlineName(const QString &name, const QString &kind)
{
    return isAutomaticName(name, kind + outlineEnding);
}

QList<Hitbox> LevelLayout::onLayer(const QList<Hitbox> &hitboxes, int layer) const
{
    QList<Hitbox> placed;
    for (Hitbox hitbox : mayCollide(layers[layer]) ? hitboxes : QList<Hitbox>()) {
        hitbox.properties = overlaid(layers[layer], hitbox.properties);
        // The level is one body, and says itself whether it moves.
        hitbox.properties.remove("static");
        if (mayCollide(hitbox.properties))
            placed += hitbox;
    }
    return placed;
}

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
        for (const TileStance &stance : tiles[index].stances) {
            for (const Hitbox &hitbox : onLayer(hitboxes[index], stance.layer))
                placeInCells(merger, hitbox,
                             mapped(snappedToTile(hitbox.shape, tiles[index].size), stance.toCell),
                             stance.cells);
        }
    }
    // A trigger or a gate is known by its name, so only plain ground is merged.
    QList<Hitbox> apart;
    for (const Hitbox &object : objects) {
        if (object.kind != KindTable().solidKind() || isSensor(object, {}) || isOneWay(object))
            apart += object;
        else
            merger.shapesLike(object).push_back(object.shape);
    }
    QList<Hitbox> merged = merger.outlines() + apart;
    UniqueNames names;
    for (Hitbox &outline : merged) {
        outline.name = names.claim(isAutomaticName(outline.name, outline.kind) ? outline.kind + outlineEnding
                                                                               : outline.name);
        if (const Status valid = checkShape(outline.shape); !valid)
            return valid.error().about(Tr::tr("an outline"));
    }
    return merged;
}

} // namespace hitlab
