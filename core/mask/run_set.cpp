#include "core/mask/run_set.h"

namespace hitlab {

RunSet RunSet::coveredBy(std::span<const Shape> shapes)
{
    RunSet covered;
    for (const Shape &shape : shapes) {
        const std::optional<Capsule> round = asCapsule(shape);
        if (!round) {
            covered.addPolygon(asPolygon(shape));
            continue;
        }
        const Vec2 aside = (round->to - round->from).normalized().perpendicular() * round->radius;
        covered.addPolygon(
            {{round->from - aside, round->to - aside, round->to + aside, round->from + aside}});
        covered.addCircle({round->from, round->radius});
        covered.addCircle({round->to, round->radius});
    }
    return covered;
}

void RunSet::addPolygon(const Polygon &polygon)
{
    std::vector<std::pair<int, int>> crossings;
    for (size_t i = 0; i < polygon.ringCount(); ++i) {
        forEachEdge(polygon.ring(i), [&](Vec2 a, Vec2 b) {
            for (int y = firstCentreFrom(std::min(a.y, b.y)); y < firstCentreFrom(std::max(a.y, b.y)); ++y)
                crossings.emplace_back(y, firstCentreFrom(crossingAt(a, b, y + 0.5)));
        });
    }
    std::ranges::sort(crossings);
    for (size_t i = 0; i + 1 < crossings.size(); i += 2)
        add(crossings[i].first, {crossings[i].second, crossings[i + 1].second});
}

void RunSet::addCircle(const Circle &circle)
{
    for (int y = firstCentreFrom(circle.center.y - circle.radius);
         y < firstCentreFrom(circle.center.y + circle.radius); ++y) {
        const double down = y + 0.5 - circle.center.y;
        const double half = std::sqrt(std::max(0.0, circle.radius * circle.radius - down * down));
        // A pixel centre exactly on the circle's topmost point counts as inside, which matches how Sampler
        // treats a centre on an edge.
        const bool onTop = half == 0 && down < 0 && circle.center.x - 0.5 == std::floor(circle.center.x);
        add(y, {firstCentreFrom(circle.center.x - half),
                firstCentreFrom(circle.center.x + half) + (onTop ? 1 : 0)});
    }
}

qint64 RunSet::count() const
{
    qint64 pixels = 0;
    for (const QList<Run> &runs : m_rows) {
        for (const Run run : runs)
            pixels += run.end - run.begin;
    }
    return pixels;
}

void RunSet::add(int y, Run run)
{
    if (run.begin >= run.end)
        return;
    QList<Run> &runs = m_rows[y];
    const auto first = std::ranges::lower_bound(runs, run.begin, {}, &Run::end);
    const auto end = std::ranges::upper_bound(runs, run.end, {}, &Run::begin);
    if (first != end)
        run = {std::min(run.begin, first->begin), std::max(run.end, std::prev(end)->end)};
    runs.insert(runs.erase(first, end), run);
}

void RunSet::remove(int y, Run run)
{
    if (run.begin >= run.end || !m_rows.contains(y))
        return;
    for (const Run old : m_rows.take(y)) {
        add(y, {old.begin, std::min(old.end, run.begin)});
        add(y, {std::max(old.begin, run.end), old.end});
    }
}

void RunSet::paint(BitMask &mask, bool value, QPoint origin) const
{
    for (auto row = m_rows.begin(); row != m_rows.end(); ++row) {
        for (const Run run : *row)
            mask.fill(row.key() - origin.y(), {run.begin - origin.x(), run.end - origin.x()}, value);
    }
}

} // namespace hitlab
