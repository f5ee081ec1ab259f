// A scene with its origin at the pivot. Each part of a hitbox is one node for all frames, and an
// AnimationPlayer sets its shape together with the sprite's picture.

#include "core/base/files.h"
#include "core/export/formats/formats.h"
#include "core/export/formats/godot_text.h"
#include "core/export/sheet_layout.h"
#include "core/mask/pixel_rows.h"

#include <map>
#include <numbers>

namespace hitlab::exporters {

namespace {

using Properties = GodotText::Properties;

/// A picture up to this size goes into the scene, which is then whole in itself. Larger ones load slowly as
/// text.
constexpr qint64 mostEmbeddedPixels = 512 * 512;
constexpr int physicsLayers = 32;

/// A node whose properties follow the frame.
struct FrameNode {
    QString name;
    QString type;
    QString parent;
    QString hitboxName;
    /// A shape is off in the frames that are missing here.
    std::map<int, Properties> frames;

    QString path() const { return parent == u"." ? name : parent + u'/' + name; }

    Properties propertiesAt(int frame) const
    {
        const auto own = frames.find(frame);
        return own == frames.end() ? Properties{{"disabled", "true"}} : own->second;
    }
};

class SceneBuilder
{
public:
    SceneBuilder(const ExportJob &job, GodotText::Version version) : m_job(job), m_text(version)
    {
        m_childNames["."].claim("AnimationPlayer");
    }

    Result<ExportOutput> build()
    {
        const Result<SheetLayout> layout = layOutSheet(m_job.asset);
        const Result<QString> texture =
            layout ? addTexture(paintSheet(m_job.asset, *layout)) : layout.error();
        if (!texture)
            return texture.error();
        collectSprite(*layout);
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame)
            collectShapes(frame);

        addRoot();
        for (const QString &kind : std::as_const(m_areaKinds))
            m_text.addNode(m_areaNames[kind], "Area2D", ".", layersOf({kind}),
                           {{"kind", GodotText::string(kind)}});
        for (const FrameNode &node : m_nodes)
            addFrameNode(node, *texture);
        if (m_job.asset.frameCount() > 1)
            addPlayer();
        m_output.files.prepend({m_job.baseName + ".tscn", m_text.text()});
        if (const qint64 mebibytes = m_output.files.first().bytes.size() >> 20; mebibytes >= 10)
            m_output.warnings +=
                Tr::tr("its scene takes %1 MiB and will load slowly; fit with fewer vertices")
                    .arg(countText(mebibytes));
        return m_output;
    }

private:
    Result<QString> addTexture(const QImage &sheet)
    {
        if (IntRect::of(sheet.size()).area() > mostEmbeddedPixels) {
            const Result<QByteArray> png = encodePng(sheet);
            if (!png)
                return png.error();
            m_output.files.append({m_job.baseName + ".sheet.png", *png});
            return m_text.addTextureFile(m_output.files.last().name);
        }
        QString bytes;
        for (const QRgb pixel : pixelsOf(sheet)) {
            for (const int channel : {qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)})
                bytes += QString::number(channel) + ", ";
        }
        const QString data = GodotText::dictionary({{"data", m_text.array("Byte", bytes.chopped(2))},
                                                    {"format", GodotText::string("RGBA8")},
                                                    {"height", decimal(sheet.height())},
                                                    {"mipmaps", "false"},
                                                    {"width", decimal(sheet.width())}});
        Properties properties{{"image", m_text.addResource("Image", {{"data", data}})}};
        if (!m_text.isFour())
            properties.prepend({"flags", "0"});
        return m_text.addResource("ImageTexture", properties);
    }

    void collectSprite(const SheetLayout &layout)
    {
        const QString type = m_text.pick("Sprite", "Sprite2D");
        FrameNode &sprite = m_nodes.emplace_back(FrameNode{m_childNames["."].claim(type), type, "."});
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame) {
            const IntRect &cell = layout.cells[frame];
            sprite.frames[frame] = {{"offset", GodotText::vector(-m_job.asset.frames[frame].pivot())},
                                    {"region_rect", QStringLiteral("Rect2(%1, %2, %3, %4)")
                                                        .arg(cell.x)
                                                        .arg(cell.y)
                                                        .arg(cell.width)
                                                        .arg(cell.height)}};
        }
    }

    /// The shape is about the pivot.
    Properties shapeProperties(const Shape &shape)
    {
        if (const auto *polygon = std::get_if<Polygon>(&shape))
            return {{"polygon", m_text.points(polygon->outline)}};
        OrientedBox place = placementOf(shape);
        QString resource;
        if (const auto *circle = std::get_if<Circle>(&shape)) {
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

    QString parentFor(const QString &kind, bool isSensor)
    {
        if (!isSensor) {
            m_solidKinds.insert(kind);
            return QStringLiteral(".");
        }
        if (!m_areaNames.contains(kind)) {
            m_areaKinds.append(kind);
            m_areaNames[kind] = m_childNames["."].claim(GodotText::plainName(kind));
        }
        return m_areaNames[kind];
    }

    void collectShapes(int frame)
    {
        const Affine toPivot = Affine::translation(-m_job.asset.frames[frame].pivot());
        for (const EngineHitbox &one : m_job.shapes[frame].hitboxes) {
            const QString parent = parentFor(one.hitbox.kind, one.isSensor);
            for (size_t part = 0; part < one.parts.size(); ++part) {
                const QString type = std::holds_alternative<Polygon>(one.parts[part]) ? "CollisionPolygon2D"
                                                                                      : "CollisionShape2D";
                const auto [slot, isNew] =
                    m_slots.try_emplace({parent, one.hitbox.name, type, part}, m_nodes.size());
                if (isNew)
                    m_nodes.push_back({m_childNames[parent].claim(GodotText::plainName(one.hitbox.name)),
                                       type, parent, one.hitbox.name});
                m_nodes[slot->second].frames[frame] =
                    shapeProperties(mapped(one.parts[part], toPivot)) + Properties{{"disabled", "false"}};
            }
        }
    }

    /// The kinds are the physics layers, in their order.
    Properties layersOf(const QSet<QString> &own)
    {
        qint64 layer = 0;
        qint64 mask = 0;
        const QList<HitboxKind> &kinds = m_job.kinds.kinds();
        for (int i = 0; i < kinds.size(); ++i) {
            const auto meetsIt = [&](const QString &kind) { return m_job.kinds.meet(kind, kinds[i].name); };
            if (i < physicsLayers) {
                layer |= own.contains(kinds[i].name) ? qint64{1} << i : 0;
                mask |= std::ranges::any_of(own, meetsIt) ? qint64{1} << i : 0;
            } else if (own.contains(kinds[i].name)) {
                m_output.refusals +=
                    Tr::tr("the kind '%1' is past Godot's limit of %2 physics layers; remove other kinds")
                        .arg(kinds[i].name, countText(physicsLayers));
            }
        }
        return {{"collision_layer", QString::number(layer)}, {"collision_mask", QString::number(mask)}};
    }

    bool isAnimated() const
    {
        return m_job.asset.frameCount() > 1 && m_job.asset.tilesets.isEmpty()
               && (!m_job.asset.animations.isEmpty() || m_job.asset.frames.first().duration > 0);
    }

    void addRoot()
    {
        QStringList names;
        for (const Frame &frame : m_job.asset.frames)
            names += GodotText::string(frame.name);
        m_text.addNode(GodotText::plainName(m_job.baseName),
                       isAnimated() ? m_text.pick("KinematicBody2D", "CharacterBody2D") : "StaticBody2D", {},
                       layersOf(m_solidKinds.isEmpty() ? QSet{m_job.kinds.solidKind()} : m_solidKinds),
                       {{"frame_names", m_text.array("String", names.join(u", "))}});
    }

    /// Adds the node as it is in the first frame. A shape that is off there has the form of its first use.
    void addFrameNode(const FrameNode &node, const QString &texture)
    {
        Properties properties = node.frames.begin()->second;
        if (&node == &m_nodes.front()) {
            m_text.addNode(node.name, node.type, node.parent,
                           Properties{{"texture", texture}, {"centered", "false"}, {"region_enabled", "true"}}
                               + properties);
            return;
        }
        properties.removeLast();
        if (!node.frames.contains(0))
            properties += node.propertiesAt(0);
        m_text.addNode(node.name, node.type, node.parent, properties,
                       {{"hitbox", GodotText::string(node.hitboxName)}});
    }

    struct Track {
        QStringList times;
        QStringList values;
    };

    Properties trackProperties(const QString &path, const Track &track) const
    {
        const auto reals = [this](const QStringList &items) {
            return m_text.array(m_text.isFour() ? "Float32" : "Real", items.join(u", "));
        };
        constexpr auto discrete = "1";
        return {{"type", GodotText::string("value")},
                {"path", "NodePath(" + GodotText::string(path) + u')'},
                {"keys", GodotText::dictionary({{"times", reals(track.times)},
                                                {"transitions", reals(QStringList(track.times.size(), "1"))},
                                                {"update", discrete},
                                                {"values", u'[' + track.values.join(u", ") + u']'}})}};
    }

    QString addAnimation(const Animation &animation)
    {
        const QList<int> order = animation.playOrder();
        QStringList times;
        double length = 0;
        for (const int entry : animation.playEntries()) {
            times += decimal(length / 1000);
            length += animation.shownFor(entry, m_job.asset.frames);
        }
        Properties properties{{"length", GodotText::real(length / 1000)}};
        if (animation.loops)
            properties.append({m_text.pick("loop", "loop_mode"), m_text.pick("true", "1")});
        int count = 0;
        for (const FrameNode &node : m_nodes) {
            QMap<QString, Track> tracks;
            for (qsizetype step = 0; step < order.size(); ++step) {
                for (const auto &[key, value] : node.propertiesAt(order[step])) {
                    if (Track &track = tracks[key]; track.values.isEmpty() || track.values.last() != value) {
                        track.times += times[step];
                        track.values += value;
                    }
                }
            }
            for (const auto &[property, track] : tracks.asKeyValueRange()) {
                for (const auto &[key, value] : trackProperties(node.path() + u':' + property, track))
                    properties.append({"tracks/" + QString::number(count) + u'/' + key, value});
                ++count;
            }
        }
        return m_text.addResource("Animation", properties);
    }

    /// The asset's animations, and one for each frame that shows it alone.
    void addPlayer()
    {
        QList<Animation> loops = m_job.asset.playableAnimations;
        if (m_job.asset.animations.isEmpty())
            loops.prepend({"default", m_job.asset.animation({}).frames});
        UniqueNames names;
        names.claim("RESET");
        Properties library;
        for (const Animation &animation : std::as_const(loops))
            library.append({names.claim(GodotText::plainName(animation.name)), addAnimation(animation)});
        for (int frame = 0; frame < m_job.asset.frameCount(); ++frame)
            library.append({names.claim(GodotText::plainName(m_job.asset.frames[frame].name)),
                            addAnimation({.frames = {frame}, .loops = false})});

        Properties properties;
        if (m_text.isFour()) {
            const QString resource =
                m_text.addResource("AnimationLibrary", {{"_data", GodotText::dictionary(library)}});
            properties.append({"libraries", GodotText::dictionary({{QString(), resource}})});
        }
        for (const auto &[name, reference] : m_text.isFour() ? Properties() : library)
            properties.append({GodotText::string("anims/" + name), reference});
        if (isAnimated())
            properties.append({"autoplay", GodotText::string(library.first().first)});
        m_text.addNode("AnimationPlayer", "AnimationPlayer", ".", properties);
    }

    const ExportJob &m_job;
    GodotText m_text;
    ExportOutput m_output;
    /// The sprite, then the shapes.
    std::vector<FrameNode> m_nodes;
    /// Indices into those, by parent, hitbox, type and part.
    std::map<std::tuple<QString, QString, QString, size_t>, size_t> m_slots;
    QHash<QString, UniqueNames> m_childNames;
    /// The kinds of the root's own shapes.
    QSet<QString> m_solidKinds;
    QStringList m_areaKinds;
    QHash<QString, QString> m_areaNames;
};

template <GodotText::Version Version>
Exporter godotExporter(const char *id, const QString &name)
{
    return {.id = id,
            .name = name,
            .summary = Tr::tr("A StaticBody2D scene with a copy of the picture; animated art gets a "
                              "character body that switches shapes with its frames"),
            .rules =
                ShapeRules{ShapeRules::Polygons::OneRingUnlessOnTheGrid, true, ShapeRules::Capsules::Native},
            .ownEndings = {".sheet.png"},
            .make = [](const ExportJob &job) { return SceneBuilder(job, Version).build(); }};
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
