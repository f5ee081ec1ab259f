#include "app/document/vertex_commands.h"
#include "app/document/hitbox_commands.h"

namespace hitlab::edits {

namespace {

/// Calls `change` with the current polygon and its selected vertices.
void editSelectedVertices(Document::State &state,
                          const std::function<void(Polygon &, const QList<VertexRef> &)> &change)
{
    const std::optional<Hitbox> hitbox = state.currentHitbox();
    if (!hitbox || !state.vertices || state.vertices->vertices.isEmpty())
        return;
    Polygon polygon = std::get<Polygon>(hitbox->shape);
    change(polygon, state.vertices->vertices);
    if (polygon.outline.size() >= 3)
        setHitboxShape(state, polygon);
}

} // namespace

Ring selectedVertexPositions(const Document::State &state)
{
    const std::optional<Hitbox> hitbox = state.currentHitbox();
    Ring points;
    if (!hitbox || !state.vertices)
        return points;
    for (const VertexRef vertex : state.vertices->vertices)
        points.push_back(std::get<Polygon>(hitbox->shape).ring(vertex.ring)[vertex.index]);
    return points;
}

Document::Change placeVertices(std::function<Vec2(Vec2)> change)
{
    return [change = std::move(change)](Document::State &state) {
        editSelectedVertices(state, [&](Polygon &polygon, const QList<VertexRef> &vertices) {
            for (const VertexRef vertex : vertices)
                polygon.ring(vertex.ring)[vertex.index] = change(polygon.ring(vertex.ring)[vertex.index]);
        });
    };
}

Document::Change alignVertices(Qt::Orientation line)
{
    return [line](Document::State &state) {
        const Ring points = selectedVertexPositions(state);
        const Vec2 middle = points.empty() ? Vec2{} : Box::around(points).center().rounded();
        placeVertices([&](Vec2 point) {
            return line == Qt::Horizontal ? Vec2{point.x, middle.y} : Vec2{middle.x, point.y};
        })(state);
    };
}

void straightenVertices(Document::State &state)
{
    const Ring points = selectedVertexPositions(state);
    if (points.empty())
        return;
    const auto furthestFrom = [&](Vec2 start) {
        return std::ranges::max(points, {}, [start](Vec2 point) { return (point - start).length(); });
    };
    const Vec2 one = furthestFrom(points.front());
    const Vec2 other = furthestFrom(one);
    placeVertices([&](Vec2 point) { return closestOnSegment(point, one, other); })(state);
}

void deleteVertices(Document::State &state)
{
    editSelectedVertices(state, [](Polygon &polygon, QList<VertexRef> vertices) {
        std::ranges::sort(vertices, std::greater(), &VertexRef::index);
        for (const VertexRef vertex : std::as_const(vertices))
            polygon.ring(vertex.ring)
                .erase(polygon.ring(vertex.ring).begin() + static_cast<std::ptrdiff_t>(vertex.index));
        std::erase_if(polygon.holes, [](const Ring &hole) { return hole.size() < 3; });
    });
    // Keep an empty vertex selection, so that a second Delete does not delete the polygon.
    if (state.vertices)
        state.vertices->vertices.clear();
}

} // namespace hitlab::edits
