#pragma once

#include "app/canvas/zoom_view.h"

namespace hitlab {

/// Shows a sprite sheet with its frames outlined and numbered. Areas outside the frames are dimmed.
class SheetPreview : public ZoomView
{
    Q_OBJECT

public:
    SheetPreview();

    void display(const QImage &sheet, const std::vector<IntRect> &frames);

signals:
    /// Emitted when the user clicks a pixel. `pixel` is in the sheet's coordinates.
    void pixelClicked(QPoint pixel);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    QImage m_sheet;
    std::vector<IntRect> m_frames;
};

} // namespace hitlab
