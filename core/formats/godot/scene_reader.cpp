#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/godot/scene_io.h"
#include "core/formats/godot/scene_picture.h"
#include "core/formats/godot/scene_shapes.h"
#include "core/formats/importers.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

/// The properties that give the root's body type.
PropertyMap bodyTypeOfRoot(const Node &root)
{
    if (root.isArea())
        return {{"sensor", true}};
    if (root.type == u"StaticBody2D" || root.type == u"RigidBody2D")
        return {{"static", root.type == u"StaticBody2D"}};
    return root.isBody() ? PropertyMap{{"kinematic", true}} : PropertyMap();
}

/// True if the root is no body or area, and the scene has many walls, or instances a body with a sprite, or
/// instances several scenes that each have a sprite and a shape.
bool isStage(const Scene &scene)
{
    QSet<int> aboveShapes;
    QSet<int> drawnScenes;
    for (const Node &node : scene.tree.nodes) {
        for (int above = node.parent; node.isShape() && above > 0; above = scene.node(above).parent)
            aboveShapes += above;
        if (node.isSprite())
            drawnScenes += node.sceneRoot;
    }
    const auto walls = std::ranges::count(scene.tree.nodes, QStringLiteral("StaticBody2D"), &Node::type);
    const QSet<int> placed = drawnScenes & aboveShapes;
    return !scene.node(0).isBody() && !scene.node(0).isArea()
           && (walls >= 8 || placed.size() > 1
               || std::ranges::any_of(placed, [&](int root) { return scene.node(root).isBody(); }));
}

/// Turns a scene's clips into frames. A new frame begins wherever the picture or a shape changes.
class SceneReader
{
public:
    SceneReader(const Scene &scene, bool showsScriptShapes)
        : m_scene(scene), m_painter(scene), m_shapes(shapeNodesOf(scene))
    {
        const Moment atRest(m_scene, {}, 0);
        for (ShapeNode &shape : m_shapes) {
            shape.isForcedOn = shape.isByScript && showsScriptShapes;
            if (shape.isByScript && shapeAt(atRest, shape.node))
                m_art.scriptShapes += shape.name;
        }
    }

    Result<Decoded> read(const Progress &progress)
    {
        for (const Clip &clip : m_scene.clips) {
            if (const Status added = progress.isCancelled() ? Progress::cancelledError() : addClip(clip);
                !added)
                return added.error();
        }
        m_art.hasOneSetOfHitboxes =
            std::ranges::none_of(m_scene.clips, [](const Clip &clip) { return clip.animation != nullptr; })
            && std::ranges::none_of(m_shapes, &ShapeNode::isForcedOn);
        m_art.saysWhatCollides = !m_shapes.empty();
        m_art.hasShadow = std::ranges::any_of(m_scene.tree.nodes, [](const Node &node) {
            return node.isSprite() && node.path.contains(u"shadow", Qt::CaseInsensitive);
        });
        m_art.isStage = isStage(m_scene);
        noteUndrawnArt();
        warnOfUnseenShapes();
        warnOfInheritedStates();

        m_art.warnings = m_scene.files->warnings();
        m_art.pictureError = m_scene.files->pictureError();
        m_art.pages = m_scene.files->paths();
        return m_art;
    }

private:
    Result<Frame> frameAt(const Clip &clip, double time, double pictureTime)
    {
        const Moment moment(m_scene, clip, time);
        const Result<ScenePicture> picture = pictureTime == time
                                                 ? m_painter.pictureAt(moment)
                                                 : m_painter.pictureAt(Moment(m_scene, clip, pictureTime));
        if (!picture)
            return picture.error();
        Frame frame{
            .art = picture->art, .givenPivot = picture->pivot, .properties = bodyTypeOfRoot(m_scene.node(0))};
        for (const ShapeNode &shape : m_shapes) {
            const std::optional<Hitbox> hitbox = hitboxAt(moment, shape);
            if (const Hitbox placed =
                    hitbox ? mapped(*hitbox, Affine::translation(picture->pivot)) : Hitbox();
                hitbox && checkShape(placed.shape)) {
                frame.hitboxes += placed;
                m_seen.insert(shape.name);
                if (shape.kind == u"hit" && shape.isTimed && !shape.isForcedOn
                    && !hasSwitched(clip, time, m_scene, shape))
                    frame.idleAttacks += shape.name;
            }
        }
        return frame;
    }

    Status addClip(const Clip &clip)
    {
        Animation animation{
            clip.name, {}, clip.loopMode == 2 ? Direction::PingPong : Direction::Forward, clip.loopMode != 0};
        const std::vector<double> moments = m_scene.momentsOf(clip);
        m_work += std::ssize(moments) * (m_scene.nodeCount() + std::ssize(clip.tracks));
        if (m_work > limits::godotNodeMoments)
            return Error{
                Tr::tr(
                    "its nodes and tracks, times the moments at which they change, are past the limit of %1")
                    .arg(countText(limits::godotNodeMoments))};
        const auto millisecondsFrom = [&](size_t index) {
            return 1000 * ((index + 1 < moments.size() ? moments[index + 1] : clip.length) - moments[index])
                   / clip.speed;
        };
        for (size_t index = 0; index < moments.size(); ++index) {
            Result<Frame> frame = frameAt(clip, moments[index], moments[index]);
            const auto startsFrame = [&] {
                const Frame *last = index == 0 ? nullptr : &m_art.frames.last();
                return !last || last->art != frame->art || last->givenPivot != frame->givenPivot
                       || last->hitboxes != frame->hitboxes || last->idleAttacks != frame->idleAttacks;
            };
            // Keys that were meant to coincide are often a millisecond apart. Nobody sees the half-set
            // picture between them.
            if (frame && index + 1 < moments.size() && millisecondsFrom(index) < 1.5 && startsFrame())
                frame = frameAt(clip, moments[index], moments[index + 1]);
            if (!frame)
                return frame.error();
            if (startsFrame()) {
                frame->name = clip.name.isEmpty()
                                  ? m_scene.node(0).name
                                  : QStringLiteral("%1/%2").arg(clip.name).arg(animation.steps.size());
                animation.steps += AnimationStep{static_cast<int>(m_art.frames.size())};
                m_art.frames += *frame;
                if (const Status fits = limits::checkFrameTotals(
                        m_art.frames.size(), m_pixels += IntRect::of(frame->art.size()).area());
                    !fits)
                    return fits.error();
            }
            double &duration = animation.steps.last().duration;
            duration = std::min(duration + millisecondsFrom(index), limits::frameDuration);
            m_art.frames.last().duration = clip.name.isEmpty() ? 0 : std::max(1, qRound(duration));
        }
        if (!clip.name.isEmpty())
            m_art.animations += animation;
        return Success{};
    }

    /// True if the scene's first sprite has no texture, and no animation gives it one. A script, or a scene
    /// that inherits this one, then supplies the character's picture.
    bool awaitsItsPicture() const
    {
        const auto first = std::ranges::find_if(m_scene.tree.nodes, &Node::isSprite);
        const auto sprite = static_cast<int>(first - m_scene.tree.nodes.begin());
        return first != m_scene.tree.nodes.end() && !first->isAnimatedSprite()
               && std::ranges::all_of(m_scene.clips, [&](const Clip &clip) {
                      const Moment moment(m_scene, clip, 0);
                      return moment.isVisible(sprite) && moment.value(sprite, "texture").isNull();
                  });
    }

    void noteUndrawnArt()
    {
        static const QStringList types{"NinePatchRect", "TextureRect", "Polygon2D", "MeshInstance2D"};
        QStringList names;
        for (const Node &node : m_scene.tree.nodes) {
            if (node.parent >= 0 && m_scene.node(node.parent).isInWorld && types.contains(node.type)
                && (node.properties.contains("texture") || node.properties.contains("mesh")))
                names += node.path;
        }
        m_art.hasUndrawnArt = !names.isEmpty() || awaitsItsPicture();
        if (!names.isEmpty())
            m_scene.files->warn(Tr::tr("these nodes are no sprites, so their pictures are not shown: %1")
                                    .arg(listText(names, 8)));
    }

    void warnOfUnseenShapes() const
    {
        QStringList off;
        QStringList empty;
        const Moment atRest(m_scene, {}, 0);
        for (const ShapeNode &shape : m_shapes) {
            if (!m_seen.contains(shape.name))
                (shapeAt(atRest, shape.node) ? off : empty) += shape.name;
        }
        if (!off.isEmpty())
            m_scene.files->warn(Tr::tr("no animation switches these shapes on, and Hitlab runs no script, so "
                                       "they are not shown: %1")
                                    .arg(listText(off, 8)));
        if (!empty.isEmpty())
            m_scene.files->warn(
                Tr::tr("these nodes have no shape until a script or another scene gives them one: %1")
                    .arg(listText(empty, 8)));
    }

    /// Warns of shapes that may be on in Hitlab but off in the game, or the reverse. Hitlab starts each
    /// animation from the values in Godot's RESET animation, whereas a running game keeps whatever a script
    /// or the previous animation left. Two cases are reported: a hit box that is on in RESET although an
    /// animation switches it, and a hurt box that is off in RESET although the autoplay animation turns it
    /// on.
    void warnOfInheritedStates() const
    {
        const Moment atRest(m_scene, {}, 0);
        QStringList names;
        for (const ShapeNode &shape : m_shapes) {
            const auto startsWithIt = [&](const Clip &clip) {
                return m_scene.autoplays(clip.player, clip.name)
                       && hitboxAt(Moment(m_scene, clip, 0), shape).has_value();
            };
            const bool isDoubtful =
                hitboxAt(atRest, shape)
                    ? shape.kind == u"hit" && shape.isTimed
                    : shape.kind == u"hurt" && std::ranges::any_of(m_scene.clips, startsWithIt);
            if (isDoubtful && !shape.isForcedOn)
                names += shape.name;
        }
        if (!names.isEmpty())
            m_scene.files->warn(
                Tr::tr("in the running game, a script or an earlier animation probably switches these "
                       "shapes: %1. Hitlab shows them as RESET leaves them, but counts a hit box in frame "
                       "data only where an animation turns it on")
                    .arg(listText(names, 8)));
    }

    const Scene &m_scene;
    ScenePainter m_painter;
    std::vector<ShapeNode> m_shapes;
    Decoded m_art;
    QSet<QString> m_seen;
    qint64 m_pixels = 0;
    qint64 m_work = 0;
};

/// True if the scene is a map: it has tiles, or it is not a body itself and places several bodies, many other
/// scenes or very many sprites.
bool isMap(const Scene &scene)
{
    int placedBodies = 0;
    QSet<int> placedScenes;
    for (int index = 1; index < scene.nodeCount(); ++index) {
        const Node &node = scene.node(index);
        if (node.type.startsWith(u"TileMap"))
            return true;
        if (!node.isSprite() || node.sceneRoot == 0)
            continue;
        placedScenes += node.sceneRoot;
        placedBodies += scene.node(node.sceneRoot).isBody() || scene.node(node.sceneRoot).isArea() ? 1 : 0;
    }
    const Node &root = scene.node(0);
    return root.type.startsWith(u"TileMap")
           || ((placedBodies >= 3 || placedScenes.size() >= 12
                || std::ranges::count_if(scene.tree.nodes, &Node::isSprite) >= 150)
               && !root.isBody() && !root.isArea());
}

bool startsWithHeading(const Source &start, const char *pattern)
{
    return QRegularExpression(QStringLiteral(R"(\A\s*(;.*\s+)*\[)") + pattern)
        .match(QString::fromUtf8(start.bytes.left(4096)))
        .hasMatch();
}

} // namespace

Result<Decoded> readScene(const Source &source)
{
    GameFiles files(source.path);
    const Result<const Document *> document =
        files.setText(QDir::cleanPath(QFileInfo(source.path).absoluteFilePath()), source.bytes);
    const Result<Scene> scene = document ? Scene::of(**document, files) : document.error();
    if (!scene)
        return scene.error();
    if (isMap(*scene))
        return Error{Tr::tr("this scene is a map, and Hitlab does not open maps made in Godot; open its "
                            "characters' scenes, or its TileSet saved as a .tres"),
                     true};
    if (std::ranges::none_of(scene->tree.nodes, [](const Node &node) {
            return node.isInWorld && (node.isSprite() || node.isShape() || node.isArea() || node.isBody());
        }))
        return Error{Tr::tr("this scene has no 2D sprite and no 2D collision shape"), true};
    return SceneReader(*scene, source.settings.layers.showsScriptShapes).read(source.progress);
}

} // namespace hitlab::godot

namespace hitlab::formats {

Importer godotScene()
{
    return {.name = Tr::tr("a Godot scene"),
            .extensions = {"tscn"},
            .kind = Importer::Kind::Atlas,
            .recognises = [](const Source &start) { return godot::startsWithHeading(start, "gd_scene"); },
            .read = godot::readScene,
            .writeBack = godot::writeScene,
            .isOfGame = true};
}

Importer godotTileSet()
{
    return {.name = Tr::tr("a Godot TileSet"),
            .extensions = {"tres"},
            .kind = Importer::Kind::Atlas,
            .recognises =
                [](const Source &start) {
                    return godot::startsWithHeading(start, R"(gd_resource type="TileSet")");
                },
            .read = godot::readTileSet,
            .writeBack = godot::writeTileSet,
            .isOfGame = true};
}

} // namespace hitlab::formats
