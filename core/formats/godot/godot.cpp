// Exports a Godot scene with its origin at the pivot. An AnimationPlayer switches the shapes together with
// the sprite's picture.

#include "core/export/sheet_layout.h"
#include "core/formats/exporters.h"
#include "core/formats/godot/godot_nodes.h"
#include "core/formats/godot/godot_resources.h"
#include "core/mask/pixel_rows.h"
#include "core/split/split.h"

#include "core/formats/godot/godot_body.h"
#include "core/geometry/polygon_ops.h"
#include <QRegularExpression>
#include <numbers>

namespace hitlab::exporters {

namespace {

/// True if the sheet has few colours or no soft edges. Such art would blur under a linear filter.
bool isPixelArt(const QImage &sheet)
{
    constexpr qsizetype paletteSize = 256;
    QSet<QRgb> colors;
    bool isSoft = false;
    for (const QRgb pixel : pixelsOf(sheet)) {
        isSoft = isSoft || (qAlpha(pixel) > 0 && qAlpha(pixel) < 255);
        if (qAlpha(pixel) > 0 && colors.size() <= paletteSize)
            colors.insert(pixel);
    }
    return !isSoft || colors.size() <= paletteSize;
}

ExportOption frameAnimationsOption()
{
    return ExportOption::switchOf(
        "frame-animations", Tr::tr("An animation for each frame"),
        Tr::tr("Also write an animation for each single frame of art that has animations"));
}

class SceneBuilder
{
public:
    using Properties = GodotText::Properties;

    SceneBuilder(const ExportJob &job, GodotText::Version version)
        : m_job(version == GodotText::Version::Three && rootKindOf(job) == GodotRoot::Rigid
                    ? centredOnMass(job)
                    : job),
          m_text(version)
    {
        m_childNames["."].claim("AnimationPlayer");
    }

    Result<ExportOutput> build()
    {
        checkGodotFilters(m_job, m_output);
        m_nodes.push_back(godotRootNode(m_job, m_text, m_output.warnings));
        if (m_job.asset.type == AssetType::Level && rootKindOf(m_job) == GodotRoot::Static)
            m_ground = Physics::ofBody(m_job.asset.frames.first(), m_job.kinds);
        if (const Status added = texturePlaceOf(m_job) == TexturePlace::None ? Success{} : collectSprite();
            !added)
            return added.error();
        m_swapsResources = m_text.isFour() && hasTooManyShapes();
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame) {
            if (const Status added = collectShapes(frame); !added)
                return added.error();
        }
        if (m_text.isFour() && !m_swapsResources && m_job.asset.frameCount() > 1)
            collectBridges();
        collectPoints();

        for (const FrameNode &node : m_nodes)
            m_text.addNode(node.name, node.type, node.parent, node.initial() + node.fixed);
        if (m_job.asset.frameCount() > 1)
            addGodotPlayer(m_text, m_nodes, m_job.asset, {isAnimated(), hasFrameAnimations()});
        m_output.files.prepend({m_job.baseName + ".tscn", m_text.sceneText()});
        keepGodotUid(m_output, m_job);
        if (const qint64 mebibytes = m_output.files.first().bytes.size() >> 20; mebibytes >= 10)
            m_output.warnings += Tr::tr("its scene takes %1 MiB and will load slowly; use --texture file, or "
                                        "fit with fewer vertices")
                                     .arg(countText(mebibytes));
        return m_output;
    }

private:
    /// A hitbox on one frame.
    struct ShownHitbox {
        const EngineHitbox *source = nullptr;
        /// The hitbox's shapes, relative to the pivot.
        std::vector<Shape> parts;
        std::set<size_t> nodes;
    };

    bool isAnimated() const
    {
        return m_job.asset.frameCount() > 1 && m_job.asset.type != AssetType::Tileset
               && (!m_job.asset.animations.isEmpty() || m_job.asset.frames.first().duration > 0);
    }

    bool hasFrameAnimations() const
    {
        return m_job.asset.animations.isEmpty() || m_job.options.value(frameAnimationsOption().key) != 0;
    }

    Status collectSprite()
    {
        const Result<SheetLayout> layout = layOutSheet(m_job.asset);
        if (!layout)
            return layout.error();
        const QImage sheet = paintSheet(m_job.asset, *layout);
        const Result<QString> texture = addGodotTexture(m_text, sheet, m_job, ".sheet.png", m_output);
        if (!texture)
            return texture.error();
        const QString type = m_text.pick("Sprite", "Sprite2D");
        FrameNode sprite{m_childNames["."].claim(type),
                         type,
                         ".",
                         {{"texture", *texture}, {"centered", "false"}, {"region_enabled", "true"}}};
        constexpr auto nearest = "1";
        if (m_text.isFour() && isPixelArt(sheet))
            sprite.fixed.emplaceBack("texture_filter", nearest);
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame) {
            const IntRect &cell = layout->cells[frame];
            sprite.frames[frame] = {{"offset", GodotText::vector(-m_job.asset.frames[frame].pivot())},
                                    {"region_rect", QStringLiteral("Rect2(%1, %2, %3, %4)")
                                                        .arg(cell.x)
                                                        .arg(cell.y)
                                                        .arg(cell.width)
                                                        .arg(cell.height)}};
        }
        m_nodes.push_back(std::move(sprite));
        return Success{};
    }

    /// True if giving each distinct shape its own node would need too many animation tracks. Every animation
    /// must switch every such node, so the track count is shapes times animations.
    bool hasTooManyShapes() const
    {
        constexpr qsizetype mostTracks = 10'000;
        QSet<QString> shapes;
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame) {
            const Affine toPivot = Affine::translation(-m_job.asset.frames[frame].pivot());
            for (const EngineHitbox &one : m_job.shapes[frame].hitboxes) {
                for (const Ring &ring : one.rings())
                    shapes.insert(one.hitbox.name + m_text.points(toPivot.map(ring)));
                if (one.rings().empty())
                    shapes.insert(one.hitbox.name + GodotText::vector(placementOf(one.hitbox.shape).size));
            }
        }
        return m_job.asset.frameCount() > 1
               && shapes.size()
                          * ((hasFrameAnimations() ? m_job.asset.frameCount() : 1)
                             + m_job.asset.playableAnimations.size())
                      > mostTracks;
    }

    /// The Godot properties for a shape that is given relative to the pivot.
    Properties shapeProperties(const Shape &shape)
    {
        const auto *polygon = std::get_if<Polygon>(&shape);
        if (polygon && !m_swapsResources)
            return {{"polygon", m_text.points(polygon->outline)}};
        OrientedBox place = polygon ? OrientedBox() : placementOf(shape);
        QString resource;
        if (polygon) {
            resource =
                m_text.addResource("ConvexPolygonShape2D", {{"points", m_text.points(polygon->outline)}});
        } else if (const auto *circle = std::get_if<Circle>(&shape)) {
            resource = m_text.addResource("CircleShape2D", {{"radius", GodotText::real(circle->radius)}});
        } else if (const auto *capsule = std::get_if<Capsule>(&shape)) {
            // Godot's capsule is vertical, and from Godot 4 on its height includes the caps.
            const Vec2 axis = capsule->to - capsule->from;
            const double height = axis.length() + (m_text.isFour() ? 2 * capsule->radius : 0);
            place.angle = std::remainder(degreesOf(axis) - 90, 180.0);
            resource = m_text.addResource("CapsuleShape2D", {{"radius", GodotText::real(capsule->radius)},
                                                             {"height", GodotText::real(height)}});
        } else {
            resource = m_text.addResource("RectangleShape2D",
                                          {{m_text.pick("extents", "size"),
                                            GodotText::vector(place.size / (m_text.isFour() ? 1 : 2))}});
        }
        return {{"position", GodotText::vector(place.center)},
                {"rotation", GodotText::real(place.angle * std::numbers::pi / 180)},
                {"shape", resource}};
    }

    /// Returns the body node to use for these physics settings. A Godot body has only one material, so a
    /// level gets an extra body for each material that differs from the root's.
    QString bodyFor(const Physics &physics)
    {
        const std::pair material(physics.friction, physics.restitution);
        if (!m_ground || material == std::pair(m_ground->friction, m_ground->restitution))
            return QStringLiteral(".");
        QString &name = m_bodyNames[material];
        if (name.isEmpty()) {
            name = m_childNames["."].claim("material");
            m_nodes.push_back(
                {name, "StaticBody2D", ".",
                 godotLayers(m_ground->over(solidFilterOf(m_job)))
                     + Properties{{"physics_material_override", addGodotMaterial(m_text, physics)}}});
        }
        return name;
    }

    /// Returns the node to put the hitbox's shapes under: a body for a solid hitbox, or an Area2D for a
    /// sensor. Sensors with the same hitbox kind and collision layers share an area. In a level, sensors with
    /// different names or properties get separate areas, so that a script can tell coins from lava.
    QString parentFor(const EngineHitbox &one)
    {
        if (!one.isSensor)
            return bodyFor(one.physics);
        const bool isLevel = m_job.asset.type == AssetType::Level;
        if (!isLevel && m_nodes.front().type == u"Area2D" && m_job.kinds[one.hitbox.kind].role == Role::Solid)
            return QStringLiteral(".");
        static const QRegularExpression numbering(R"((_outline)?(_\d+)?\z)");
        const QString sort = isLevel ? QString(one.hitbox.name).remove(numbering) : one.hitbox.kind;
        const QString properties = isLevel ? GodotText::dictionary(one.hitbox.properties) : QString();
        QString &name =
            m_areaNames[{{one.hitbox.kind, sort, properties}, one.filter.category, one.filter.mask}];
        if (name.isEmpty()) {
            name = m_childNames["."].claim(GodotText::plainName(sort.isEmpty() ? one.hitbox.kind : sort));
            m_nodes.push_back(
                {name, "Area2D", ".",
                 godotLayers(one.filter) + m_text.metadata({{"kind", GodotText::string(one.hitbox.kind)}})});
        }
        return name;
    }

    Result<std::vector<Shape>> partsOf(const EngineHitbox &one) const
    {
        std::vector<Shape> parts;
        for (Shape part : one.parts) {
            // A one-way shape blocks movement along its node's y axis, so the node must not be rotated.
            // Convert any shape that might need a rotation to a polygon.
            if (const std::optional<Capsule> round = asCapsule(part); isOneWay(one.hitbox)
                                                                      && !std::holds_alternative<Circle>(part)
                                                                      && !std::holds_alternative<Box>(part))
                part = asPolygon(part, sidesFor(round ? round->radius : 0));
            const auto *polygon = std::get_if<Polygon>(&part);
            if (!polygon || !m_swapsResources) {
                parts.push_back(part);
                continue;
            }
            const Result<std::vector<Ring>> pieces = splitConvex(*polygon, {}, SplitEffort::Quick);
            if (!pieces)
                return pieces.error();
            for (const Ring &piece : *pieces)
                parts.emplace_back(Polygon{piece});
        }
        return parts;
    }

    Status collectShapes(int frame)
    {
        const Affine toPivot = Affine::translation(-m_job.asset.frames[frame].pivot());
        for (const EngineHitbox &one : m_job.shapes[frame].hitboxes) {
            const Result<std::vector<Shape>> parts = partsOf(one);
            if (!parts)
                return parts.error();
            const QString parent = parentFor(one);
            ShownHitbox &shown = m_shown[frame][{parent, one.hitbox.name}];
            shown.source = &one;
            for (size_t part = 0; part < parts->size(); ++part) {
                const Properties shape = shapeProperties(mapped((*parts)[part], toPivot));
                const bool isPolygon = shape.first().first == u"polygon";
                // In Godot 4, give each distinct shape its own node instead of animating one node's shape. An
                // AnimationTree corrupts an animated polygon when it blends. Swapping a node's shape resource
                // makes the physics engine forget what the shape was touching.
                const bool isFixed = m_text.isFour() && !m_swapsResources;
                const QStringList identity{parent,
                                           one.hitbox.name,
                                           shape.first().first,
                                           isFixed ? shape.last().second : QString(),
                                           isFixed && isPolygon ? QString() : QString::number(part),
                                           GodotText::dictionary(one.hitbox.properties)};
                const auto [slot, isNew] = m_slots.try_emplace(identity, m_nodes.size());
                if (isNew) {
                    m_nodes.push_back(
                        {.name = m_childNames[parent].claim(GodotText::plainName(one.hitbox.name)),
                         .type = isPolygon ? "CollisionPolygon2D" : "CollisionShape2D",
                         .parent = parent,
                         .whenAbsent = {{"disabled", "true"}}});
                    if (isOneWay(one.hitbox) && !one.isSensor)
                        m_nodes.back().fixed.emplaceBack("one_way_collision", "true");
                    describeNode(m_nodes.back(), m_text, {{"hitbox", GodotText::string(one.hitbox.name)}},
                                 {{frame, one.hitbox.properties}});
                }
                m_nodes[slot->second].frames[frame] = shape + Properties{{"disabled", "false"}};
                shown.nodes.insert(slot->second);
                shown.parts.push_back(mapped((*parts)[part], toPivot));
            }
        }
        return Success{};
    }

    void collectBridges()
    {
        std::set<std::pair<int, int>> changes;
        for (const Animation &animation : godotAnimations(m_job.asset)) {
            const QList<AnimationStep> steps = animation.playedSteps();
            for (qsizetype step = 1; step < steps.size() + (animation.loops ? 1 : 0); ++step)
                changes.emplace(steps[step - 1].frame, steps[step % steps.size()].frame);
        }
        for (const std::pair<int, int> &change : changes) {
            for (const auto &[place, after] : m_shown[change.second]) {
                const auto before = m_shown[change.first].find(place);
                if (before != m_shown[change.first].end()
                    && !std::ranges::includes(before->second.nodes, after.nodes))
                    addBridge(place.first(), before->second, after, change);
            }
        }
    }

    void addBridge(const QString &parent, const ShownHitbox &before, const ShownHitbox &after,
                   std::pair<int, int> change)
    {
        // Godot cannot decompose a very thin polygon into convex pieces.
        constexpr double leastArea = 1;
        const Hitbox &hitbox = after.source->hitbox;
        for (const Polygon &common : commonParts(before.parts, after.parts)) {
            const Result<std::vector<Ring>> rings = splitAtHoles(common);
            for (const Ring &ring : rings ? *rings : std::vector<Ring>()) {
                if (std::abs(signedArea(ring)) < leastArea)
                    continue;
                const auto [slot, isNew] =
                    m_slots.try_emplace({parent, hitbox.name, "bridge", m_text.points(ring),
                                         GodotText::dictionary(hitbox.properties)},
                                        m_nodes.size());
                if (isNew) {
                    m_nodes.push_back(
                        {m_childNames[parent].claim(GodotText::plainName(hitbox.name) + "_bridge"),
                         "CollisionPolygon2D",
                         parent,
                         {{"visible", "false"}, {"polygon", m_text.points(ring)}, {"disabled", "true"}}});
                    if (isOneWay(hitbox) && !after.source->isSensor)
                        m_nodes.back().fixed.emplaceBack("one_way_collision", "true");
                    describeNode(m_nodes.back(), m_text, {{"hitbox", GodotText::string(hitbox.name)}},
                                 {{change.second, hitbox.properties}});
                }
                m_nodes[slot->second].handovers.insert(change);
            }
        }
    }

    void collectPoints()
    {
        std::map<QString, std::map<int, const NamedPoint *>> byName;
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame) {
            for (const NamedPoint &point : m_job.asset.frames[frame].points)
                byName[point.name][frame] = &point;
        }
        for (const auto &[name, frames] : byName) {
            FrameNode marker{.name = m_childNames["."].claim(GodotText::plainName(name)),
                             .type = m_text.pick("Position2D", "Marker2D"),
                             .parent = ".",
                             .whenAbsent = {{"visible", "false"}}};
            std::map<int, PropertyMap> properties;
            for (const auto &[frame, point] : frames) {
                marker.frames[frame] = {
                    {"position", GodotText::vector(point->position - m_job.asset.frames[frame].pivot())},
                    {"visible", "true"}};
                properties[frame] = point->properties;
            }
            describeNode(marker, m_text, {{"point", GodotText::string(name)}}, properties);
            m_nodes.push_back(std::move(marker));
        }
    }

    const ExportJob m_job;
    GodotText m_text;
    ExportOutput m_output;
    /// The scene's nodes. A parent comes before its children.
    std::vector<FrameNode> m_nodes;
    /// Lets shapes on different frames share one node. Each value is an index into m_nodes. Its key lists
    /// everything that must be equal for two shapes to share the node, starting with the parent node and the
    /// hitbox name.
    std::map<QStringList, size_t> m_slots;
    /// The hitboxes that each frame shows, keyed by frame index and then by parent node and name.
    std::map<int, std::map<QStringList, ShownHitbox>> m_shown;
    QHash<QString, UniqueNames> m_childNames;
    /// The root node's physics settings. Set only for a static level.
    std::optional<Physics> m_ground;
    /// The names of the body nodes, by friction and restitution.
    std::map<std::pair<std::optional<double>, std::optional<double>>, QString> m_bodyNames;
    /// The names of the Area2D nodes. Sensors share an area if they have the same key: the hitbox kind (in a
    /// level, also the name and properties), the collision layer and the collision mask.
    std::map<std::tuple<QStringList, qint64, qint64>, QString> m_areaNames;
    /// True if frames swap shape resources instead of each shape having its own node. Polygons are then split
    /// into convex pieces.
    bool m_swapsResources = false;
};

/// Builds one scene, or one scene per body if the asset is a set of unrelated bodies.
Result<ExportOutput> makeScenes(const ExportJob &job, GodotText::Version version)
{
    if (job.asset.type != AssetType::BodySet || job.asset.frameCount() == 1)
        return SceneBuilder(job, version).build();
    ExportOutput all;
    UniqueNames names(Qt::CaseInsensitive);
    ExportJob one = job;
    one.asset.animations = one.asset.playableAnimations = {};
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        one.asset.frames = {job.asset.frames[index]};
        one.shapes = {job.shapes[index]};
        one.baseName =
            job.baseName + u'.' + names.claim(GodotText::plainName(one.asset.frames.first().name.left(60)));
        const Result<ExportOutput> made = SceneBuilder(one, version).build();
        if (!made)
            return made.error();
        all = {all.files + made->files, all.warnings + made->warnings, all.refusals + made->refusals};
    }
    all.warnings.removeDuplicates();
    return all;
}

template <GodotText::Version Version>
Exporter godotExporter(const char *id, const QString &name)
{
    return {.id = id,
            .name = name,
            .summary = Tr::tr("A scene with the sprite, its collision shapes and its animations"),
            .rules = godotRules,
            .options = {textureOption(), rootOption(), frameAnimationsOption()},
            .ownEndings = {".sheet.png"},
            .make = [](const ExportJob &job) { return makeScenes(job, Version); },
            .physics = PhysicsEngine::Godot,
            .usualFor = {GameEngine::Godot}};
}

} // namespace

Exporter godot4()
{
    return godotExporter<GodotText::Version::Four>("godot4", Tr::tr("Godot 4"));
}

Exporter godot3()
{
    return godotExporter<GodotText::Version::Three>("godot3", Tr::tr("Godot 3"));
}

} // namespace hitlab::exporters
