#include "app/tools/hitbox_handles.h"

#include "app/tools/handles.h"

namespace hitlab {
namespace {

// The length of the rotation handle's stem, in view pixels.
constexpr double hitboxStem = 24;
/// The gap between a polygon and its resize handles, which keeps them clear of its vertices.
constexpr double polygonStandOff = 14;

} // namespace

HitboxHandles::HitboxHandles(Shape shape, const Affine &toWorld, double zoom)
    : m_shape(std::move(shape)), m_toWorld(toWorld), m_placement(placementOf(m_shape))
{
    const auto *polygon = std::get_if<Polygon>(&m_shape);
    const bool isCircle = std::holds_alternative<Circle>(m_shape);
    const Affine fromLocal = m_placement.fromLocal();
    const Affine localToWorld = fromLocal.then(toWorld);
    const Vec2 viewPixel{1 / (zoom * localToWorld.mapDirection({1, 0}).length()),
                         1 / (zoom * localToWorld.mapDirection({0, 1}).length())};
    const Vec2 half = m_placement.size / 2 + viewPixel * (polygon ? polygonStandOff : 0);

    for (size_t ring = 0; polygon && ring < polygon->ringCount(); ++ring) {
        for (size_t vertex = 0; vertex < polygon->ring(ring).size(); ++vertex)
            m_handles.push_back({Role::Vertex, polygon->ring(ring)[vertex], {}, ring, vertex});
    }
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{0, -1}, Vec2{1, 0},
                            Vec2{0, 1}, Vec2{-1, 0}}) {
        const bool isCorner = side.x * side.y != 0;
        if (isCorner ? !isCircle : !polygon)
            m_handles.push_back({Role::Resize, fromLocal.map(Vec2{side.x * half.x, side.y * half.y}), side});
    }
    m_stemFoot = fromLocal.map(Vec2{0, -half.y});
    if (!isCircle)
        m_handles.push_back({Role::Rotate, fromLocal.map(Vec2{0, -half.y - hitboxStem * viewPixel.y})});
}

std::optional<HitboxHandles::Handle> HitboxHandles::handleAt(const ToolEvent &event) const
{
    const auto distanceTo = [&](const Handle &handle) {
        return event.screenDistanceTo(m_toWorld.map(handle.at));
    };
    if (const Handle nearest = std::ranges::min(m_handles, {}, distanceTo);
        distanceTo(nearest) <= handleReach)
        return nearest;

    const Vec2 cursor = m_toWorld.inverted().map(event.world);
    const auto *polygon = std::get_if<Polygon>(&m_shape);
    for (size_t ring = 0; polygon && ring < polygon->ringCount(); ++ring) {
        const Ring &points = polygon->ring(ring);
        for (size_t i = 0; i < points.size(); ++i) {
            const Handle edge{Role::Edge,
                              closestOnSegment(cursor, points[i], points[(i + 1) % points.size()]),
                              {},
                              ring,
                              i};
            if (distanceTo(edge) <= handleReach * 0.6)
                return edge;
        }
    }
    return std::nullopt;
}

Shape HitboxHandles::dragged(const Handle &handle, Vec2 from, Vec2 to, const Snap &snap,
                             double angleStep) const
{

    if (handle.role == Role::Resize)
        return resized(handle, to - from, snap);
    if (handle.role == Role::Rotate) {
        OrientedBox turned = m_placement;
        const double turn = degreesOf(to - turned.center) - degreesOf(from - turned.center);
        turned.angle = snapped(std::remainder(turned.angle + turn, 360.0), angleStep);
        return placedIn(m_shape, turned);
    }

    Polygon polygon = std::get<Polygon>(m_shape);
    Ring &ring = polygon.ring(handle.ring);
    ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(handle.vertex) + 1, snap(handle.at + to - from));
    return polygon;
}

/// The shape after a resize handle is dragged by `move`. The opposite side stays fixed; a circle keeps its
/// centre.
Shape HitboxHandles::resized(const Handle &handle, Vec2 move, const Snap &snap) const
{
    if (const auto *circle = std::get_if<Circle>(&m_shape))
        return Circle{circle->center,
                      std::max(0.5, snap({2 * (handle.at + move - circle->center).length(), 0}).x / 2)};

    const Vec2 side = handle.side;
    const Affine fromLocal = m_placement.fromLocal();
    const Vec2 edge{side.x * m_placement.size.x / 2, side.y * m_placement.size.y / 2};
    // For an unrotated shape, snap the dragged edge to the pixel grid. For a rotated shape, snap the distance
    // that the edge moves to whole pixels.
    const Vec2 local = m_placement.angle == 0 ? snap(fromLocal.map(edge) + move) - fromLocal.map(edge)
                                              : snap(fromLocal.inverted().mapDirection(move));
    const auto growth = [](double size, double by) { return std::max(by, std::min(size, 1.0) - size); };
    const Vec2 grown{growth(m_placement.size.x, side.x * local.x),
                     growth(m_placement.size.y, side.y * local.y)};
    return placedIn(m_shape, {fromLocal.map(Vec2{side.x * grown.x, side.y * grown.y} / 2),
                              m_placement.size + grown, m_placement.angle});
}

void HitboxHandles::paint(const MarkPainter &marks, const QList<VertexRef> &selected) const
{
    // Hide the vertex handles while too many are in view. On an outline that follows every pixel, the handles
    // would hide the outline.
    const QRectF view = marks.painter().window();
    const auto isInView = [&](const Handle &handle) {
        return view.contains(marks.toView(m_toWorld.map(handle.at)));
    };
    const bool showVertices = std::ranges::count_if(m_handles, isInView) <= 400;
    for (const Handle &handle : m_handles) {
        const Vec2 world = m_toWorld.map(handle.at);
        if (handle.role == Role::Rotate) {
            QPainterPath stem(marks.toView(m_toWorld.map(m_stemFoot)));
            stem.lineTo(marks.toView(world));
            paintSelectionPath(marks, stem);
            paintHandle(marks, world, HandleShape::Round);
        } else if (handle.role == Role::Resize) {
            paintHandle(marks, world, HandleShape::Square);
        } else if (showVertices && isInView(handle)) {
            paintHandle(marks, world, HandleShape::Dot,
                        selected.contains(VertexRef{handle.ring, handle.vertex}));
        }
    }
}

} // namespace hitlab
