// Chooses a shape for the art automatically. Specks and pinholes are removed first. Then each kind of shape
// is tried in turn, and the first that stays near the outline with few wrong pixels wins. If the art is
// neither round nor a box, its rough tops are straightened and its narrow gaps are filled before polygons are
// fitted.

#include "core/fit/fit_auto.h"

#include "core/fit/fit_polygons.h"
#include "core/fit/fit_primitive.h"
#include "core/fit/fit_score.h"
#include "core/fit/guides.h"
#include "core/fit/level.h"
#include "core/fit/surfaces.h"
#include "core/geometry/enclosing.h"
#include "core/mask/silhouette.h"

namespace hitlab {
namespace {

/// An island of pixels is removed as a speck if its area is under this share of the largest island's, and
/// also under `particleArea`.
constexpr double speckShare = 0.03;
/// A hole is filled as a pinhole if it is smaller than this share of the largest island of pixels.
constexpr double pinholeShare = 0.03;

/// A circle or capsule is accepted only if the art sticks out of it by at most `pixelSlack` pixels plus
/// `roundBulge` times the radius. For comparison, an octagon differs from a circle by 8%.
constexpr double pixelSlack = 0.9;
constexpr double roundBulge = 0.04;
/// How deep a dent in a round shape may be, as a share of its radius. A wheel rolls over treads and notches,
/// so they may be deeper than bulges.
constexpr double roundDent = 0.15;
constexpr double simpleWrongShare = 0.06;
/// A saw or a gear rolls on the tips of its teeth, so the gaps between the teeth may be deeper and larger.
constexpr double toothDent = 0.36;
constexpr double toothWrongShare = 0.25;
/// A saw with at least `fewestSawTeeth` deep teeth may leave more of its circle empty. With fewer, the art is
/// a cross or a star.
constexpr double sawWrongShare = 0.45;
constexpr int fewestSawTeeth = 6;
/// Art is treated as a gear or a saw only if its radius is at least this many pixels. In smaller art, the
/// allowance `pixelSlack` would let any blob pass as one.
constexpr double leastToothedRadius = 16;
/// Art still counts as a box if its worn corners and dents are no deeper than this share of its shorter side,
/// or than one pixel.
constexpr double boxDent = 0.1;
/// A box is accepted only if the art reaches each of its sides along this share of the side's length.
/// Otherwise the art would seem to hover when the box rests on the ground.
constexpr double boxContact = 0.6;
/// A convex hull is accepted if it adds at most this share to the art's area.
constexpr double hullExtraShare = 0.05;
/// A prop (a loose object, not terrain) may have `mostPropVertices` vertices, or `verticesForEachPart` for
/// each island if that is more. This limit is dropped if it would raise the share of wrong pixels by more
/// than `propWrongShare`.
constexpr int mostPropVertices = 16;
constexpr int verticesForEachPart = 6;
constexpr double propWrongShare = 0.15;
/// Art with more islands than this is treated as a sheet of particles. The vertex limit for props is not
/// applied to it, because that would be slow and would save few vertices.
constexpr size_t mostPropParts = 24;

/// Returns the total length of the polygons' edges that lie on the frame's border.
double contactLength(const std::vector<Shape> &shapes, const Cell &cell)
{
    double length = 0;
    for (const Shape &shape : shapes)
        forEachEdge(asPolygon(shape).outline,
                    [&](Vec2 a, Vec2 b) { length += cell.hasOnBorder(a, b) ? (b - a).length() : 0; });
    return length;
}

class ShapeChooser
{
public:
    ShapeChooser(const BitMask &mask, const Cell &cell, const FitOptions &options, bool isLevel)
        : m_mask(mask), m_cell(cell), m_options(options), m_loops(traceLoops(mask, Connectivity::Eight)),
          m_box(Box::of(IntRect::of(mask.size()))), m_isLevel(isLevel)
    {
    }

    std::optional<Shape> box() const
    {
        return m_options.vertices.value_or(4) >= 4 && isBox() ? std::optional<Shape>(m_box) : std::nullopt;
    }

    std::optional<Shape> simpleShape() const
    {
        if (box())
            return m_box;
        // Make the circle as tall as the art, so that the art neither hovers over the ground nor sinks into
        // it.
        const Vec2 middle = m_box.center();
        if (const double radius = m_box.height() / 2; isRound({middle, middle, radius}, true))
            return m_options.cover ? enclosing(FitShape::Circle) : Circle{middle, radius};

        const double radius = std::min(m_box.width(), m_box.height()) / 2;
        const Vec2 reach = middle - Vec2{radius, radius};
        if (const Capsule upright{middle - reach, middle + reach, radius}; isRound(upright, false))
            return m_options.cover ? enclosing(FitShape::Capsule) : upright;
        return tiltedCapsule();
    }

    /// True if a convex hull fits the art well. It is rejected for a tile, or if it would bridge gaps between
    /// the places where the art touches the frame's border.
    bool suitsHull() const
    {
        const double solid = signedArea(*m_loops.front().traced);
        const std::vector<Shape> hull{Polygon{enclose(m_mask).hull}};
        if (m_isLevel || m_options.tolerance || m_loops.size() > 1
            || contactLength(hull, m_cell) > contactLength({Polygon{*m_loops.front().traced}}, m_cell)
            || Guides(m_loops, {}, m_cell, Guides::Hold::Firm).hasSeams())
            return false;

        return static_cast<double>(scoreFit(m_mask, hull).extra) <= hullExtraShare * solid;
    }

private:
    Shape enclosing(FitShape kind) const { return fitPrimitive(m_mask, {.shape = kind, .cover = true}); }

    bool hasFewWrong(const Shape &shape, const BitMask &mask, double share) const
    {
        return scoreFit(mask, {&shape, 1}).wrongShare() <= (m_isLevel ? levelWrongShare : share);
    }

    /// True if the whole outline is at most `bulge` outside a shape and `dent` inside it. `depthOf` gives a
    /// point's depth in the shape, which is negative outside.
    template <typename Depth>
    bool staysNear(std::span<const Loop> loops, Depth depthOf, double bulge, double dent) const
    {
        const double allowed = m_options.tolerance.value_or(INT_MAX);
        bool near = true;
        for (const Loop &loop : loops) {
            forEachEdge(*loop.traced, [&](Vec2 from, Vec2 to) {
                for (const double depth : {depthOf(from), depthOf((from + to) / 2)})
                    near = near && -depth <= std::min(bulge, allowed) && depth <= std::min(dent, allowed);
            });
        }
        return near;
    }

    /// Counts the places where the outer outline dips more than `depth` into a shape.
    template <typename Depth>
    int dentsDeeperThan(double depth, Depth depthOf) const
    {
        int dents = 0;
        forEachEdge(*m_loops.front().traced, [&](Vec2 from, Vec2 to) {
            dents += depthOf(from) <= depth && depthOf(to) > depth ? 1 : 0;
        });
        return dents;
    }

    bool isBox() const
    {
        const double shorter = std::min(m_box.width(), m_box.height());
        const auto depthOf = [&](Vec2 p) {
            return std::min({p.x, p.y, m_box.right - p.x, m_box.bottom - p.y});
        };
        if (!staysNear(m_loops, depthOf, 0, std::max(1.0, boxDent * shorter))
            || !hasFewWrong(m_box, m_mask, simpleWrongShare + 1 / shorter / shorter))
            return false;

        bool sits = true;
        forEachEdge(m_box.corners(), [&](Vec2 from, Vec2 to) {
            const IntRect side = Box::between(from, to).grown(1).intersected(m_box).roundedOutward();
            const double length = (to - from).length();
            const double gaps = length - static_cast<double>(m_mask.cropped(side).count());
            // A side on the frame's border may join a neighbouring tile, so the art must fill that side
            // except for worn corners.
            const double mayMiss = m_cell.hasOnBorder(from, to) ? std::max(2.0, 2 * boxDent * shorter)
                                                                : (1 - boxContact) * length;
            const auto isNear = [&](Vec2 corner) {
                return (corner - from).length() <= m_options.tolerance.value_or(INT_MAX);
            };
            sits = sits && gaps <= mayMiss && std::ranges::any_of(*m_loops.front().traced, isNear);
        });
        return sits;
    }

    /// True if the circle or capsule matches the art. With `isWheel`, only the outer rim is compared, and
    /// holes are ignored.
    bool isRound(const Capsule &capsule, bool isWheel) const
    {
        const bool byRim = isWheel && !m_isLevel && !m_options.tolerance;
        const auto depthOf = [&](Vec2 point) {
            return capsule.radius - distanceToSegment(point, capsule.from, capsule.to);
        };
        const double bulge = pixelSlack + roundBulge * capsule.radius;
        const bool hasRoundTips =
            byRim && capsule.radius >= leastToothedRadius
            && staysNear(std::array{Loop::of(convexHull(*m_loops.front().traced))}, depthOf, bulge, bulge);
        if (!staysNear(std::span(m_loops).first(byRim ? 1 : m_loops.size()), depthOf, bulge,
                       pixelSlack + (hasRoundTips ? toothDent : roundDent) * capsule.radius))
            return false;
        BitMask filled = m_mask;
        if (const Shape rim = Polygon{*m_loops.front().traced}; byRim)
            RunSet::coveredBy({&rim, 1}).paint(filled, true);
        const bool isSaw =
            hasRoundTips && dentsDeeperThan(roundDent * capsule.radius, depthOf) >= fewestSawTeeth;
        const double share = isSaw ? sawWrongShare : hasRoundTips ? toothWrongShare : simpleWrongShare;
        return hasFewWrong(capsule, filled, share + 0.25 / capsule.radius);
    }

    std::optional<Shape> tiltedCapsule() const
    {
        // The enclosing capsule is too thick by about this many pixels. It contains the outer corners of the
        // pixels, which stick out beyond the curve that the artist meant.
        constexpr double pixelCorners = 0.5;
        if (m_loops.size() > 1 || Guides(m_loops, {}, m_cell, Guides::Hold::Firm).hasSeams())
            return std::nullopt;
        const Capsule around = std::get<Capsule>(enclosing(FitShape::Capsule));
        const Capsule tight{around.from, around.to, around.radius - pixelCorners};
        const Vec2 along = tight.to - tight.from;
        if (along.x * along.y == 0 || along.length() < tight.radius || !isRound(tight, false))
            return std::nullopt;
        return m_options.cover ? around : tight;
    }

    const BitMask &m_mask;
    Cell m_cell;
    FitOptions m_options;
    std::vector<Loop> m_loops;
    Box m_box;
    bool m_isLevel;
};

/// The mask with its pinholes filled. Specks are removed too, unless `cover` is set.
BitMask withoutBlemishes(BitMask mask, const std::vector<Loop> &loops, bool cover)
{
    double largest = 0;
    for (const Loop &loop : loops)
        largest = std::max(largest, signedArea(*loop.traced));
    for (const bool holes : {false, true}) {
        for (const Loop &loop : loops) {
            const double area = signedArea(*loop.traced);
            const bool isBlemish = holes ? area < 0 && -area < pinholeShare * largest
                                         : area > 0 && area < std::min(particleArea, speckShare * largest);
            if (const Shape shape = Polygon{*loop.traced}; isBlemish && (holes || !cover))
                RunSet::coveredBy({&shape, 1}).paint(mask, holes);
        }
    }
    return mask;
}

std::vector<Shape> boxOrPolygons(const BitMask &mask, const Cell &cell, const FitOptions &options,
                                 bool isLevel, const Progress &progress)
{
    const ShapeChooser chooser(mask, cell, options, isLevel);
    if (const std::optional<Shape> box = chooser.box())
        return {*box};

    const bool isHull = chooser.suitsHull();
    const auto fitWith = [&](std::optional<int> budget, Detail detail) -> std::vector<Shape> {
        const FitOptions chosen{isHull ? FitShape::Hull : FitShape::Polygon, budget, options.tolerance,
                                options.cover};
        if (isHull)
            return {fitHull(mask, cell, chosen, progress, detail)};
        const std::vector<Polygon> polygons = fitPolygons(mask, cell, chosen, progress, detail);
        return {polygons.begin(), polygons.end()};
    };
    std::vector<Shape> shapes = fitWith({}, isLevel ? Detail::Visible : Detail::Coarse);
    const int budget = options.vertices.value_or(INT_MAX);
    const int enough = std::max(mostPropVertices, verticesForEachPart * static_cast<int>(shapes.size()));
    if (!isLevel && !options.tolerance && shapes.size() <= mostPropParts && vertexCount(shapes) > enough
        && budget > enough) {
        std::vector<Shape> fewer = fitWith(enough, Detail::Coarse);
        if (fewer.size() == shapes.size() && contactLength(fewer, cell) == contactLength(shapes, cell)
            && scoreFit(mask, fewer).wrongShare() <= scoreFit(mask, shapes).wrongShare() + propWrongShare)
            return fewer;
    }
    return vertexCount(shapes) <= budget ? shapes : fitWith(budget, Detail::Visible);
}

/// Trims the mask to its solid pixels, calls `fit` on the trimmed mask, and moves the resulting shapes back
/// to the untrimmed coordinates.
template <typename Fit>
std::vector<Shape> fitTrimmed(const BitMask &mask, const Cell &cell, const Fit &fit)
{
    const IntRect solid = mask.bounds();
    const Vec2 corner = Vec2::of(solid.topLeft());
    std::vector<Shape> shapes = fit(mask.cropped(solid), Cell{cell.box.translated(-corner)});
    for (Shape &shape : shapes)
        shape = mapped(shape, Affine::translation(corner));
    return shapes;
}

BitMask flipped(const BitMask &mask, Qt::Orientation way)
{
    BitMask other(mask.size());
    for (int y = 0; y < mask.height(); ++y) {
        for (const Run run : mask.runs(y)) {
            if (way == Qt::Horizontal)
                other.fill(y, {mask.width() - run.end, mask.width() - run.begin});
            else
                other.fill(mask.height() - 1 - y, run);
        }
    }
    return other;
}

/// Simplifies the art as a level designer would, and then fits polygons to it. A rough top is straightened
/// and the base is flattened, unless the art has top-to-bottom symmetry.
std::vector<Shape> designedShapes(const BitMask &mask, const Cell &cell, const FitOptions &options,
                                  bool isLevel, const Progress &progress)
{
    const bool isUpright = flipped(mask, Qt::Vertical) != mask;
    BitMask plain = isUpright ? withStraightTops(mask) : mask;
    if (flipped(mask, Qt::Horizontal) == mask)
        plain.intersectWith(flipped(plain, Qt::Horizontal));
    const std::vector<Loop> loops = traceLoops(plain, Connectivity::Eight);
    // Fill narrow gaps only in loose objects (props). Ground that joins a neighbouring tile must keep its
    // outline.
    const bool isProp =
        !isLevel && loops.size() <= mostPropParts && !Guides(loops, {}, cell, Guides::Hold::Firm).hasSeams();
    if (isProp)
        plain = withoutSlits(plain);
    if (!isLevel)
        plain = withoutBlemishes(plain, traceLoops(plain, Connectivity::Eight), false);
    return fitTrimmed(plain.count() > 0 ? plain : mask, cell, [&](const BitMask &trimmed, const Cell &moved) {
        std::vector<Shape> shapes = boxOrPolygons(trimmed, moved, options, isLevel, progress);
        if (auto *polygon = shapes.size() == 1 ? std::get_if<Polygon>(&shapes.front()) : nullptr;
            polygon && isProp && isUpright) {
            const Polygon based = withFlatBase(*polygon, trimmed.size());
            if (vertexCount(based) <= options.vertices.value_or(INT_MAX))
                *polygon = based;
        }
        return shapes;
    });
}

} // namespace

std::vector<Shape> fitAuto(const BitMask &mask, const Cell &cell, const FitOptions &options,
                           const Progress &progress)
{
    const std::vector<Loop> loops = traceLoops(mask, Connectivity::Eight);
    const bool isLevel = looksLikeLevel(mask.size(), loops, cell);
    const BitMask clean = isLevel || options.tolerance ? mask : withoutBlemishes(mask, loops, options.cover);
    return fitTrimmed(clean, cell, [&](const BitMask &trimmed, const Cell &moved) -> std::vector<Shape> {
        if (const std::optional<Shape> simple = ShapeChooser(trimmed, moved, options, isLevel).simpleShape())
            return {*simple};
        return (options.cover || options.tolerance ? boxOrPolygons : designedShapes)(trimmed, moved, options,
                                                                                     isLevel, progress);
    });
}

} // namespace hitlab
