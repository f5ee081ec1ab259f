#include "app/tools/pose_handles.h"

#include "app/document/sprite_edits.h"
#include "app/tools/handles.h"
#include "core/base/limits.h"

namespace hitlab {
namespace {

// The length of the rotation handle's stem, in view pixels.
constexpr double rotateStem = 28;
/// The offset of the pivot's handle from the pivot. People drag a sprite by its middle, so a handle on the
/// pivot itself would be in the way.
constexpr Vec2 pivotStem{15, 15};
/// If a sprite's diagonal is shorter than this many view pixels, its pivot and scale handles are hidden. They
/// would leave no room to drag the sprite itself.
constexpr double roomForHandles = 36;

} // namespace

PoseHandles::PoseHandles(PosedSprite sprite, double zoom) : m_sprite(std::move(sprite))
{
    const Ring corners = m_sprite.corners();
    const Vec2 pivot = m_sprite.pose().position;
    m_topMiddle = (corners[0] + corners[1]) / 2;
    m_handles.push_back(
        {Role::Rotate, m_topMiddle + (corners[0] - corners[3]).normalized() * (rotateStem / zoom)});

    const double diagonal = (corners[2] - corners[0]).length();
    if (diagonal * zoom < roomForHandles)
        return;
    m_handles.push_back({Role::Pivot, pivot + pivotStem / zoom});
    for (const Vec2 corner : corners) {
        // Leave out a corner close to the pivot: scaling is about the pivot, so that handle would be far too
        // sensitive.
        if ((corner - pivot).length() > diagonal / 10)
            m_handles.push_back({Role::Scale, corner});
    }
}

std::optional<PoseHandles::Handle> PoseHandles::handleAt(const ToolEvent &event) const
{
    const Handle nearest =
        std::ranges::min(m_handles, {}, [&](const Handle &h) { return event.screenDistanceTo(h.world); });
    return event.screenDistanceTo(nearest.world) <= handleReach ? std::optional(nearest) : std::nullopt;
}

Pose PoseHandles::dragged(const Handle &handle, Vec2 from, const ToolEvent &to) const
{
    const Vec2 move = to.world - from;
    if (handle.role == Role::Rotate)
        return rotated(from, to);
    if (handle.role == Role::Scale)
        return scaled(handle.world, handle.world + move, to);
    return withPivotAt(m_sprite.pose().position + move, to);
}

Pose PoseHandles::rotated(Vec2 from, const ToolEvent &to) const
{
    Pose pose = m_sprite.pose();
    const double turn = degreesOf(to.world - pose.position) - degreesOf(from - pose.position);
    const double fine = to.has(Qt::AltModifier) ? 0.01 : 1;
    pose.angle = snapped(edits::normalizedAngle(pose.angle + turn), to.has(Qt::ShiftModifier) ? 15 : fine);
    return pose;
}

Pose PoseHandles::scaled(Vec2 corner, Vec2 target, const ToolEvent &event) const
{
    Pose pose = m_sprite.pose();
    const Affine toUpright = Affine::translation(-pose.position).then(Affine::rotation(-pose.angle));
    const Vec2 before = toUpright.map(corner);
    const Vec2 after = toUpright.map(target);
    const auto tidy = [&](double scale) {
        const double step = event.has(Qt::AltModifier) || scale < 0.25 ? 0.001 : 0.05;
        return std::clamp(snapped(scale, step), limits::minScale, limits::maxScale);
    };

    if (event.has(Qt::ShiftModifier)) {
        const auto ratio = [](double now, double then) { return std::abs(then) < 1e-6 ? 1 : now / then; };
        pose.scale = {tidy(pose.scale.x * ratio(after.x, before.x)),
                      tidy(pose.scale.y * ratio(after.y, before.y))};
    } else {
        const double width = tidy(pose.scale.x * dot(after, before) / dot(before, before));
        pose.scale = {width, width * (pose.scale.y / pose.scale.x)};
    }
    return pose;
}

/// The pose with the pivot moved to this world point, without moving the art.
Pose PoseHandles::withPivotAt(Vec2 world, const ToolEvent &event) const
{
    const Vec2 inFrame = m_sprite.toWorld().inverted().map(world);
    const double step = event.has(Qt::AltModifier) ? 0.01 : 1;
    Pose pose = m_sprite.pose();
    pose.pivot = Vec2{snapped(inFrame.x, step), snapped(inFrame.y, step)};
    pose.position = m_sprite.toWorld().map(*pose.pivot);
    return pose;
}

void PoseHandles::paint(const MarkPainter &marks) const
{
    const QPointF pivot = marks.toView(m_sprite.pose().position);
    QPainterPath lines;
    lines.addEllipse(pivot, 3, 3);
    for (const Handle &handle : m_handles) {
        if (handle.role != Role::Scale) {
            lines.moveTo(handle.role == Role::Rotate ? marks.toView(m_topMiddle) : pivot + QPointF(2, 2));
            lines.lineTo(marks.toView(handle.world));
        }
    }
    paintSelectionPath(marks, lines);

    for (const Handle &handle : m_handles) {
        const HandleShape inner = handle.role == Role::Pivot ? HandleShape::Diamond : HandleShape::Square;
        paintHandle(marks, handle.world, handle.role == Role::Rotate ? HandleShape::Round : inner);
    }
}

} // namespace hitlab
