#include "core/export/engine_shapes.h"

#include "core/base/text.h"
#include "core/export/float_limits.h"
#include "core/geometry/polygon_ops.h"
#include "core/mask/run_set.h"
#include "core/split/split.h"

namespace hitlab {

namespace {

template <typename Wanted>
std::vector<Wanted> partsOfType(const std::vector<Shape> &parts)
{
    std::vector<Wanted> found;
    for (const Shape &part : parts) {
        if (const auto *one = std::get_if<Wanted>(&part))
            found.push_back(*one);
    }
    return found;
}

/// The minimum length of a chain's edge, in metres. Box2D aborts if an edge is no longer than its linear slop
/// (its collision tolerance), which is 0.005.
constexpr double shortestChainEdge = 0.011;

Ring withVerticesApart(const Ring &ring, double spacing)
{
    Ring apart;
    for (const Vec2 point : ring) {
        if (apart.empty() || (point - apart.back()).length() >= spacing)
            apart.push_back(point);
    }
    while (apart.size() > 1 && (apart.back() - apart.front()).length() < spacing)
        apart.pop_back();
    return apart;
}

/// Replaces the tip of each concave corner that is sharper than a right angle with a short edge, `width`
/// long. This works around Box2D 2.3 (used by LÖVE 11), which lets a body fall through a chain's edge when
/// the body is behind the line of the next edge, as beside a crack or under an overhang. The solid side must
/// be on the right when walking along the ring.
Ring withBluntHollows(const Ring &ring, double width)
{
    Ring blunt;
    for (size_t index = 0; index < ring.size(); ++index) {
        const Vec2 tip = ring[index];
        const Vec2 back = ring[(index + ring.size() - 1) % ring.size()] - tip;
        const Vec2 on = ring[(index + 1) % ring.size()] - tip;
        if (cross(back, on) <= 0 || dot(back, on) <= 0) {
            blunt.push_back(tip);
            continue;
        }
        const double shorter = std::min(back.length(), on.length());
        const double depth = width / (back.normalized() - on.normalized()).length();
        // A crack that is narrower than `width` everywhere is filled completely.
        if (depth > shorter - width)
            blunt.push_back(tip + (back.length() > on.length() ? back : on).normalized() * shorter);
        else
            blunt.insert(blunt.end(), {tip + back.normalized() * depth, tip + on.normalized() * depth});
    }
    return blunt;
}

bool followsTheGrid(const Polygon &polygon)
{
    bool follows = true;
    for (size_t i = 0; i < polygon.ringCount(); ++i)
        forEachEdge(polygon.ring(i),
                    [&](Vec2 from, Vec2 to) { follows = follows && (from.x == to.x || from.y == to.y); });
    return follows;
}

class ShapeTranslator
{
public:
    ShapeTranslator(const Hitbox &hitbox, Vec2 pivot, const ShapeRules &rules, double pixelsPerMeter)
        : m_hitbox(hitbox), m_pivot(pivot), m_rules(rules), m_pixelsPerMeter(pixelsPerMeter)
    {
        // Make the engine's limits slightly stricter, because engines round coordinates to 32-bit floats.
        const Box box = boundsOf(hitbox.shape);
        const double room =
            1e-3 + 1e-6 * std::max(std::max(-box.left, box.right), std::max(-box.top, box.bottom));
        m_limits = {1.01 * rules.weldDistance * pixelsPerMeter + room,
                    1.01 * rules.flatDistance * pixelsPerMeter + room};
    }

    void translateInto(EngineFrame &frame)
    {
        const bool isOpen = m_rules.polygons == ShapeRules::Polygons::Chains && addOpenChain();
        const Status added = isOpen ? Success{} : add(m_hitbox.shape);
        const QString subject = Tr::tr("hitbox '%1'").arg(m_hitbox.name);
        if (!added)
            frame.refusals.append(added.error().about(subject).message);
        else if (m_parts.empty() && m_chains.empty())
            m_warnings.append(Tr::tr("it has no area, and is left out"));
        for (const QString &warning : std::as_const(m_warnings))
            frame.warnings.append(Error{warning}.about(subject).message);
        if (!m_parts.empty() || !m_chains.empty())
            frame.hitboxes.push_back(
                {.hitbox = m_hitbox, .parts = m_parts, .chains = m_chains, .isOpen = isOpen});
    }

private:
    Status add(const Shape &shape)
    {
        if (const std::optional<Capsule> round = asCapsule(shape))
            return addRound(*round);
        if (m_rules.hasBoxes && !std::holds_alternative<Polygon>(shape)) {
            m_parts.push_back(shape);
            return Success{};
        }
        const Polygon polygon = asPolygon(shape);
        const std::vector<Polygon> valid = validParts(polygon);
        if (!valid.empty() && valid.front() != polygon)
            m_warnings.append(Tr::tr("its outlines cross, so it is written as the parts that they enclose"));
        for (const Polygon &part : valid) {
            if (const Status added = addPolygon(part); !added)
                return added.error();
        }
        return Success{};
    }

    Status addRound(const Capsule &capsule)
    {
        if (capsule.from == capsule.to) {
            m_parts.emplace_back(Circle{capsule.from, capsule.radius});
            return Success{};
        }
        if (m_rules.capsules == ShapeRules::Capsules::Native) {
            m_parts.emplace_back(capsule);
            return Success{};
        }
        if (m_rules.capsules == ShapeRules::Capsules::AsPolygon) {
            m_warnings.append(Tr::tr("the format has no capsules, so it is approximated by a polygon"));
            return addPolygon(asPolygon(capsule, sidesFor(capsule.radius)));
        }
        m_warnings.append(
            Tr::tr("the format has no capsules, so it is approximated by a box and two circles"));
        m_parts.emplace_back(Circle{capsule.from, capsule.radius});
        m_parts.emplace_back(Circle{capsule.to, capsule.radius});
        // Skip the capsule's middle box if it is too short for the engine. The two circles already cover it.
        if ((capsule.to - capsule.from).length() < std::min(1.5 * m_limits.spacing, capsule.radius / 2))
            return Success{};
        const Vec2 side = (capsule.to - capsule.from).normalized().perpendicular() * capsule.radius;
        return addPolygon({{capsule.from - side, capsule.to - side, capsule.to + side, capsule.from + side}});
    }

    Status addPolygon(const Polygon &polygon)
    {
        if (m_rules.polygons == ShapeRules::Polygons::WithHoles) {
            m_parts.emplace_back(polygon);
            return Success{};
        }
        if (m_rules.polygons == ShapeRules::Polygons::Chains) {
            for (size_t i = 0; i < polygon.ringCount(); ++i)
                addChain(polygon.ring(i), i == 0);
            return Success{};
        }
        const bool isConvex =
            m_rules.polygons == ShapeRules::Polygons::Convex
            || (m_rules.polygons == ShapeRules::Polygons::OneRingUnlessOnTheGrid && followsTheGrid(polygon));
        const Result<std::vector<Ring>> rings =
            isConvex ? splitConvex(polygon, m_limits) : splitAtHoles(polygon);
        if (!rings)
            return rings.error();
        if (isConvex)
            return addPieces(*rings);
        for (const Ring &ring : *rings)
            m_parts.emplace_back(Polygon{ring});
        return Success{};
    }

    /// Adds the hitbox's line as an open chain. Returns false if the hitbox is not a line, or is too short
    /// for a chain.
    bool addOpenChain()
    {
        Ring chain = withVerticesApart(m_hitbox.line,
                                       std::max(m_limits.spacing, shortestChainEdge * m_pixelsPerMeter));
        if (chain.size() < 2)
            return false;
        if (chain.back().x < chain.front().x)
            std::ranges::reverse(chain);
        m_chains.push_back(chain);
        return true;
    }

    void addChain(Ring ring, bool isOutline)
    {
        wind(ring, isOutline);
        const double spacing = std::max(m_limits.spacing, shortestChainEdge * m_pixelsPerMeter);
        Ring chain = withVerticesApart(ring, spacing);
        if (chain.size() < ring.size())
            m_warnings.append(Tr::tr("vertices of its chain that are too close for the engine are joined"));
        // Repeat, because blunting one concave corner can create another.
        for (int round = 0; round < 4 && chain.size() >= 3; ++round)
            chain = withVerticesApart(withBluntHollows(chain, 1.1 * spacing), spacing);
        if (chain.size() < 3)
            return;
        // A chain loop in Box2D 3 needs at least four points.
        if (chain.size() == 3) {
            const auto lengthAt = [&](size_t edge) { return (chain[(edge + 1) % 3] - chain[edge]).length(); };
            const size_t longest = std::ranges::max(std::array<size_t, 3>{0, 1, 2}, {}, lengthAt);
            chain.insert(chain.begin() + static_cast<std::ptrdiff_t>(longest) + 1,
                         (chain[longest] + chain[(longest + 1) % 3]) / 2);
        }
        m_chains.push_back(chain);
    }

    /// Grows the piece slightly if its area would round to zero in 32-bit floats, as happens to small pieces
    /// far from the pivot. Fails if that is not enough.
    Status keepAreaInFloats(Shape &piece) const
    {
        for (const double growth : {0.0, 0.2, 0.45}) {
            const std::vector<Shape> tried = growth == 0 ? std::vector{piece} : grown(piece, growth);
            const Ring ring = tried.size() == 1 ? asPolygon(tried.front()).outline : Ring();
            if (!ring.empty() && ring.size() <= mostPieceVertices
                && hasAreaInFloats(ring, m_pivot, m_pixelsPerMeter)) {
                piece = tried.front();
                return Success{};
            }
        }
        const Vec2 place = boundsOf(piece).center();
        return Error{Tr::tr("its piece at %1 is too small for its distance from the pivot: the engine's "
                            "32-bit sums would give it no area. Remove it, or move the pivot nearer")
                         .arg(pointText(place.x, place.y))};
    }

    Status addPieces(const std::vector<Ring> &pieces)
    {
        Status status = Success{};
        std::vector<Shape> before;
        std::vector<Shape> after;
        for (const Ring &piece : pieces) {
            before.emplace_back(Polygon{piece});
            if (countFlaws(piece, m_limits) == 0) {
                after.push_back(before.back());
                continue;
            }
            if (pieces.size() > 1 && thicknessOf(piece) < 0.25
                && RunSet::coveredBy({&before.back(), 1}).isEmpty())
                continue;
            const std::optional<Ring> mended = mendPiece(piece, m_limits);
            after.emplace_back(Polygon{mended.value_or(piece)});
            if (!mended && status)
                status = limitError(piece);
        }
        for (Shape &piece : after) {
            if (status && m_rules.sumsInFloats)
                status = keepAreaInFloats(piece);
        }
        if (status && after != before && RunSet::coveredBy(before) != RunSet::coveredBy(after))
            m_warnings.append(Tr::tr("detail that is too fine for the engine is moved by less than a pixel"));
        m_parts.insert(m_parts.end(), after.begin(), after.end());
        return status;
    }

    Error limitError(const Ring &piece) const
    {
        const Vec2 place = Box::around(piece).center();
        const QString limit =
            m_rules.flatDistance > 0
                ? Tr::tr("%1 m between vertices and %2 m of thickness")
                      .arg(numberText(m_rules.weldDistance, 4), numberText(m_rules.flatDistance, 4))
                : Tr::tr("%1 m between vertices").arg(numberText(m_rules.weldDistance, 4));
        return {
            Tr::tr("its piece at %1 is under the engine's limit of %2, and at %3 pixels per metre %4 m is "
                   "%5 px; use fewer pixels per metre, or a simpler or larger shape")
                .arg(pointText(place.x, place.y), limit, numberText(m_pixelsPerMeter),
                     numberText(m_rules.weldDistance, 4),
                     numberText(m_rules.weldDistance * m_pixelsPerMeter))};
    }

    const Hitbox &m_hitbox;
    Vec2 m_pivot;
    const ShapeRules &m_rules;
    double m_pixelsPerMeter;
    PieceLimits m_limits;
    std::vector<Shape> m_parts;
    std::vector<Ring> m_chains;
    QStringList m_warnings;
};

} // namespace

std::vector<Ring> EngineHitbox::rings() const
{
    std::vector<Ring> outlines;
    for (const Polygon &polygon : partsOfType<Polygon>(parts))
        outlines.push_back(polygon.outline);
    return outlines;
}

std::vector<Circle> EngineHitbox::circles() const
{
    return partsOfType<Circle>(parts);
}

int sidesFor(double radius)
{
    return std::clamp(2 * static_cast<int>(std::ceil(2.25 * std::sqrt(radius))), 8, 128);
}

EngineFrame shapesForEngine(const Frame &frame, const KindTable &kinds, const ShapeRules &rules,
                            double pixelsPerMeter)
{
    EngineFrame shapes;
    for (const Hitbox &hitbox : frame.hitboxes) {
        ShapeRules own = rules;
        if (own.polygons == ShapeRules::Polygons::Chains && isSensor(hitbox, kinds))
            own.polygons = ShapeRules::Polygons::Convex;
        ShapeTranslator(hitbox, frame.pivot(), own, pixelsPerMeter).translateInto(shapes);
        for (const auto &[name, value] : hitbox.properties.asKeyValueRange()) {
            if (const Status valid = checkPhysicsProperty(name, value); !valid)
                shapes.warnings += Tr::tr("hitbox '%1': %2, so it has no effect on the physics")
                                       .arg(hitbox.name, valid.error().message);
        }
    }
    std::vector<Shape> parts;
    for (EngineHitbox &one : shapes.hitboxes) {
        one.isSensor = isSensor(one.hitbox, kinds);
        one.physics = Physics::of(one.hitbox.properties);
        CollisionFilter usual = filterOfKind(one.hitbox.kind, kinds);
        usual.mask |= one.isSensor ? 0 : frame.extraMask;
        one.filter = one.physics.over(usual);
        parts.insert(parts.end(), one.parts.begin(), one.parts.end());
    }
    const bool isStatic = bodyTypeOf(frame, kinds) == BodyType::Static;
    if (rules.sumsInFloats && !isStatic && !hasInertiaInFloats(parts, frame.pivot()))
        shapes.refusals +=
            Tr::tr("its shapes are too small for their distance from the pivot: the engine's 32-bit sums "
                   "would give a moving body no inertia. Move the pivot nearer, or make it static");
    shapes.warnings.removeDuplicates();
    return shapes;
}

} // namespace hitlab
