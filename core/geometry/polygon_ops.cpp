#include "core/geometry/polygon_ops.h"

#include <memory>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

namespace hitlab {
namespace {

class Geos
{
public:
    struct Destroy {
        GEOSContextHandle_t context;
        void operator()(GEOSGeometry *geometry) const { GEOSGeom_destroy_r(context, geometry); }
    };
    using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

    GEOSContextHandle_t context() const { return m_context.get(); }
    Geometry own(GEOSGeometry *geometry) const { return {geometry, {context()}}; }

    /// Converts the polygon to a GEOS geometry. Each ring must have at least three points.
    Geometry geometryOf(const Polygon &polygon) const
    {
        std::vector<GEOSGeometry *> rings;
        for (size_t i = 0; i < polygon.ringCount(); ++i) {
            const Ring &ring = polygon.ring(i);
            const auto count = static_cast<unsigned>(ring.size());
            GEOSCoordSequence *points = GEOSCoordSeq_create_r(context(), count + 1, 2);
            for (unsigned j = 0; j <= count; ++j)
                GEOSCoordSeq_setXY_r(context(), points, j, ring[j % count].x, ring[j % count].y);
            rings.push_back(GEOSGeom_createLinearRing_r(context(), points));
        }
        return own(GEOSGeom_createPolygon_r(context(), rings.front(), rings.data() + 1,
                                            static_cast<unsigned>(polygon.holes.size())));
    }

    Polygon polygonOf(const GEOSGeometry *geometry) const
    {
        Polygon polygon{ringOf(GEOSGetExteriorRing_r(context(), geometry), true)};
        for (int i = 0; i < GEOSGetNumInteriorRings_r(context(), geometry); ++i)
            polygon.holes.push_back(ringOf(GEOSGetInteriorRingN_r(context(), geometry, i), false));
        return polygon;
    }

    /// Appends the geometry's polygons to `polygons`, and skips its lines and points.
    void collectPolygons(const GEOSGeometry *geometry, std::vector<Polygon> &polygons) const
    {
        if (!geometry || GEOSisEmpty_r(context(), geometry) != 0)
            return;
        const int type = GEOSGeomTypeId_r(context(), geometry);
        if (type == GEOS_POLYGON)
            polygons.push_back(polygonOf(geometry));
        if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
            for (int i = 0; i < GEOSGetNumGeometries_r(context(), geometry); ++i)
                collectPolygons(GEOSGetGeometryN_r(context(), geometry, i), polygons);
        }
    }

private:
    Ring ringOf(const GEOSGeometry *geometry, bool clockwise) const
    {
        const GEOSCoordSequence *points = GEOSGeom_getCoordSeq_r(context(), geometry);
        unsigned count = 0;
        GEOSCoordSeq_getSize_r(context(), points, &count);
        Ring ring(count - 1);
        for (unsigned i = 0; i + 1 < count; ++i)
            GEOSCoordSeq_getXY_r(context(), points, i, &ring[i].x, &ring[i].y);
        wind(ring, clockwise);
        return ring;
    }

    std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> m_context{GEOS_init_r(), GEOS_finish_r};
};

/// Joins each line of touching boxes into one long box. `start` and `end` select the box edges along the
/// line, and `side` and `otherSide` those across it. With fewer boxes, the GEOS library merges a map's cells
/// many times faster.
void joinBoxes(std::vector<Box> &boxes, double Box::*start, double Box::*end, double Box::*side,
               double Box::*otherSide)
{
    std::ranges::sort(boxes, {},
                      [&](const Box &box) { return std::tuple(box.*side, box.*otherSide, box.*start); });
    std::vector<Box> joined;
    for (const Box &box : boxes) {
        if (!joined.empty() && joined.back().*side == box.*side && joined.back().*otherSide == box.*otherSide
            && box.*start <= joined.back().*end)
            joined.back().*end = std::max(joined.back().*end, box.*end);
        else
            joined.push_back(box);
    }
    boxes = std::move(joined);
}

std::vector<Shape> grownPolygon(const Polygon &polygon, double distance)
{
    constexpr double longestMitre = 3;
    const Geos geos;
    const Geos::Geometry result =
        geos.own(GEOSBufferWithStyle_r(geos.context(), geos.geometryOf(polygon).get(), distance, 1,
                                       GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, longestMitre));
    std::vector<Polygon> parts;
    geos.collectPolygons(result.get(), parts);
    return {parts.begin(), parts.end()};
}

} // namespace

std::optional<Vec2> findFlaw(const Polygon &polygon)
{
    const Geos geos;
    char *reason = nullptr;
    GEOSGeometry *location = nullptr;
    const bool valid =
        GEOSisValidDetail_r(geos.context(), geos.geometryOf(polygon).get(), 0, &reason, &location) == 1;
    GEOSFree_r(geos.context(), reason);
    const Geos::Geometry owned = geos.own(location);
    if (valid)
        return std::nullopt;
    Vec2 place = polygon.outline.front();
    if (location) {
        GEOSGeomGetX_r(geos.context(), location, &place.x);
        GEOSGeomGetY_r(geos.context(), location, &place.y);
    }
    return place;
}

std::vector<Polygon> validParts(const Polygon &polygon)
{
    const Geos geos;
    const Geos::Geometry geometry = geos.geometryOf(polygon);
    if (GEOSisValid_r(geos.context(), geometry.get()) == 1)
        return {polygon};
    std::vector<Polygon> parts;
    geos.collectPolygons(geos.own(GEOSMakeValid_r(geos.context(), geometry.get())).get(), parts);
    return parts;
}

std::vector<Polygon> mergedOutlines(std::span<const Shape> shapes, int roundSides)
{
    const Geos geos;
    std::vector<GEOSGeometry *> parts;
    std::vector<Box> boxes;
    for (const Shape &shape : shapes) {
        Polygon polygon = asPolygon(shape, roundSides);
        for (size_t i = 0; i < polygon.ringCount(); ++i)
            std::ranges::transform(polygon.ring(i), polygon.ring(i).begin(),
                                   [](Vec2 point) { return (point * 64).rounded() / 64; });
        const Box bounds = Box::around(polygon.outline);
        if (polygon.holes.empty() && polygon.outline.size() == 4
            && std::abs(signedArea(polygon.outline)) == bounds.width() * bounds.height()) {
            boxes.push_back(bounds);
        } else if (Geos::Geometry own = geos.geometryOf(polygon);
                   GEOSisValid_r(geos.context(), own.get()) == 1) {
            parts.push_back(own.release());
        } else {
            for (const Polygon &part : validParts(polygon))
                parts.push_back(geos.geometryOf(part).release());
        }
    }
    std::erase_if(boxes, [](const Box &box) { return box.isEmpty(); });
    joinBoxes(boxes, &Box::left, &Box::right, &Box::top, &Box::bottom);
    joinBoxes(boxes, &Box::top, &Box::bottom, &Box::left, &Box::right);
    for (const Box &box : boxes)
        parts.push_back(geos.geometryOf({box.corners()}).release());

    const Geos::Geometry all = geos.own(GEOSGeom_createCollection_r(
        geos.context(), GEOS_GEOMETRYCOLLECTION, parts.data(), static_cast<unsigned>(parts.size())));
    std::vector<Polygon> merged;
    geos.collectPolygons(geos.own(GEOSUnaryUnion_r(geos.context(), all.get())).get(), merged);
    for (Polygon &polygon : merged) {
        for (size_t i = 0; i < polygon.ringCount(); ++i) {
            if (Ring kept = withoutStraightCorners(polygon.ring(i)); kept.size() >= 3)
                polygon.ring(i) = std::move(kept);
        }
    }
    std::ranges::stable_sort(merged, {}, [](const Polygon &polygon) {
        const Box bounds = Box::around(polygon.outline);
        return std::pair(bounds.top, bounds.left);
    });
    return merged;
}

std::vector<Polygon> commonParts(std::span<const Shape> one, std::span<const Shape> other)
{
    const Geos geos;
    const std::vector<Polygon> others = mergedOutlines(other);
    std::vector<Polygon> parts;
    for (const Polygon &first : mergedOutlines(one)) {
        for (const Polygon &second : others)
            geos.collectPolygons(geos.own(GEOSIntersection_r(geos.context(), geos.geometryOf(first).get(),
                                                             geos.geometryOf(second).get()))
                                     .get(),
                                 parts);
    }
    return mergedOutlines(std::vector<Shape>(parts.begin(), parts.end()));
}

std::vector<Shape> grown(const Shape &shape, double distance)
{
    if (const auto *polygon = std::get_if<Polygon>(&shape))
        return grownPolygon(*polygon, distance);
    OrientedBox placement = placementOf(shape);
    placement.size = placement.size + Vec2{distance, distance} * 2;
    if (std::min(placement.size.x, placement.size.y) <= 0)
        return {};
    return {placedIn(shape, placement)};
}

} // namespace hitlab
