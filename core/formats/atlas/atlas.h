#pragma once

#include "core/import/importer.h"

namespace hitlab {

struct AtlasPage {
    /// As written; empty when the file names none.
    QString image;
    /// Empty when the file gives none.
    QSize declaredSize;
    bool premultiplied = false;
    /// The scale that the art was packed at, as written; empty when the file gives none.
    QString scale;
};

/// One frame of an atlas, in terms that all formats share. Coordinates have y down.
struct AtlasRegion {
    QString name;
    int page = 0;
    /// Its top left corner on the page.
    QPoint corner;
    /// The trimmed size, upright.
    QSize size;
    /// How far it is turned on the page, clockwise: 0, 90, 180 or 270.
    int storedAngle = 0;
    /// The untrimmed size, and where in it the trimmed picture goes.
    QSize fullSize;
    QPoint offset;
    /// In untrimmed pixels.
    std::optional<Vec2> pivot;
    int duration = 0;
    /// The engine mirrors the whole untrimmed frame.
    Qt::Orientations mirrored;
    /// The empty rim around the picture, which the file counted in and `corner` and `size` leave out.
    int padding = 0;
    /// Where the parser had to choose. Frames with the same doubt share one warning.
    QStringList doubts;
    /// Why the entry cannot be read, led by its place. Such a frame is left blank.
    std::optional<Error> fault;

    /// Where it lies on the page.
    IntRect storedArea() const
    {
        return IntRect::of(storedAngle % 180 == 0 ? size : size.transposed()).translated(corner);
    }
    /// Adds a doubt if one of these coordinates, as written, is not a whole number.
    void doubtFractions(std::initializer_list<double> coordinates);
};

struct Atlas {
    QList<AtlasPage> pages;
    QList<AtlasRegion> regions;
    /// Packed as outlines, whose rectangles may hold parts of their neighbours.
    bool hasMeshes = false;
    /// Everything but the frames and pages.
    Decoded rest;
};

/// Finds the pages and cuts the frames from them, once all sizes have passed the limits.
Result<Decoded> assembleAtlas(const Source &source, Atlas atlas);

/// An Importer's `read`, from the function that parses its format.
template <Result<Atlas> (*Parse)(const QByteArray &)>
Result<Decoded> readAtlasWith(const Source &source)
{
    Result<Atlas> atlas = Parse(source.bytes);
    if (!atlas)
        return atlas.error();
    return assembleAtlas(source, std::move(*atlas));
}

} // namespace hitlab
