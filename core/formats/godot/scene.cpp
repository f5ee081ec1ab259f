#include "core/formats/godot/scene.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/godot/scene_picture.h"
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

std::vector<SpriteAnimation> spriteAnimationsOf(const Node &sprite, GameFiles &files)
{
    const Value *reference = sprite.properties.value("sprite_frames", sprite.properties.value("frames"));
    const Section *frames = reference ? files.resource(*reference) : nullptr;
    std::vector<SpriteAnimation> animations;
    if (!frames)
        return animations;
    for (const Value &entry : (*frames)["animations"].items) {
        SpriteAnimation animation{entry[u"name"].toText(), {}, {}, entry[u"loop"].toBool(true)};
        const double speed =
            entry[u"speed"].toNumber(5)
            * (sprite.properties.contains("speed_scale") ? sprite.properties["speed_scale"]->toNumber(1) : 1);
        double now = 0;
        for (const Value &frame : entry[u"frames"].items) {
            animation.textures.push_back(frame.type == Value::Type::Dictionary ? &frame[u"texture"] : &frame);
            animation.ends.push_back(
                now += std::clamp(frame[u"duration"].toNumber(1) / (speed > 0 ? speed : 5), 0.001, 1000.0));
        }
        if (!animation.ends.empty())
            animations.push_back(std::move(animation));
    }
    return animations;
}

/// Returns false if the track also makes a call that changes the picture and is not followed.
bool addSpriteStarts(const ValueTrack &track, std::vector<SpriteStart> &starts)
{
    static const QStringList playing{"play", "play_backwards", "pause", "stop"};
    const QString type = track.setting("type").toText();
    bool isWhole = true;
    for (size_t key = 0; key < std::min(track.times().size(), track.values().size()); ++key) {
        const Value &value = track.values()[key];
        const std::vector<Value> &arguments = value[u"args"].items;
        // Godot 3 has `backwards` where Godot 4 has the speed.
        const double speed = arguments.size() > 2                                  ? arguments[1].toNumber(1)
                             : arguments.size() == 2 && arguments[1].toBool(false) ? -1
                                                                                   : 1;
        const QString called = value[u"method"].toText() == u"play" && !arguments.empty()
                                   ? arguments.front().toText()
                                   : QString();
        if (type == u"value" && track.property == u"animation")
            starts.push_back({track.node, track.times()[key], value.text});
        else if (type == u"method" && !called.isEmpty() && speed > 0)
            starts.push_back({track.node, track.times()[key], called, std::clamp(speed, 0.01, 100.0), true});
        else if (playing.contains(value[u"method"].toText()))
            isWhole = false;
    }
    return isWhole;
}

/// A player that is saved at a standstill, or in reverse, is taken to be started by a script at normal speed.
void setSpeed(Clip &clip, double speed)
{
    clip.speed = speed > 0 ? std::clamp(speed, 0.01, 100.0) : 1;
    // A glide in slow motion would otherwise take thousands of frames.
    for (ValueTrack &track : clip.tracks)
        track.tickLength = std::max(clip.speed, 0.25) * secondsPerTick;
    for (SpriteStart &start : clip.spriteStarts)
        start.speed /= clip.speed;
}

class ClipReader
{
public:
    explicit ClipReader(Scene &scene) : m_scene(scene), m_matters(scene.tree.nodes.size())
    {
        for (int index = scene.nodeCount() - 1; index >= 0; --index) {
            const Node &node = scene.node(index);
            m_matters[index] = m_matters[index] || (node.isInWorld && (node.isSprite() || node.isShape()));
            if (node.parent >= 0 && m_matters[index])
                m_matters[node.parent] = true;
        }
        for (int index = 0; index < scene.nodeCount(); ++index) {
            if (const Value *player = scene.node(index).properties.value("anim_player"))
                m_playersOfTrees.insert(scene.tree.find(index, player->toText()));
            const Value *path = scene.node(index).properties.value("remote_path");
            const int target = path ? scene.tree.find(index, path->toText()) : -1;
            for (int at = index; target >= 0 && m_matters[target] && at > 0; at = scene.node(at).parent)
                m_steering.insert(at);
        }
    }

    void addPlayer(int player)
    {
        const Node &node = m_scene.node(player);
        QStringList names = node.properties.keys();
        names.sort();
        const size_t first = m_scene.clips.size();
        m_keyedSpeeds.clear();
        for (const QString &property : std::as_const(names)) {
            const Value &value = *node.properties[property];
            if (property.startsWith(u"anims/"))
                addClip(player, property, property.mid(6), value);
            else if (property.startsWith(u"libraries/"))
                addLibrary(player, property, property.mid(10), value);
            for (size_t index = 0; property == u"libraries" && index + 1 < value.items.size(); index += 2)
                addLibrary(player, property, value.items[index].toText(), value.items[index + 1]);
        }
        const Value *saved = node.properties.value("speed_scale", node.properties.value("playback_speed"));
        const double usual = m_keyedSpeeds.value("RESET", saved ? saved->toNumber(1) : 1);
        // An AnimationTree plays the player's animations itself, at its own speed.
        if (m_playersOfTrees.contains(player))
            return;
        for (Clip &clip : std::span(m_scene.clips).subspan(first))
            setSpeed(clip, m_keyedSpeeds.value(clip.name, usual));
        if (m_restingClip && m_restingClip->player == player)
            setSpeed(*m_restingClip, m_keyedSpeeds.value(m_restingClip->name, usual));
    }

    /// Adds an AnimatedSprite2D's animations to the clips. Call it after adding all AnimationPlayers. If a
    /// player has an animation of the same name, the two become one clip, because scripts usually play them
    /// together.
    void addSprite(int sprite)
    {
        for (const SpriteAnimation &animation : m_scene.spriteAnimations[sprite]) {
            bool isPlayed = false;
            for (Clip &clip : m_scene.clips) {
                const bool showsIt = std::ranges::any_of(clip.spriteStarts, [&](const SpriteStart &start) {
                    // A sprite that was told to play goes on after the clip has ended.
                    const double end = start.time + animation.ends.back() / start.speed;
                    return start.sprite == sprite && start.animation == animation.name
                           && (!start.isCall || end <= clip.length + keyTolerance);
                });
                const bool isNamesake = clip.name.compare(animation.name, Qt::CaseInsensitive) == 0;
                if (isNamesake && clip.spriteAnimation.isEmpty())
                    clip.spriteAnimation = animation.name;
                isPlayed = isPlayed || showsIt || isNamesake;
            }
            if (!isPlayed)
                m_scene.clips.push_back({.name = m_names.claim(animation.name),
                                         .length = animation.ends.back(),
                                         .loopMode = animation.loops ? 1 : 0,
                                         .spriteAnimation = animation.name});
        }
    }

    /// Adds the idle animation even though it changes no picture or shape, since no other may show the scene
    /// at rest. Call it last. A scene whose animated sprites play by themselves does not need it.
    void addRestingClip()
    {
        if (!m_restingClip || m_scene.clips.empty() || !m_scene.spriteAnimations.empty())
            return;
        m_restingClip->name = m_names.claim(m_restingClip->name);
        m_scene.clips.insert(m_scene.clips.begin(), *m_restingClip);
    }

private:
    void addLibrary(int player, const QString &property, const QString &name, const Value &reference)
    {
        const Section *library = m_scene.files->resource(reference);
        if (!library)
            return;
        const std::vector<Value> &entries = (*library)["_data"].items;
        for (size_t index = 0; index + 1 < entries.size() && std::ssize(m_scene.clips) <= limits::godotClips;
             index += 2)
            addClip(player, property,
                    (name.isEmpty() ? name : QString(name + u'/')) + entries[index].toText(),
                    entries[index + 1]);
    }

    void addClip(int player, const QString &property, const QString &name, const Value &reference)
    {
        const Section *animation = m_scene.files->resource(reference);
        const int root = m_scene.rootOfPlayer(player);
        if (!animation || root < 0)
            return;
        Clip clip{name, lengthOf(*animation), loopModeOf(*animation), animation, player, property};
        std::optional<double> speed;
        for (ValueTrack track{animation}; !track.setting("type").isNull(); ++track.number) {
            const QString path = track.setting("path").toText();
            track.node = m_scene.tree.find(root, path.section(u':', 0, 0));
            track.property = path.section(u':', 1);
            if (!track.setting("enabled").toBool(true))
                continue;
            if (track.node == player
                && (track.property == u"speed_scale" || track.property == u"playback_speed"))
                speed = speedIn(track, name);
            if (isFollowed(track, name))
                clip.tracks.push_back(track);
            if (track.node >= 0 && m_matters[track.node] && m_scene.node(track.node).isAnimatedSprite()
                && !addSpriteStarts(track, clip.spriteStarts))
                warnOfUnfollowed(track, name);
        }
        std::ranges::stable_sort(clip.spriteStarts, {}, &SpriteStart::time);
        const bool changesScene = !clip.tracks.empty() || !clip.spriteStarts.empty();
        if (changesScene && name != u"RESET")
            clip.name = m_names.claim(name);
        if (speed)
            m_keyedSpeeds[clip.name] = *speed;
        if (name == u"RESET") {
            m_scene.resets.push_back(std::move(clip));
        } else if (changesScene) {
            m_scene.clips.push_back(std::move(clip));
        } else if (name.compare(u"idle", Qt::CaseInsensitive) == 0 || m_scene.autoplays(player, name)) {
            m_restingClip = std::move(clip);
        }
    }

    /// The speed that a track gives its own player, if it gives only one, and from the start.
    std::optional<double> speedIn(const ValueTrack &track, const QString &clipName) const
    {
        const std::vector<Value> &values = track.values();
        if (values.empty())
            return std::nullopt;
        const auto isFirst = [&](const Value &one) { return isNearly(one, values.front()); };
        if (track.keyAt(secondsPerTick) >= 0 && std::ranges::all_of(values, isFirst))
            return values.front().toNumber(1);
        warnOfUnfollowed(track, clipName);
        return std::nullopt;
    }

    void warnOfUnfollowed(const ValueTrack &track, const QString &clipName) const
    {
        m_scene.files->warn(Tr::tr("the animation '%1' has a track for %2 that Hitlab does not follow")
                                .arg(clipName, track.setting("path").toText()));
    }

    bool isFollowed(const ValueTrack &track, const QString &clipName) const
    {
        static const QRegularExpression followed(
            "^((position|scale|offset)(:[xy])?|rotation(_degrees)?|skew|visible|texture|region_(rect|enabled)"
            "|[hv]frames|frame(_coords)?|flip_[hv]|centered|animation|"
            "shape(:(size|extents)(:[xy])?|:radius|:height|:points)?|polygon|disabled|monitoring|monitorable)"
            "$");
        static const QRegularExpression unfollowed(
            "^(global_.*|transform|progress(_ratio)?|unit_offset|speed_scale)$");
        static const QRegularExpression placing("^(position|rotation|scale|progress|(unit_)?offset)");
        const bool steers = m_steering.contains(track.node) && placing.match(track.property).hasMatch();
        if (track.setting("type").toText() == u"method" && track.node > 0 && m_matters[track.node]
            && (m_scene.node(track.node).isArea() || m_scene.node(track.node).isShape()))
            m_scene.files->warn(Tr::tr("the animation '%1' calls the script of %2, which may switch it on "
                                       "and off; Hitlab runs no script")
                                    .arg(clipName, m_scene.node(track.node).path));
        if (!steers && (track.node < 0 || !m_matters[track.node]))
            return false;
        const QString type = track.setting("type").toText();
        const bool isKnown = followed.match(track.property).hasMatch();
        if (steers || (type == u"bezier" && isKnown) || unfollowed.match(track.property).hasMatch())
            warnOfUnfollowed(track, clipName);
        return m_matters[track.node] && type == u"value" && isKnown && !track.times().empty()
               && track.times().size() == track.values().size() && std::ranges::is_sorted(track.times());
    }

    Scene &m_scene;
    /// For each node, true if it is a sprite or a shape, or has one among its descendants.
    std::vector<bool> m_matters;
    /// The nodes that move a sprite or a shape through a RemoteTransform2D.
    QSet<int> m_steering;
    QSet<int> m_playersOfTrees;
    UniqueNames m_names;
    /// The speeds that the animations of the player being read give it, by their names.
    QHash<QString, double> m_keyedSpeeds;
    std::optional<Clip> m_restingClip;
};

Status checkClips(const Scene &scene)
{
    double work = 0;
    for (const Clip &clip : scene.clips) {
        for (const ValueTrack &track : clip.tracks)
            work += track.glidesUntil() / track.tickLength;
    }
    if (std::ssize(scene.clips) > limits::godotClips || work > limits::godotTrackTicks)
        return Error{Tr::tr("its animations are past the limit of %1, or of %2 ticks of continuous tracks")
                         .arg(countText(limits::godotClips), countText(limits::godotTrackTicks))};
    return Success{};
}

} // namespace

QString Scene::scriptOf(const Node &node) const
{
    const Value *script = node.properties.value("script");
    return script ? files->scriptText(*script) : QString();
}

int Scene::rootOfPlayer(int player) const
{
    const Value *path = node(player).properties.value("root_node");
    return tree.find(player, path ? path->toText() : QStringLiteral(".."));
}

bool Scene::autoplays(int player, const QString &clipName) const
{
    const Value *first = player < 0 ? nullptr : node(player).properties.value("autoplay");
    return first && first->toText() == clipName;
}

const SpriteAnimation *Scene::spriteAnimation(int sprite, const QString &name) const
{
    const std::vector<SpriteAnimation> &animations = spriteAnimations.at(sprite);
    const auto found = std::ranges::find(animations, name, &SpriteAnimation::name);
    return found == animations.end() ? nullptr : &*found;
}

std::vector<double> Scene::momentsOf(const Clip &clip) const
{
    std::vector<double> moments{0};
    const auto addFrames = [&](const SpriteAnimation *animation, double start, double speed) {
        for (double round = start; animation && round < clip.length && std::ssize(moments) < limits::frames;
             round += animation->ends.back() / speed)
            std::ranges::transform(animation->ends, std::back_inserter(moments),
                                   [&](double end) { return round + end / speed; });
    };
    for (const auto &[sprite, animations] : spriteAnimations)
        addFrames(spriteAnimation(sprite, clip.spriteAnimation), 0, 1 / clip.speed);
    for (const ValueTrack &track : clip.tracks)
        track.addChanges(moments);
    for (const SpriteStart &start : clip.spriteStarts) {
        moments.push_back(start.time);
        if (spriteAnimations.contains(start.sprite))
            addFrames(spriteAnimation(start.sprite, start.animation), std::max(start.time, 0.0), start.speed);
    }
    std::erase_if(moments,
                  [&](double time) { return time < 0 || (time > 0 && time > clip.length - keyTolerance); });
    std::ranges::sort(moments);
    moments.erase(std::unique(moments.begin(), moments.end(),
                              [](double one, double other) { return other - one < keyTolerance; }),
                  moments.end());
    return moments;
}

Result<Scene> Scene::of(const Document &document, GameFiles &files)
{
    Result<SceneTree> tree = SceneTree::of(document, files);
    if (!tree)
        return tree.error();
    Scene scene{&files, &document, std::move(*tree)};
    for (const Section &section : document.sections) {
        if (section.tag == u"connection")
            scene.connections.insert(section.attribute(u"from").toText(), &section);
    }
    ClipReader reader(scene);
    for (int index = 0; index < scene.nodeCount(); ++index) {
        if (scene.node(index).type == u"AnimationPlayer")
            reader.addPlayer(index);
        else if (scene.node(index).isAnimatedSprite() && scene.node(index).isInWorld)
            scene.spriteAnimations[index] = spriteAnimationsOf(scene.node(index), files);
    }
    // The animations of an icon or a shadow are not the character's.
    std::erase_if(scene.spriteAnimations, [own = characterSpritesOf(scene)](const auto &one) {
        return std::ranges::count(own, one.first) == 0;
    });
    const Moment atRest(scene, {}, 0);
    for (const auto &[sprite, animations] : scene.spriteAnimations) {
        if (atRest.isVisible(sprite) && std::ssize(scene.clips) <= limits::godotClips)
            reader.addSprite(sprite);
    }
    reader.addRestingClip();
    if (scene.clips.empty())
        scene.clips.push_back({.length = secondsPerTick});
    if (const Status fits = checkClips(scene); !fits)
        return fits.error();
    return scene;
}

} // namespace hitlab::godot
