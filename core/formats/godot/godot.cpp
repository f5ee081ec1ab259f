// A scene with its origin at the pivot. An AnimationPlayer switches the shapes together with the sprite's
// picture.

#include "core/export/sheet_layout.h"
#include "core/formats/exporters.h"
#include "core/formats/godot/godot_nodes.h"
#include "core/formats/godot/godot_resources.h"
#include "core/mask/pixel_rows.h"
#include "core/split/split.h"

#include <numbers>

namespace hitlab::exporters {

namespace {

/// Few colours, or no soft edge. Such art blurs under a linear filter.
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

enum class GodotRoot { Auto, Static, Character, Rigid, Area };

ExportOption rootOption()
{
    return {.flag = "root",
            .key = "root",
            .label = Tr::tr("Root node"),
            .help = Tr::tr("The kind of body; auto goes by the art and its properties"),
            .maximum = static_cast<double>(GodotRoot::Area),
            .choiceIds = {"auto", "static", "character", "rigid", "area"},
            .choiceLabels = {Tr::tr("By the art and its properties"),
                             Tr::tr("Static body: a wall or a floor"),
                             Tr::tr("Character: moved by your script"), Tr::tr("Rigid body: falls and rolls"),
                             Tr::tr("Area: only reports contact")}};
}

class SceneBuilder
{
public:
    using Properties = GodotText::Properties;

    SceneBuilder(const ExportJob &job, GodotText::Version version) : m_job(job), m_text(version)
    {
        m_childNames["."].claim("AnimationPlayer");
    }

    Result<ExportOutput> build()
    {
        checkGodotFilters(m_job, m_output);
        collectRoot();
        if (const Status added = texturePlaceOf(m_job) == TexturePlace::None ? Success{} : collectSprite();
            !added)
            return added.error();
        m_swapsResources = m_text.isFour() && hasTooManyShapes();
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame) {
            if (const Status added = collectShapes(frame); !added)
                return added.error();
        }
        for (const auto &[identity, index] : m_text.isFour() ? m_slots : decltype(m_slots)())
            m_nodes[index].hitboxFrames = m_framesOfHitboxes[identity.first(2)];
        collectPoints();

        for (const FrameNode &node : m_nodes)
            m_text.addNode(node.name, node.type, node.parent, node.initial() + node.fixed);
        if (m_job.asset.frameCount() > 1)
            addGodotPlayer(m_text, m_nodes, m_job.asset, isAnimated());
        m_output.files.prepend({m_job.baseName + ".tscn", m_text.sceneText()});
        if (const qint64 mebibytes = m_output.files.first().bytes.size() >> 20; mebibytes >= 10)
            m_output.warnings += Tr::tr("its scene takes %1 MiB and will load slowly; use --texture file, or "
                                        "fit with fewer vertices")
                                     .arg(countText(mebibytes));
        return m_output;
    }

private:
    bool isAnimated() const
    {
        return m_job.asset.frameCount() > 1 && m_job.asset.type != AssetType::Tileset
               && (!m_job.asset.animations.isEmpty() || m_job.asset.frames.first().duration > 0);
    }

    /// The layers of all solid hitboxes, which one body has to share.
    CollisionFilter solidFilter() const
    {
        std::optional<CollisionFilter> all;
        for (const EngineFrame &frame : m_job.shapes) {
            for (const EngineHitbox &one : frame.hitboxes) {
                const CollisionFilter sofar = all.value_or(CollisionFilter());
                if (!one.isSensor)
                    all = CollisionFilter{sofar.category | one.filter.category, sofar.mask | one.filter.mask};
            }
        }
        return all.value_or(filterOfKind(m_job.kinds.solidKind(), m_job.kinds));
    }

    bool solidHas(std::optional<double> Physics::*value) const
    {
        return anyHitbox(m_job, [&](const EngineHitbox &one) {
            return !one.isSensor && (one.physics.*value).has_value();
        });
    }

    /// Never Auto.
    GodotRoot rootKind(std::optional<bool> isStatic) const
    {
        if (const auto chosen =
                static_cast<GodotRoot>(static_cast<int>(m_job.options.value(rootOption().key)));
            chosen != GodotRoot::Auto)
            return chosen;
        if (isStatic)
            return *isStatic ? GodotRoot::Static : GodotRoot::Rigid;
        if (isAnimated())
            return GodotRoot::Character;
        // Whoever gives a prop a density has seen it fall in the drop test.
        return solidHas(&Physics::density) && m_job.asset.type != AssetType::Tileset ? GodotRoot::Rigid
                                                                                     : GodotRoot::Static;
    }

    void collectRoot()
    {
        // The scale at which the editor shows a mass unless told otherwise.
        constexpr double squarePixelsPerMeter = 32 * 32;
        constexpr double leastMass = 0.001;
        const std::optional<bool> isStatic =
            Physics::ofBody(m_job.asset.frames.first(), m_job.kinds).isStatic;
        const GodotRoot kind = rootKind(isStatic);
        if (m_job.asset.type == AssetType::Level && kind == GodotRoot::Static)
            m_ground = Physics::ofBody(m_job.asset.frames.first(), m_job.kinds);
        const bool isRigid = kind == GodotRoot::Rigid;
        const bool takesMaterial = isRigid || kind == GodotRoot::Static;
        const bool hasMaterial = solidHas(&Physics::friction) || solidHas(&Physics::restitution);
        const bool hasDensity = solidHas(&Physics::density);
        const std::map<GodotRoot, QString> types{
            {GodotRoot::Static, "StaticBody2D"},
            {GodotRoot::Character, m_text.pick("KinematicBody2D", "CharacterBody2D")},
            {GodotRoot::Rigid, "RigidBody2D"},
            {GodotRoot::Area, "Area2D"}};

        FrameNode root{GodotText::plainName(m_job.baseName), types.at(kind)};
        const CollisionFilter shared = solidFilter();
        QStringList names;
        std::map<int, PropertyMap> properties;
        bool hasOtherTypes = false;
        for (int index = 0; index < m_job.asset.frameCount(); ++index) {
            const Frame &frame = m_job.asset.frames[index];
            const Physics body = Physics::ofBody(frame, m_job.kinds);
            hasOtherTypes = hasOtherTypes || (body.isStatic && body.isStatic != isStatic);
            names += GodotText::string(frame.name);
            properties[index] = frame.properties;
            Properties &own = root.frames[index] = godotLayers(body.over(shared));
            if (hasMaterial && takesMaterial)
                own.append({"physics_material_override", addGodotMaterial(m_text, body)});
            if (hasDensity && isRigid)
                own.append({"mass", GodotText::real(std::max(leastMass, massOf(frame, m_job.kinds).amount
                                                                            / squarePixelsPerMeter))});
        }
        describeNode(root, m_text, {{"frame_names", m_text.array("String", names.join(u", "))}}, properties);
        m_nodes.push_back(std::move(root));

        QStringList &warnings = m_output.warnings;
        if (!anyHitbox(m_job, [](const EngineHitbox &one) { return !one.isSensor; })
            && m_job.asset.hasHitboxes())
            warnings += Tr::tr("it has no solid hitbox, so its root has no shape: it falls through floors "
                               "and nothing is stopped by it. Draw one of the kind '%1'")
                            .arg(m_job.kinds.solidKind());
        if (hasMaterial && !takesMaterial)
            warnings += Tr::tr("only a static or a rigid body has friction and bounce; set 'static', or "
                               "choose the root node");
        if (hasDensity && !isRigid && !isStatic)
            warnings +=
                Tr::tr("only a rigid body has a mass; set 'static' to false, or choose the root node");
        if (hasOtherTypes)
            warnings +=
                Tr::tr("its frames differ in 'static', but the scene is one body of the first frame's type");
        const auto filterOf = [](const Physics &own) {
            return Physics{.category = own.category, .mask = own.mask};
        };
        const auto allOf = [](const Physics &own) {
            return Physics{.friction = own.friction,
                           .restitution = own.restitution,
                           .category = own.category,
                           .mask = own.mask};
        };
        warnings += mixedBodyWarnings(m_job, m_ground ? +filterOf : +allOf);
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

    /// Every animation has to switch every shape's node, so the scene grows with the product of both.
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
               && shapes.size() * (m_job.asset.frameCount() + m_job.asset.playableAnimations.size())
                      > mostTracks;
    }

    /// The shape is about the pivot.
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
            // It stands upright, and its height includes the caps from Godot 4 on.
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

    /// A body has one material, so a level gets one more body for each that is not its root's.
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
                 godotLayers(m_ground->over(solidFilter()))
                     + Properties{{"physics_material_override", addGodotMaterial(m_text, physics)}}});
        }
        return name;
    }

    /// A body, or the area of the hitbox's kind and layers.
    QString parentFor(const EngineHitbox &one)
    {
        if (!one.isSensor)
            return bodyFor(one.physics);
        QString &name = m_areaNames[{one.hitbox.kind, one.filter.category, one.filter.mask}];
        if (name.isEmpty()) {
            name = m_childNames["."].claim(GodotText::plainName(one.hitbox.kind));
            m_nodes.push_back(
                {name, "Area2D", ".",
                 godotLayers(one.filter) + m_text.metadata({{"kind", GodotText::string(one.hitbox.kind)}})});
        }
        return name;
    }

    Result<std::vector<Shape>> partsOf(const EngineHitbox &one) const
    {
        std::vector<Shape> parts;
        for (const Shape &part : one.parts) {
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
            m_framesOfHitboxes[{parent, one.hitbox.name}].insert(frame);
            for (size_t part = 0; part < parts->size(); ++part) {
                const Properties shape = shapeProperties(mapped((*parts)[part], toPivot));
                const bool isPolygon = shape.first().first == u"polygon";
                // An AnimationTree blends a keyed polygon away, and a swapped resource loses its contacts.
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
            }
        }
        return Success{};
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

    const ExportJob &m_job;
    GodotText m_text;
    ExportOutput m_output;
    /// Each after its parent.
    std::vector<FrameNode> m_nodes;
    /// Indices into the nodes, by parent, hitbox, and all else that a shape's node keeps through the frames.
    std::map<QStringList, size_t> m_slots;
    /// By parent and hitbox.
    std::map<QStringList, std::set<int>> m_framesOfHitboxes;
    QHash<QString, UniqueNames> m_childNames;
    /// The root's physics, when it is a static level.
    std::optional<Physics> m_ground;
    /// By friction and restitution.
    std::map<std::pair<std::optional<double>, std::optional<double>>, QString> m_bodyNames;
    /// By kind, layer and mask.
    std::map<std::tuple<QString, qint64, qint64>, QString> m_areaNames;
    /// Whether the frames swap shape resources, with polygons as convex pieces, in place of a node for each
    /// shape.
    bool m_swapsResources = false;
};

/// One scene, or one for each of a file's unrelated bodies.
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
            .summary = Tr::tr("A scene with a copy of the picture. Unless you choose its root, that is a "
                              "static body, or for animated art a character"),
            .rules = godotRules,
            .options = {textureOption(), rootOption()},
            .ownEndings = {".sheet.png"},
            .make = [](const ExportJob &job) { return makeScenes(job, Version); }};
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
