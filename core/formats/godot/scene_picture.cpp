#include "core/formats/godot/scene_picture.h"
#include "core/base/limits.h"
#include "core/base/name_words.h"
#include "core/mask/pixel_rows.h"
#include "core/mask/sampler.h"
#include <QPainter>
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

/// False for shadows, lights and interface sprites, which are not part of the character that a player aims
/// at.
bool isPartOfCharacter(const Scene &scene, int sprite)
{
    static const QRegularExpression other(
        "shadow|reflection|glow|halo|^lights?[0-9]*$|(health|hp|life|mana|stamina).?bar|"
        "minimap|indicator|cursor|crosshair|prompt|interact|emote|speech|(^|_)(ui|hud|dot)($|_)",
        QRegularExpression::CaseInsensitiveOption);
    // In a scene called ShadowKnight, ShadowKnightSprite is the character.
    const QString own = scene.node(0).name.contains(other) ? scene.node(0).name : QString();
    for (int at = sprite; at > 0; at = scene.node(at).parent) {
        if (QString(scene.node(at).name).remove(own, Qt::CaseInsensitive).contains(other)
            || scene.node(at).type == u"Camera2D")
            return false;
    }
    return true;
}

bool changesPicture(const Scene &scene, int sprite)
{
    return scene.node(sprite).isAnimatedSprite() || std::ranges::any_of(scene.clips, [&](const Clip &clip) {
               return std::ranges::any_of(clip.tracks, [&](const ValueTrack &track) {
                   return track.node == sprite && track.property.startsWith(u"frame");
               });
           });
}

/// True for a name such as ShadowKnight or GlowWorm, in which the first word only describes the second.
bool namesACreature(const QString &name)
{
    static const QRegularExpression words(R"(\A(shadow|glow) (?!sprite|anim|effect|light)\w{3})");
    return wordsOfName(name).join(u' ').contains(words);
}

int depthOf(const Scene &scene, int node)
{
    int depth = 0;
    for (int at = node; at > 0; at = scene.node(at).parent) {
        if (const Value *z = scene.node(at).properties.value("z_index"))
            depth += std::clamp(z->toInt(0), -4096, 4096);
    }
    return depth;
}

/// In Godot 4 a node's `texture_repeat` is 0 to inherit the setting, 1 for off, 2 for on and 3 for mirrored.
Repeat repeatOf(const Scene &scene, int sprite, const Value &texture)
{
    for (int at = sprite; at >= 0; at = scene.node(at).parent) {
        const Value *setting = scene.node(at).properties.value("texture_repeat");
        if (const int mode = setting ? setting->toInt(0) : 0; mode > 0)
            return static_cast<Repeat>(std::min(mode, 3) - 1);
    }
    return scene.files->importedRepeat(texture);
}

/// Returns the cell of a Sprite2D's sheet that is shown at this moment.
IntRect cellAt(const Moment &moment, int sprite, QSize texture)
{
    const Box region = moment.value(sprite, "region_enabled").toBool(false)
                           ? moment.value(sprite, "region_rect").toBox()
                           : Box::of(IntRect::of(texture));
    const int columns = std::clamp(moment.value(sprite, "hframes").toInt(1), 1, limits::imageSide);
    const int rows = std::clamp(moment.value(sprite, "vframes").toInt(1), 1, limits::imageSide);
    const Vec2 coords = moment.value(sprite, "frame_coords").toVector({});
    const int frame = std::clamp(
        moment.value(sprite, "frame").toInt(Value::ofNumber(coords.x + coords.y * columns).toInt(0)), 0,
        columns * rows - 1);
    const Vec2 size{region.width() / columns, region.height() / rows};
    const QPoint cell(frame % columns, frame / columns);
    const auto whole = [](double value) {
        return static_cast<int>(std::clamp(std::round(value), -1e6, 1e6));
    };
    return {whole(region.left + size.x * cell.x()), whole(region.top + size.y * cell.y()), whole(size.x),
            whole(size.y)};
}

} // namespace

std::vector<int> characterSpritesOf(const Scene &scene)
{
    std::vector<int> all;
    for (int index = 0; index < scene.nodeCount(); ++index) {
        if (scene.node(index).isSprite() && scene.node(index).isInWorld)
            all.push_back(index);
    }
    // A shadow is not animated unless what casts it is.
    const bool hasAnimatedPart = std::ranges::any_of(
        all, [&](int sprite) { return isPartOfCharacter(scene, sprite) && changesPicture(scene, sprite); });
    std::vector<int> sprites;
    std::ranges::copy_if(all, std::back_inserter(sprites), [&](int sprite) {
        return isPartOfCharacter(scene, sprite)
               || (!hasAnimatedPart && namesACreature(scene.node(sprite).name)
                   && changesPicture(scene, sprite));
    });
    // If isPartOfCharacter() rejected every sprite, draw them all. The character itself may have a rejected
    // name, such as an enemy called "shadow".
    if (sprites.empty())
        sprites = all;
    std::ranges::stable_sort(sprites, {}, [&](int sprite) { return depthOf(scene, sprite); });
    return sprites;
}

ScenePainter::Layer ScenePainter::layerAt(const Moment &moment, int sprite) const
{
    Layer layer;
    if (!m_scene.node(sprite).isAnimatedSprite()) {
        layer.texture = m_scene.files->texture(moment.value(sprite, "texture"));
        layer.part = cellAt(moment, sprite, layer.texture.area.size());
        if (layer.part.intersected(IntRect::of(layer.texture.area.size())) != layer.part)
            layer.texture.repeat = repeatOf(m_scene, sprite, moment.value(sprite, "texture"));
    } else if (const std::vector<SpriteAnimation> &all = m_scene.spriteAnimations.at(sprite); !all.empty()) {
        const Value &name = moment.value(sprite, "animation");
        const SpriteAnimation *named =
            m_scene.spriteAnimation(sprite, name.isNull() ? QStringLiteral("default") : name.text);
        const std::vector<const Value *> &frames = (named ? *named : all.front()).textures;
        layer.texture = m_scene.files->texture(*frames[std::clamp(moment.value(sprite, "frame").toInt(0), 0,
                                                                  static_cast<int>(frames.size()) - 1)]);
        layer.part = IntRect::of(layer.texture.area.size());
    }
    const Vec2 half = Vec2::of(QPoint(layer.part.width, layer.part.height)) / 2;
    const Vec2 center = moment.value(sprite, "offset").toVector({})
                        + (moment.value(sprite, "centered").toBool(true) ? Vec2{} : half);
    const auto sign = [&](const char *flip) { return moment.value(sprite, flip).toBool(false) ? -1.0 : 1.0; };
    layer.transform = Affine::translation(-half)
                          .then(Affine::scaling(sign("flip_h"), sign("flip_v")))
                          .then(Affine::translation(center))
                          .then(moment.transform(sprite));
    return layer;
}

Result<ScenePicture> ScenePainter::compose(const std::vector<Layer> &layers)
{
    if (layers.empty())
        return ScenePicture{Art(clearImage({1, 1}))};
    const auto boxOf = [](const Layer &layer) {
        return layer.transform.mapBox(Box::of(IntRect::of(layer.part.size())));
    };
    // Align the largest sprite to whole pixels, so that it is not resampled.
    const Vec2 corner = boxOf(*std::ranges::max_element(layers, {}, [](const Layer &layer) {
                            return layer.part.area();
                        })).topLeft();
    IntRect area;
    for (const Layer &layer : layers) {
        if (const Status fits = limits::checkImageSize(layer.part.width, layer.part.height); !fits)
            return fits.error();
        area = area.united(boxOf(layer).translated(-corner).roundedOutward());
    }
    if (const Status fits = limits::checkImageSize(area.width, area.height); !fits)
        return fits.error();
    QImage picture;
    for (const Layer &layer : layers) {
        const QImage posed =
            poseImage(layer.texture.cut(layer.part),
                      Sampler(layer.transform.then(Affine::translation(-corner)), layer.part.size()), area);
        if (picture.isNull())
            picture = posed;
        else
            QPainter(&picture).drawImage(0, 0, posed);
    }
    return ScenePicture{Art(picture), -corner - Vec2::of(area.topLeft())};
}

Result<ScenePicture> ScenePainter::pictureAt(const Moment &moment)
{
    std::vector<Layer> layers;
    std::vector<double> key;
    for (const int sprite : m_sprites) {
        const Layer layer = moment.isVisible(sprite) ? layerAt(moment, sprite) : Layer();
        const Affine &m = layer.transform;
        const Box box = m.mapBox(Box::of(IntRect::of(layer.part.size())));
        const bool isInReach = box.intersected(Box{}.grown(limits::hitboxReach)) == box;
        if (layer.texture.image.isNull() || layer.part.isEmpty() || !isInReach
            || std::abs(m.determinant()) < 1e-4 || std::min(box.width(), box.height()) < 0.01)
            continue;
        layers.push_back(layer);
        key.insert(key.end(), {static_cast<double>(layer.texture.image.cacheKey() >> 32), m.a, m.b, m.c, m.d,
                               m.tx, m.ty, static_cast<double>(layer.texture.repeat)});
        for (const IntRect &rect : {layer.part, layer.texture.area, layer.texture.shown})
            key.insert(key.end(), {1.0 * rect.x, 1.0 * rect.y, 1.0 * rect.width, 1.0 * rect.height});
    }
    if (const auto known = m_pictures.find(key); known != m_pictures.end())
        return known->second;
    Result<ScenePicture> picture = compose(layers);
    if (picture)
        m_pictures[key] = *picture;
    return picture;
}

} // namespace hitlab::godot
