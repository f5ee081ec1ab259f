#pragma once

#include "core/base/xml.h"
#include "core/import/importer.h"
#include "core/import/page_finder.h"

#include <map>

namespace hitlab {

/// The pictures of all tilesets of one Tiled file. Each file is decoded once, as tiles often share one.
class TileImages
{
public:
    TileImages(Progress progress, bool isForLevel) : m_progress(std::move(progress)), m_isForLevel(isForLevel)
    {
    }

    /// True if the tilesets are being read for a level. Missing pictures are then allowed, as long as the
    /// Tiled files define the level's collision shapes.
    bool isForLevel() const { return m_isForLevel; }

    /// Loads the picture of an <image> element, from a file or from embedded data. The colour key is not
    /// applied.
    Result<QImage> load(XmlElement image, PageFinder &finder, QStringList &warnings);
    /// Adds frames that are about to be cut from the pictures to the totals that are checked against the size
    /// limits.
    Status addFrames(qint64 count, qint64 pixels);

    /// Fails if reading was cancelled or has exceeded a limit. Unlike one bad picture, this ends the whole
    /// import.
    Status checkTotals() const;
    /// The files that were decoded.
    const QStringList &pages() const { return m_pages; }

private:
    Result<QImage> firstFrameOf(const Result<Decoded> &decoded);

    Progress m_progress;
    bool m_isForLevel;
    std::map<QString, Result<QImage>> m_byPath;
    QStringList m_pages;
    qint64 m_decodedPixels = 0;
    qint64 m_frameCount = 0;
    qint64 m_framePixels = 0;
};

} // namespace hitlab
