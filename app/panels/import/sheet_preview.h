#pragma once

#include "app/canvas/zoom_view.h"

namespace hitlab {

/// A sheet with its frames outlined and numbered, and the rest dimmed.
class SheetPreview : public ZoomView
{
    Q_OBJECT

public:
    SheetPreview();

    void display(const QImage &sheet, const std::vector<IntRect> &frames);

signals:
    /// The user has clicked this pixel, in the sheet's coordinates.
    void pixelClicked(QPoint pixel);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    QImage m_sheet;
    std::vector<IntRect> m_frames;
};

} // namespace hitlab
