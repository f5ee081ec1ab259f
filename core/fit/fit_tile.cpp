#include "core/fit/fit_tile.h"
#include "core/mask/run_set.h"
#include <numeric>

namespace hitlab {

namespace {

/// A row or column of a tile counts as ground if at least this share of it is solid. Rows with only blades of
/// grass are sparser.
constexpr double groundShare = 0.6;

/// Returns how many pixels two surface heights may differ by and still count as the same, for a tile side of
/// this length.
int roughnessOf(int side)
{
    return std::max(1, qRound(side / 7.0));
}

qint64 solidIn(const BitMask &tile, const IntRect &rect)
{
    return tile.cropped(rect).count();
}

/// The art's box, without the sparse rows and columns at its edges.
IntRect denseBox(const BitMask &tile)
{
    IntRect box = tile.bounds();
    const auto shareIn = [&](const IntRect &line) {
        return static_cast<double>(solidIn(tile, line)) / static_cast<double>(line.area());
    };
    while (!box.isEmpty()) {
        const std::array shares{
            shareIn({box.x, box.y, box.width, 1}), shareIn({box.x, box.bottom() - 1, box.width, 1}),
            shareIn({box.x, box.y, 1, box.height}), shareIn({box.right() - 1, box.y, 1, box.height})};
        const auto sparsest = std::ranges::min_element(shares) - shares.begin();
        if (shares.at(sparsest) >= groundShare)
            break;
        box =
            IntRect::fromEdges(box.x + (sparsest == 2 ? 1 : 0), box.y + (sparsest == 0 ? 1 : 0),
                               box.right() - (sparsest == 3 ? 1 : 0), box.bottom() - (sparsest == 1 ? 1 : 0));
    }
    return box;
}

/// True if the art has an uneven top at this box, as with grass: the middle half of the box's top row has
/// gaps, or has solid pixels above it.
bool hasRoughTop(const BitMask &tile, const IntRect &box)
{
    const IntRect middle{box.x + box.width / 4, box.y, std::max(1, box.width / 2), 1};
    return solidIn(tile, middle) < middle.width || solidIn(tile, middle.translated({0, -1})) > 0;
}

/// True if the shape matches the tile. The tile is divided into a 4 x 4 grid of blocks, and in each block the
/// number of solid pixels is compared with the number that the shape covers. This ignores surface texture,
/// but detects a real step or slope. The four corner blocks must match more closely, because a step or slope
/// changes a corner of the tile, whereas a harmless notch in a side does not.
bool standsFor(const Shape &shape, const BitMask &tile)
{
    constexpr int blocks = 4;
    constexpr double mostInCorner = 0.55;
    constexpr double mostElsewhere = 0.85;
    constexpr double mostInAll = 0.16;
    BitMask covered(tile.size());
    RunSet::coveredBy({&shape, 1}).paint(covered, true);
    qint64 allWrong = 0;
    for (int index = 0; index < blocks * blocks; ++index) {
        const auto edge = [](int side, int place) { return side * place / blocks; };
        const IntRect block = IntRect::fromEdges(
            edge(tile.width(), index % blocks), edge(tile.height(), index / blocks),
            edge(tile.width(), index % blocks + 1), edge(tile.height(), index / blocks + 1));
        const qint64 wrong = std::abs(solidIn(tile, block) - solidIn(covered, block));
        allWrong += wrong;
        const bool isCorner = index % blocks % (blocks - 1) == 0 && index / blocks % (blocks - 1) == 0;
        if (static_cast<double>(wrong)
            > (isCorner ? mostInCorner : mostElsewhere) * static_cast<double>(block.area()))
            return false;
    }
    // Limit the allowed error by the shape's own area too. Otherwise a thin platform would pass with many
    // wrong pixels.
    const auto whole = static_cast<double>(std::min(IntRect::of(tile.size()).area(), 3 * covered.count()));
    return static_cast<double>(allWrong) <= mostInAll * whole;
}

/// Returns a box for the tile's art. A side that nearly reaches the tile's edge is snapped to that edge, so
/// that it joins the neighbouring tile.
IntRect joinedBox(const BitMask &tile, const TileFloors &floors)
{
    const IntRect dense = denseBox(tile);
    if (dense.isEmpty())
        return {};
    const IntRect art = tile.bounds();
    // Art that reaches the bottom and one side of the tile is treated as a wall. Wall tiles are stacked, so
    // their sides are snapped to the tile's border whenever they are near it.
    const bool isWall = art.bottom() == tile.height() && (art.x == 0 || art.right() == tile.width());
    const auto joined = [isWall](int edge, int reach, int border, int side) {
        return (isWall || reach == border) && std::abs(edge - border) <= roughnessOf(side) ? border : edge;
    };
    const int top = hasRoughTop(tile, dense) ? floors.floorNear(dense.y, tile.height()) : dense.y;
    return IntRect::fromEdges(joined(dense.x, art.x, 0, tile.width()), std::min(top, dense.bottom() - 1),
                              joined(dense.right(), art.right(), tile.width(), tile.width()),
                              joined(dense.bottom(), art.bottom(), tile.height(), tile.height()));
}

struct Line {
    double start = 0;
    double slope = 0;
};

/// Fits a least-squares line to the tile's top surface. It uses only the columns in which the surface lies
/// strictly between `top` and the tile's bottom edge.
std::optional<Line> lineThrough(const std::vector<int> &depths, int top, int height)
{
    Ring points;
    for (size_t x = 0; x < depths.size(); ++x) {
        if (depths[x] > top && depths[x] < height)
            points.push_back({static_cast<double>(x) + 0.5, static_cast<double>(depths[x])});
    }
    if (points.size() < 3)
        return std::nullopt;
    const Vec2 mean =
        std::accumulate(points.begin(), points.end(), Vec2{}) / static_cast<double>(points.size());
    Vec2 sums;
    for (const Vec2 point : points)
        sums = sums + (point - mean) * (point.x - mean.x);
    // Artists draw slopes to meet the tile grid, so snap the measured slope to a common ratio if one is near.
    const double measured = sums.y / sums.x;
    const double unit = std::copysign(height / static_cast<double>(depths.size()), measured);
    constexpr std::array ratios{0.25, 1 / 3.0, 0.5, 1.0, 2.0, 3.0};
    const double usual = unit * std::ranges::min(ratios, {}, [&](double one) {
                             return std::max(one * unit / measured, measured / (one * unit));
                         });
    const double slope = std::abs(usual / measured - 1) < 0.18 ? usual : measured;
    // A nearly flat line is a rough floor, not a slope, so reject it. Also reject a very steep line, which is
    // a rough wall, unless the tile is a thin wedge.
    const bool isWall = std::abs(slope) > 3 * std::abs(unit) && std::ranges::count(depths, top) > 0;
    return std::abs(slope) < 0.2 || isWall ? std::nullopt
                                           : std::optional(Line{mean.y - slope * mean.x, slope});
}

/// Fits a slope that stands on the tile's bottom edge. With `hasFlatTop`, the slope levels off at the top.
std::optional<Polygon> slopeOf(const BitMask &tile, const TileFloors &floors, bool hasFlatTop)
{
    const int width = tile.width();
    const int height = tile.height();
    std::vector<int> depths(width, height);
    for (int y = 0; y < height; ++y) {
        for (const Run run : tile.runs(y))
            std::for_each(depths.begin() + run.begin, depths.begin() + run.end, [](int &depth) { --depth; });
    }
    const int highest = std::ranges::min(depths);
    const std::optional<Line> line =
        lineThrough(depths, hasFlatTop ? highest + roughnessOf(height) / 2 : 0, height);
    if (!line)
        return std::nullopt;
    // Snaps the y of a slope's end so that it meets the neighbouring tiles: either to a floor height that the
    // sheet's tiles share, or to a multiple of half the tile's height. An end above or below this tile snaps
    // to the same heights in the tile there.
    const auto joined = [&](double depth) {
        const double base = std::floor((depth + roughnessOf(height) / 2.0) / height) * height;
        const int inCell = qRound(depth - base);
        const double even = std::round(2 * depth / height) * height / 2;
        const int floor = floors.floorNear(inCell, height);
        return floor != inCell && std::abs(depth - even) > 1                        ? base + floor
               : std::abs(depth - even) <= std::max(1.0, roughnessOf(height) / 2.0) ? std::round(even)
                                                                                    : std::round(depth);
    };
    const Vec2 from{0, joined(line->start)};
    const Vec2 to{1.0 * width, joined(line->start + line->slope * width)};
    const double top = hasFlatTop ? floors.floorNear(highest, height) : 0;
    if (from.y == to.y)
        return std::nullopt;
    const auto at = [&](double x) {
        return Vec2{x, std::clamp(from.y + (to.y - from.y) * x / width, top, 1.0 * height)};
    };
    const auto meeting = [&](double y) {
        return std::clamp(std::round((y - from.y) / (to.y - from.y) * width), 0.0, 1.0 * width);
    };
    const auto [left, right] = std::minmax({meeting(top), meeting(height)});
    const bool rises = to.y < from.y;
    const Vec2 low{rises ? left : right, at(rises ? 0 : width).y};
    const Vec2 high{rises ? right : left, at(rises ? width : 0).y};
    const double wall = rises ? width : 0;
    Ring ring =
        withoutStraightCorners({low, high, {wall, high.y}, {wall, 1.0 * height}, {low.x, 1.0 * height}});
    wind(ring, true);
    return ring.size() >= 3 && left < right ? std::optional(Polygon{ring}) : std::nullopt;
}

BitMask upsideDown(const BitMask &tile)
{
    BitMask turned(tile.size());
    for (int y = 0; y < tile.height(); ++y)
        std::copy_n(tile.row(y), tile.wordsPerRow(), turned.row(tile.height() - 1 - y));
    return turned;
}

qint64 wrongPixels(const Shape &shape, const BitMask &tile)
{
    BitMask covered(tile.size());
    RunSet::coveredBy({&shape, 1}).paint(covered, true);
    const qint64 both = covered.count() + tile.count();
    return both - 2 * covered.intersectWith(tile);
}

/// True if the tile is only decoration, such as tufts on the tile below or crumbs that hang from the tile
/// above.
bool isFringe(const BitMask &tile)
{
    const IntRect art = tile.bounds();
    const bool isAtEdge = art.bottom() == tile.height() || art.y == 0;
    return tile.count() * 40 < IntRect::of(tile.size()).area()
           || (isAtEdge && art.height * 3 <= tile.height()
               && static_cast<double>(tile.count()) < 0.5 * static_cast<double>(art.area()));
}

/// True for a pillar or pedestal whose top is much wider than its shaft. A box around the shaft would lose
/// the surface that a player stands on.
bool hasWideTop(const BitMask &tile)
{
    const IntRect art = tile.bounds();
    const IntRect shaft = denseBox(tile);
    const int band = std::max(1, tile.height() / 10);
    return shaft.height > shaft.width
           && 4 * solidIn(tile, {art.x, art.y, art.width, band}) > qint64{5} * shaft.width * band;
}

std::optional<std::vector<Shape>> simplestShape(const BitMask &tile, const TileFloors &floors)
{
    // A slope must fit clearly better than a box, and a slope with a flat top clearly better than a plain
    // slope.
    const qint64 margin = IntRect::of(tile.size()).area() / 40;
    const IntRect art = tile.bounds();
    const bool joins = art.x == 0 || art.right() == tile.width();
    std::optional<Shape> best;
    qint64 fewest = std::numeric_limits<qint64>::max();
    const auto offer = [&](const Shape &shape, qint64 cost) {
        if (const qint64 wrong = wrongPixels(shape, tile) + cost; wrong < fewest && standsFor(shape, tile))
            std::tie(best, fewest) = std::pair(shape, wrong);
    };
    if (art.isEmpty())
        return std::vector<Shape>();
    if (const IntRect box = joinedBox(tile, floors);
        !box.isEmpty() && (joins || art.height == tile.height()) && !isFringe(tile))
        offer(Box::of(box), 0);
    for (const bool hasFlatTop : {false, true}) {
        const qint64 cost = std::min(margin, tile.count() / 10) * (hasFlatTop ? 2 : 1);
        if (const std::optional<Polygon> floor =
                joins && fewest > 0 ? slopeOf(tile, floors, hasFlatTop) : std::nullopt)
            offer(*floor, cost);
        if (const std::optional<Polygon> ceiling =
                joins && fewest > 0 ? slopeOf(upsideDown(tile), {}, hasFlatTop) : std::nullopt)
            offer(mapped(*ceiling, {1, 0, 0, -1, 0, 1.0 * tile.height()}), cost);
    }
    if (best)
        return std::vector{*best};
    return isFringe(tile) ? std::optional(std::vector<Shape>()) : std::nullopt;
}

/// Removes thin parts such as struts, vines and rails. A pixel stays only if it lies in a solid square a
/// quarter of the tile wide.
BitMask withoutThinParts(const BitMask &tile)
{
    const int side = std::max(2, std::min(tile.width(), tile.height()) / 4);
    BitMask thick(tile.size());
    for (int y = 0; y + side <= tile.height(); ++y) {
        BitMask columns = tile.cropped({0, y, tile.width(), 1});
        for (int below = 1; below < side; ++below)
            columns.intersectWith(tile.cropped({0, y + below, tile.width(), 1}));
        for (const Run run : columns.runs(0)) {
            for (int row = y; run.end - run.begin >= side && row < y + side; ++row)
                thick.fill(row, run);
        }
    }
    return thick;
}

} // namespace

void TileFloors::add(const BitMask &tile)
{
    const IntRect box = denseBox(tile);
    if (box.width * 4 >= tile.width() * 3 && tile.count() < IntRect::of(tile.size()).area()
        && standsFor(Box::of(box), tile) && (box.y > 0 || hasRoughTop(tile, box)))
        m_floors.push_back({box.y, tile.height(), tile.bounds().y == 0});
}

int TileFloors::floorNear(int depth, int cellHeight) const
{
    std::vector<Floor> floors;
    std::ranges::copy_if(m_floors, std::back_inserter(floors),
                         [&](const Floor &one) { return one.cellHeight == cellHeight; });
    std::ranges::sort(floors, {}, &Floor::depth);
    const int roughness = roughnessOf(cellHeight);
    std::optional<int> nearest;
    for (auto first = floors.begin(); first != floors.end();) {
        const auto end = std::find_if(first, floors.end(),
                                      [&](const Floor &one) { return one.depth > first->depth + roughness; });
        const int median = first[(end - first) / 2].depth;
        const int shared =
            median <= roughness && std::any_of(first, end, std::mem_fn(&Floor::touchesTop)) ? 0 : median;
        if (depth >= first->depth && depth <= std::prev(end)->depth)
            return shared;
        if (std::abs(shared - depth) <= roughness
            && std::abs(shared - depth) < std::abs(nearest.value_or(-cellHeight) - depth))
            nearest = shared;
        first = end;
    }
    return nearest.value_or(depth);
}

std::optional<std::vector<Shape>> fitTile(const BitMask &tile, const TileFloors &floors)
{
    if (!isFringe(tile) && hasWideTop(tile))
        return std::nullopt;
    if (std::optional<std::vector<Shape>> shapes = simplestShape(tile, floors))
        return shapes;
    const BitMask ground = withoutThinParts(tile);
    const std::optional<std::vector<Shape>> shapes =
        2 * ground.count() > tile.count() ? simplestShape(ground, floors) : std::nullopt;
    return shapes && !shapes->empty() ? shapes : std::nullopt;
}

Box flatTopOf(const BitMask &tile, const TileFloors &floors)
{
    return {0, 1.0 * joinedBox(tile, floors).y, 1.0 * tile.width(), 1.0 * tile.height()};
}

} // namespace hitlab
