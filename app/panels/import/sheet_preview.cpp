#include "app/panels/import/sheet_preview.h"

#include "core/base/inks.h"
#include "core/render/mark_painter.h"
#include "core/render/raster.h"

#include "app/canvas/layer_cache.h"
#include <QMouseEvent>

namespace hitlab {

SheetPreview::SheetPreview()
{
    setObjectName("sheetPreview");
    setAccessibleName(tr("Preview of the frames"));
    setMinimumSize(360, 300);
    setFitMargins({12, 12, 12, 12});
}

void SheetPreview::display(const QImage &sheet, const std::vector<IntRect> &frames)
{
    if (m_sheet.size() != sheet.size())
        fit(hitlab::Box::of(IntRect::of(sheet.size())));
    m_sheet = sheet;
    m_frames = frames;
    viewport()->update();
}

void SheetPreview::mousePressEvent(QMouseEvent *event)
{
    ZoomView::mousePressEvent(event);
    const QPoint pixel = toWorld(event->position()).pixel();
    if (!isPanning() && event->button() == Qt::LeftButton && m_sheet.valid(pixel))
        emit pixelClicked(pixel);
}

void SheetPreview::drawForeground(QPainter *painter, const QRectF & /*rect*/)
{
    const IntRect visible = visibleWorldPixels(*painter).intersected(IntRect::of(m_sheet.size()));
    const auto paintPart = [&](const IntRect &part) {
        if (!part.isEmpty())
            paintImage(*painter, m_sheet.copy(part.toQt()), hitlab::Box::of(part));
    };
    painter->setOpacity(0.3);
    paintPart(visible);
    painter->setOpacity(1);
    for (const IntRect &frame : m_frames)
        paintPart(frame.intersected(visible));

    const MarkPainter marks(*painter);
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (size_t i = 0; i < m_frames.size(); ++i) {
        if (m_frames[i].intersected(visible).isEmpty())
            continue;
        const hitlab::Box box = hitlab::Box::of(m_frames[i]);
        const QRectF cell(marks.toView(box.topLeft()), marks.toView({box.right, box.bottom}));
        painter->setPen(QPen(QColor(inks::colliding), 0));
        painter->drawRect(cell);
        if (std::min(cell.width(), cell.height()) >= 56)
            marks.label(cell.topLeft() + QPointF(1, fontMetrics().height() + 1), QString::number(i),
                        inks::colliding);
    }
}

} // namespace hitlab
