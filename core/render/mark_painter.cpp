#include "core/render/mark_painter.h"

#include "core/base/inks.h"
#include "core/base/overloaded.h"

#include <QtMath>
#include <array>

namespace hitlab {
namespace {

QColor colorOfInk(Ink ink)
{
    constexpr std::array colors{inks::spriteA, inks::spriteB, inks::guide, inks::found};
    return colors.at(static_cast<size_t>(ink));
}

/// Lines are filled in strips of this length. Qt hands a translucent fill of 96 rows or more to other
/// threads, which is far slower for so thin a shape.
constexpr int mostRows = 90;

/// Draws a border just outside `inner`. Filling its sides is several times quicker than stroking them.
void fillAround(QPainter &painter, const QRect &inner, int width, const QColor &color,
                Qt::PenStyle style = Qt::SolidLine)
{
    const QRect outer = inner.adjusted(-width, -width, width, width);
    const int dash = style == Qt::SolidLine ? mostRows : 4 * width;
    const int gap = style == Qt::SolidLine ? 0 : 2 * width;
    for (int x = 0; x < outer.width(); x += dash + gap) {
        for (const int y : {outer.y(), inner.y() + inner.height()})
            painter.fillRect(outer.x() + x, y, std::min(dash, outer.width() - x), width, color);
    }
    for (int y = 0; y < inner.height(); y += dash + gap) {
        for (const int x : {outer.x(), inner.x() + inner.width()})
            painter.fillRect(x, inner.y() + y, width, std::min(dash, inner.height() - y), color);
    }
}

/// Draws a horizontal or vertical line, solid or dashed, as rows of pixels that are as opaque as the line
/// covers them. That is several times quicker than stroking it. Returns false, and draws nothing, for a
/// slanting line.
bool fillUprightLine(QPainter &painter, const QLineF &line, const QPen &pen)
{
    const bool isVertical = line.dx() == 0;
    if (!isVertical && line.dy() != 0)
        return false;
    const QRect view = isVertical ? painter.window().transposed() : painter.window();
    const double middle = isVertical ? line.x1() : line.y1();
    const double half = pen.widthF() / 2;
    if (middle < -half || middle > view.height() + half)
        return true;
    const auto [low, high] =
        isVertical ? std::minmax({line.y1(), line.y2()}) : std::minmax({line.x1(), line.x2()});
    const double cap = pen.capStyle() == Qt::FlatCap ? 0 : half;
    const int from = qRound(std::clamp<double>(low - cap, 0, view.width()));
    const int to = qRound(std::clamp<double>(high + cap, 0, view.width()));
    const int dash = pen.style() == Qt::SolidLine ? mostRows : qRound(4 * pen.widthF());
    const int gap = pen.style() == Qt::SolidLine ? 0 : qRound(2 * pen.widthF());
    for (int row = qFloor(middle - half); row < middle + half; ++row) {
        QColor color = pen.color();
        color.setAlphaF(
            color.alphaF()
            * static_cast<float>(std::min(row + 1.0, middle + half) - std::max(1.0 * row, middle - half)));
        for (int at = from; at < to; at += dash + gap) {
            const int length = std::min(dash, to - at);
            painter.fillRect(isVertical ? QRect(row, at, 1, length) : QRect(at, row, length, 1), color);
        }
    }
    return true;
}

/// Paths with more elements than this are drawn in a cheaper way. Qt's time for a smooth fill or a wide line
/// grows with the square of the number of edges that cross a row.
constexpr int mostSmoothElements = 400;

void strokeInHairlines(QPainter &painter, const QPainterPath &path, const QPen &pen)
{
    const double aside = std::max(pen.widthF() - 1, 0.0) / 2;
    const std::array offsets{QPointF(-aside, 0), QPointF(0, aside), QPointF(aside, 0), QPointF(0, -aside)};
    const QTransform before = painter.worldTransform();
    for (const QPointF offset : std::span(offsets).first(aside < 0.5 ? 2 : 4)) {
        painter.setWorldTransform(before * QTransform::fromTranslate(offset.x(), offset.y()));
        painter.strokePath(path, QPen(pen.brush(), 0, pen.style()));
    }
    painter.setWorldTransform(before);
}

} // namespace

void fillQuickly(QPainter &painter, const QPainterPath &path, const QColor &color)
{
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth && path.elementCount() <= mostSmoothElements);
    painter.fillPath(path, color);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

void strokeQuickly(QPainter &painter, const QPainterPath &path, const QPen &pen)
{
    // A thin outline with more path elements than this is too dense to show detail. Draw it opaque and
    // without anti-aliasing, which Qt does much faster.
    constexpr int mostBlendedElements = 2000;
    if (path.elementCount() > mostBlendedElements && pen.widthF() < 2) {
        const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.strokePath(path, QPen(QColor(pen.color().rgb()), 0, pen.style()));
        painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
        return;
    }
    if (path.elementCount() > mostSmoothElements) {
        strokeInHairlines(painter, path, pen);
        return;
    }
    constexpr double longLine = 40;
    QList<QLineF> lines;
    double length = 0;
    bool isStraight = true;
    for (int i = 1; i < path.elementCount() && isStraight; ++i) {
        isStraight = !path.elementAt(i).isCurveTo();
        if (path.elementAt(i).isLineTo())
            length += lines.emplace_back(path.elementAt(i - 1), path.elementAt(i)).length();
    }
    if (!isStraight || length <= longLine * static_cast<double>(lines.size())) {
        painter.strokePath(path, pen);
        return;
    }
    // Filling whole pixels is right only where the painter's pixels are the screen's.
    if (painter.deviceTransform().type() <= QTransform::TxTranslate && pen.style() <= Qt::DashLine)
        lines.removeIf([&](const QLineF &line) { return fillUprightLine(painter, line, pen); });
    const QPen before = painter.pen();
    painter.setPen(pen);
    painter.drawLines(lines);
    painter.setPen(before);
}

MarkPainter::MarkPainter(QPainter &painter) : m_painter(painter), m_worldToView(painter.worldTransform())
{
    m_painter.save();
    m_painter.setWorldTransform({});
    m_painter.setRenderHint(QPainter::Antialiasing);
}

MarkPainter::~MarkPainter()
{
    m_painter.restore();
}

QPainterPath MarkPainter::pathOf(const Ring &ring) const
{
    QPolygonF polygon;
    for (const Vec2 point : ring)
        polygon.append(toView(point));
    QPainterPath path;
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

void MarkPainter::draw(const Mark &mark) const
{
    const QColor color = colorOfInk(mark.ink);
    const auto shaded = [&](const FilledMark &filled) {
        const QPainterPath path = pathOf(filled.box.corners());
        m_painter.fillPath(path, QColor(16, 20, 24, 90));
        m_painter.strokePath(path, QPen(QColor(color.red(), color.green(), color.blue(), 150), 1));
    };
    const auto round = [&](const Circle &circle) {
        QPainterPath path;
        path.addEllipse(toView(circle.center), circle.radius * zoom(), circle.radius * zoom());
        stroke(path, color);
    };
    std::visit(Overloaded{[&](const OutlineMark &outline) { stroke(pathOf(outline.ring), color); }, shaded,
                          round, [&](const FrameMark &framed) { frame(framed.box, color); },
                          [&](const LineMark &line) { drawLine(line, color); },
                          [&](const LabelMark &words) {
                              label(toView(words.at) + QPointF(6, -6), words.text, color);
                          }},
               mark.shape);
}

void MarkPainter::cross(Vec2 world, const QColor &color) const
{
    QPainterPath path;
    for (const QPointF arm : {QPointF(7, 0), QPointF(0, 7)}) {
        path.moveTo(toView(world) - arm);
        path.lineTo(toView(world) + arm);
    }
    stroke(path, color, 2);
}

void MarkPainter::drawLine(const LineMark &line, const QColor &color) const
{
    const QPointF tip = toView(line.to);
    QPainterPath path(toView(line.from));
    path.lineTo(tip);
    if (line.style == LineMark::Style::Dashed) {
        stroke(path, color, 1.25, Qt::DashLine);
        return;
    }
    if (line.style == LineMark::Style::Arrow) {
        const Vec2 back = (line.from - line.to).normalized() * 6;
        path.moveTo(tip + (back + back.perpendicular() * 0.7).toQt());
        path.lineTo(tip);
        path.lineTo(tip + (back - back.perpendicular() * 0.7).toQt());
    }
    stroke(path, color, line.style == LineMark::Style::Bar ? 3.5 : 2);
}

void MarkPainter::stroke(const QPainterPath &viewPath, const QColor &color, double width,
                         Qt::PenStyle style) const
{
    const std::array pens{
        QPen(QColor::fromRgba(inks::halo), width + 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin),
        QPen(color, width, style, Qt::FlatCap, Qt::RoundJoin)};
    for (const QPen &pen : pens)
        strokeQuickly(m_painter, viewPath, pen);
}

void MarkPainter::frame(const Box &box, const QColor &color, Qt::PenStyle style) const
{
    // Lines far outside the view would only cost time.
    const QRectF view = QRectF(m_painter.window()).adjusted(-8, -8, 8, 8);
    const QRectF whole = m_worldToView.mapRect(box.toQt());
    const auto clipped = [&](QPointF p) {
        return QPointF(std::round(std::clamp(p.x(), view.left(), view.right())),
                       std::round(std::clamp(p.y(), view.top(), view.bottom())));
    };
    const QRect inner = QRectF(clipped(whole.topLeft()), clipped(whole.bottomRight())).toRect();
    fillAround(m_painter, inner.adjusted(-2, -2, 2, 2), 1, QColor(16, 20, 24, 70));
    if (style != Qt::SolidLine)
        fillAround(m_painter, inner, 2, QColor::fromRgba(inks::halo));
    fillAround(m_painter, inner, 2, color, style);
}

void MarkPainter::label(QPointF viewCorner, const QString &text, const QColor &color) const
{
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, 180);
    const QSize size(metrics.horizontalAdvance(shown) + 10, metrics.height());
    const QRect tab(viewCorner.toPoint() - QPoint(0, size.height()), size);
    m_painter.save();
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(tab, 3, 3);
    m_painter.setPen(qGray(color.rgb()) > 130 ? QColor(16, 20, 24) : QColor(Qt::white));
    m_painter.drawText(tab, Qt::AlignCenter | Qt::TextSingleLine, shown);
    m_painter.restore();
}

} // namespace hitlab
