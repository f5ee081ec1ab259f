#pragma once

#include "core/import/importer.h"

namespace hitlab {

struct AtlasPage {
    /// The image's path as written in the atlas; empty when the atlas names none.
    QString image;
    /// The page's size as written in the atlas. Empty if the atlas gives none.
    QSize declaredSize;
    bool premultiplied = false;
    /// The scale that the art was packed at, as written; empty when the file gives none.
    QString scale;
};

/// One frame of an atlas, in terms that all formats share. Coordinates have y down.
struct AtlasRegion {
    QString name;
    int page = 0;
    /// The frame's top left corner on the page.
    QPoint corner;
    /// The frame's size after trimming, without the rotation that it has on the page.
    QSize size;
    /// How far the frame is rotated on the page, in degrees clockwise: 0, 90, 180 or 270.
    int storedAngle = 0;
    /// The untrimmed size, and where in it the trimmed picture goes.
    QSize fullSize;
    QPoint offset;
    /// The pivot, in pixels of the untrimmed frame.
    std::optional<Vec2> pivot;
    int duration = 0;
    /// The axes along which the engine mirrors the frame. The whole untrimmed frame is mirrored.
    Qt::Orientations mirrored;
    /// The width of the empty border around the picture. The file's rectangle includes it; `corner` and
    /// `size` do not.
    int padding = 0;
    /// Warnings about ambiguous data that the parser had to guess at. Frames with the same text share one
    /// warning.
    QStringList doubts;
    /// Why the entry cannot be read, prefixed with its location in the file. Such a frame is left blank.
    std::optional<Error> fault;

    /// The rectangle that the frame occupies on its page.
    IntRect storedArea() const
    {
        return IntRect::of(storedAngle % 180 == 0 ? size : size.transposed()).translated(corner);
    }
    /// Adds a warning to `doubts` if any of these coordinates from the file is not a whole number.
    void doubtFractions(std::initializer_list<double> coordinates);
};

struct Atlas {
    QList<AtlasPage> pages;
    QList<AtlasRegion> regions;
    /// True if the frames were packed as polygons, so a frame's rectangle may hold parts of its neighbours.
    bool hasMeshes = false;
    /// All imported data other than the frames and pages.
    Decoded rest;
};

/// Checks all sizes against the limits, then loads the pages and cuts the frames from them.
Result<Decoded> assembleAtlas(const Source &source, Atlas atlas);

/// Implements Importer::read for an atlas format, given the function that parses that format.
template <Result<Atlas> (*Parse)(const QByteArray &)>
Result<Decoded> readAtlasWith(const Source &source)
{
    Result<Atlas> atlas = Parse(source.bytes);
    if (!atlas)
        return atlas.error();
    return assembleAtlas(source, std::move(*atlas));
}

} // namespace hitlab
