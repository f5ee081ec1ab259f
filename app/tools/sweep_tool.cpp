#include "app/tools/sweep_tool.h"

#include "core/base/inks.h"
#include "core/base/text.h"
#include "core/render/raster.h"

namespace hitlab {

namespace {

QRectF inView(const MarkPainter &marks, const IntRect &area)
{
    return {marks.toView(Vec2::of(area.topLeft())),
            marks.toView(Vec2::of(QPoint(area.right(), area.bottom())))};
}

void paintGhosts(const MarkPainter &marks, const Sweeper::Answer &answer)
{
    constexpr qint64 mostGhosts = 120;
    const PosedSprite &b = answer.pair.b();
    const int step =
        std::max(rasterStep(marks.zoom()), std::max(b.pixelBox().width, b.pixelBox().height) / 512 + 1);
    const Raster ghost = spriteRaster(b, b.pixelBox(), step);
    const qint64 last = answer.path.tickCount() - 1;
    const qint64 stride = last / mostGhosts + 1;
    // Make the translucent images of sprite B fainter when they are close together, so that they do not add
    // up to a solid smear.
    const double spacing =
        answer.path.step * static_cast<double>(stride) / std::max(b.box().width(), b.box().height());
    QPainter &painter = marks.painter();
    painter.save();
    for (qint64 tick = last; tick > 0; tick -= tick == last ? (last - 1) % stride + 1 : stride) {
        painter.setOpacity(tick == last ? 0.6 : std::clamp(spacing, 0.05, 0.45));
        painter.drawImage(
            inView(marks, ghost.area.translated(answer.path.moveAt(answer.path.distanceAt(tick)))),
            ghost.image);
    }
    painter.restore();
}

void paintTicks(const MarkPainter &marks, const Sweeper::Answer &answer)
{
    const SweepPath &path = answer.path;
    const Vec2 start = answer.pair.b().pose().position;
    const auto at = [&](double distance) { return start + path.displacement.normalized() * distance; };
    marks.draw({Ink::B, LineMark{start, start + path.displacement, LineMark::Style::Arrow}});
    for (const Interval stretch : answer.sweep.stretches) {
        QPainterPath line(marks.toView(at(stretch.min)));
        line.lineTo(marks.toView(at(std::max(stretch.max, stretch.min + 2 / marks.zoom()))));
        marks.stroke(line, inks::colliding, 5);
    }
    for (qint64 tick = 0;
         tick < path.tickCount() && path.step * marks.zoom() >= 5 && path.tickCount() <= 2000; ++tick) {
        const QPointF arm = (path.displacement.normalized().perpendicular() * 6).toQt();
        QPainterPath notch(marks.toView(at(path.distanceAt(tick))) - arm);
        notch.lineTo(marks.toView(at(path.distanceAt(tick))) + arm);
        marks.stroke(notch, inks::guide, 1.5);
    }
}

} // namespace

ToolHint SweepTool::hover(const ToolEvent & /*event*/)
{
    return {
        Qt::CrossCursor,
        Tr::tr(
            "Drag a sprite to the end of the path that you want to test. Hold Shift for a straight path.")};
}

void SweepTool::press(const ToolEvent &event)
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    if (!focus)
        return;
    m_before = m_sweeper.path();
    const PosedSprite &b = focus->pair.b();
    const Box atTheEnd = Affine::translation(m_before->displacement).mapBox(b.box());
    if (atTheEnd.distanceTo(Box::between(event.world, event.world)) == 0 && event.sprite != focus->idB)
        m_grip = event.world - m_before->displacement;
    else if (event.sprite && focus->has(*event.sprite))
        m_grip = event.world;
    else
        m_grip = b.pose().position;
    if (event.sprite == focus->idA && m_grip == event.world)
        m_evaluator.setSwapped(!m_evaluator.isSwapped());
    else if (m_grip == b.pose().position && m_grip != event.world)
        drag(event);
}

void SweepTool::drag(const ToolEvent &event)
{
    if (!m_before)
        return;
    Vec2 way = (event.world - m_grip).rounded();
    if (event.has(Qt::ShiftModifier))
        (std::abs(way.x) > std::abs(way.y) ? way.y : way.x) = 0;
    m_sweeper.setPath({way, m_before->step});
}

void SweepTool::cancel()
{
    if (const std::optional<SweepPath> before = std::exchange(m_before, std::nullopt))
        m_sweeper.setPath(*before);
}

void SweepTool::paint(const MarkPainter &marks, const Document::State & /*shown*/) const
{
    const std::optional<Sweeper::Answer> &answer = m_sweeper.answer();
    if (!answer)
        return;
    paintGhosts(marks, *answer);
    paintTicks(marks, *answer);
    const auto pointOut = [&](QPoint move, const QString &text, QRgb color, bool above) {
        const Box box = Affine::translation(Vec2::of(move)).mapBox(answer->pair.b().box());
        marks.frame(box, color, Qt::DashLine);
        const int height = marks.painter().fontMetrics().height();
        marks.label(above ? marks.toView(box.topLeft()) - QPointF(2, height + 6)
                          : marks.toView({box.left, box.bottom}) + QPointF(-2, 2 * height + 6),
                    text, color);
    };
    if (answer->sweep.firstContact)
        pointOut(answer->sweep.contactMove, Tr::tr("first contact"), inks::found, true);
    if (const std::optional<qint64> &tick = answer->sweep.firstHitTick)
        pointOut(answer->path.moveAt(answer->path.distanceAt(*tick)),
                 Tr::tr("hit at tick %1").arg(countText(*tick)), inks::colliding, false);
}

} // namespace hitlab
