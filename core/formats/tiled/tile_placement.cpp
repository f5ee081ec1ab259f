#include "core/formats/tiled/tile_placement.h"
#include "core/base/limits.h"

namespace hitlab {

namespace {

constexpr quint32 cellFlipsH = 0x80000000;
constexpr quint32 cellFlipsV = 0x40000000;
constexpr quint32 cellTransposes = 0x20000000;

Vec2 vectorOfSize(QSize size)
{
    return Vec2::of(QPoint(size.width(), size.height()));
}

/// Scales the tile to `size`, transposes and flips it, and puts its bottom left corner at the origin.
Affine tileOnOrigin(Vec2 own, Vec2 size, XmlElement tileset, quint32 cell)
{
    Vec2 scale{size.x / own.x, size.y / own.y};
    if (tileset.attribute("fillmode") == u"preserve-aspect-fit")
        scale.x = scale.y = std::min(scale.x, scale.y);
    const auto shiftIn = [&](const char *axis) {
        return std::clamp(tileset.child("tileoffset").attribute(axis).toInt(), -limits::imageSide,
                          limits::imageSide);
    };
    const bool transposes = (cell & cellTransposes) != 0;
    const Vec2 middle = transposes ? Vec2{size.y, -size.x} / 2 : Vec2{size.x, -size.y} / 2;
    return Affine::translation(-own / 2)
        .then(Affine::scaling(scale.x, scale.y))
        .then(transposes ? Affine{0, 1, 1, 0} : Affine())
        .then(Affine::scaling((cell & cellFlipsH) != 0 ? -1 : 1, (cell & cellFlipsV) != 0 ? -1 : 1))
        .then(Affine::translation(middle + Vec2{shiftIn("x") * scale.x, shiftIn("y") * scale.y}));
}

} // namespace

Affine tileToCell(QSize tile, XmlElement tileset, quint32 cell, QSize cellSize)
{
    const Vec2 size = vectorOfSize(tileset.attribute("tilerendersize") == u"grid" ? cellSize : tile);
    return tileOnOrigin(vectorOfSize(tile), size, tileset, cell)
        .then(Affine::translation({0, 1.0 * cellSize.height()}));
}

Affine tileToMap(QSize tile, XmlElement tileset, const PlacedTile &object)
{
    const Vec2 size = object.size.x > 0 && object.size.y > 0 ? object.size : vectorOfSize(tile);
    QString anchor = tileset.attribute("objectalignment");
    anchor = anchor.isEmpty() || anchor == u"unspecified" ? "bottomleft" : anchor;
    const double across = anchor.endsWith(u"left") ? 0 : anchor.endsWith(u"right") ? 1 : 0.5;
    const double up = anchor.startsWith(u"bottom") ? 0 : anchor.startsWith(u"top") ? 1 : 0.5;
    return tileOnOrigin(vectorOfSize(tile), size, tileset, object.cell)
        .then(Affine::translation({-across * size.x, up * size.y}))
        .then(Affine::rotation(object.rotation))
        .then(Affine::translation(object.position));
}

} // namespace hitlab
