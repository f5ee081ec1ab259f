#pragma once

#include "app/workspaces/animate/track_grid.h"

#include <QHash>
#include <QPalette>
#include <QPixmap>

class QPainter;

namespace hitlab {

/// Paints the track sheet. The header stays at the top and the labels at the left, however it is scrolled.
class TrackPainter
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::TrackPainter)

public:
    TrackPainter(const Document &document, const TrackGrid &grid) : m_document(document), m_grid(grid) {}

    /// Paints the part `dirty` of the viewport.
    void paint(QWidget &viewport, QPoint scroll, const QRegion &dirty);

private:
    void paintCell(QPainter &painter, int row, int column, bool isSelected) const;
    void paintHeader(QPainter &painter, int column, bool isSelected);
    void paintLabel(QPainter &painter, int row, bool isSelected) const;
    /// Returns the frame's thumbnail. All frames of the animation are cropped to the same area, so that the
    /// character appears large and its movement between frames is visible.
    QPixmap thumbnailOf(int frame, double pixelRatio);

    const Document &m_document;
    const TrackGrid &m_grid;
    QPalette m_palette;
    /// The art, the frames and the pixel ratio for which the cached thumbnails were made.
    std::tuple<SharedArt, QList<int>, double> m_thumbnailSource;
    IntRect m_crop;
    QHash<int, QPixmap> m_thumbnails;
};

} // namespace hitlab
