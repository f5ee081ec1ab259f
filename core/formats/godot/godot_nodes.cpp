#include "core/formats/godot/godot_nodes.h"

#include "core/export/writing.h"

#include <QRegularExpression>

namespace hitlab::exporters {

namespace {

/// How long a bridge shape is enabled before and after a frame change, in milliseconds: just over one physics
/// tick. When a hitbox changes shape, Godot reports its overlaps as ended as soon as the old shape is
/// disabled, and as started again only after the next physics step. A bridge shape prevents that. It is the
/// intersection of the old and new shapes, and stays enabled across the change.
constexpr double handoverTime = 17;

/// The intervals, in milliseconds, in which the bridge shape is enabled (see handoverTime). `starts` holds
/// the start of each step and the end of the last.
QList<std::pair<double, double>> bridgeSpans(const FrameNode &bridge, const QList<int> &order,
                                             const QList<double> &starts, bool loops)
{
    QList<std::pair<double, double>> spans;
    const auto add = [&](double from, double to) {
        if (!spans.isEmpty() && from <= spans.last().second)
            spans.last().second = to;
        else
            spans.append({from, to});
    };
    for (qsizetype step = 0; step < order.size(); ++step) {
        const bool isLast = step + 1 == order.size();
        if ((step > 0 || loops)
            && bridge.handovers.contains({step > 0 ? order[step - 1] : order.last(), order[step]}))
            add(starts[step], std::min(starts[step] + handoverTime, starts[step + 1]));
        if ((!isLast || loops)
            && bridge.handovers.contains({order[step], isLast ? order.first() : order[step + 1]}))
            add(std::max(starts[step + 1] - handoverTime, starts[step]), starts[step + 1]);
    }
    return spans;
}

class PlayerBuilder
{
public:
    using Properties = GodotText::Properties;

    PlayerBuilder(GodotText &text, const std::vector<FrameNode> &nodes, const FlatAsset &asset)
        : m_text(text), m_asset(asset)
    {
        for (const FrameNode &node : nodes)
            addChannels(node);
    }

    void addPlayer(PlayerSettings settings)
    {
        UniqueNames names;
        const QString reset = names.claim("RESET");
        Properties library;
        for (const Animation &animation : godotAnimations(m_asset))
            library.append({names.claim(GodotText::plainName(animation.name)), addAnimation(animation)});
        for (int frame = 0; settings.hasFrameAnimations && frame < m_asset.frameCount(); ++frame)
            library.append({names.claim(GodotText::plainName(m_asset.frames[frame].name)),
                            addAnimation({.steps = {{frame}}, .loops = false})});
        library.append({reset, addReset()});

        // Run the AnimationPlayer during physics ticks. If a shape changed between ticks, Godot would treat
        // it as touching nothing for one tick.
        constexpr auto duringPhysics = "0";
        Properties properties{{m_text.pick("playback_process_mode", "callback_mode_process"), duringPhysics}};
        if (m_text.isFour()) {
            const QString resource =
                m_text.addResource("AnimationLibrary", {{"_data", GodotText::dictionary(library)}});
            properties.append({"libraries", GodotText::dictionary(Properties{{QString(), resource}})});
        }
        for (const auto &[name, reference] : m_text.isFour() ? Properties() : library)
            properties.append({GodotText::string("anims/" + name), reference});
        if (settings.autoplays)
            properties.append({"autoplay", GodotText::string(library.first().first)});
        m_text.addNode("AnimationPlayer", "AnimationPlayer", ".", properties);
    }

private:
    /// One property of one node that differs between frames.
    struct Channel {
        const FrameNode *node;
        QString path;
        QString initial;
        std::map<int, QString> values;
        /// The property's value in frames where the node is disabled. Empty if the value does not matter
        /// there.
        QString whenAbsent;
    };

    void addChannels(const FrameNode &node)
    {
        const QString path = node.parent.isEmpty() ? QStringLiteral(".")
                             : node.parent == u"." ? node.name
                                                   : QString(node.parent + u'/' + node.name);
        if (!node.handovers.empty())
            m_channels.push_back({&node, path + ":disabled", "true"});
        const Properties initial = node.initial();
        for (qsizetype place = 0; place < initial.size(); ++place) {
            Channel channel{&node, path + u':' + initial[place].first, initial[place].second};
            for (const auto &[key, value] : node.whenAbsent)
                channel.whenAbsent = key == initial[place].first ? value : channel.whenAbsent;
            bool varies = !channel.whenAbsent.isEmpty() && std::ssize(node.frames) < m_asset.frameCount();
            for (const auto &[frame, properties] : node.frames) {
                channel.values[frame] = properties[place].second;
                varies = varies || properties[place].second != channel.initial;
            }
            if (varies)
                m_channels.push_back(std::move(channel));
        }
    }

    void appendTrack(Properties &animation, int &count, const QString &path, const QStringList &times,
                     const QStringList &values) const
    {
        const auto reals = [this](const QStringList &items) {
            return m_text.array(m_text.isFour() ? "Float32" : "Real", items.join(u", "));
        };
        constexpr auto discrete = "1";
        const QString track = "tracks/" + QString::number(count++);
        animation += Properties{{track + "/type", GodotText::string("value")},
                                {track + "/path", "NodePath(" + GodotText::string(path) + u')'},
                                {track + "/keys", GodotText::dictionary(Properties{
                                                      {"times", reals(times)},
                                                      {"transitions", reals(QStringList(times.size(), "1"))},
                                                      {"update", discrete},
                                                      {"values", u'[' + values.join(u", ") + u']'}})}};
    }

    static void addBridgeKeys(const QList<std::pair<double, double>> &spans,
                              const std::function<void(double, const QString &)> &addKey)
    {
        if (spans.isEmpty() || spans.first().first > 0)
            addKey(0, "true");
        for (const auto &[from, to] : spans) {
            addKey(from, "false");
            addKey(to, "true");
        }
    }

    QString addAnimation(const Animation &animation)
    {
        QList<int> order;
        QList<double> starts{0};
        for (const AnimationStep &step : animation.playedSteps()) {
            order += step.frame;
            starts += starts.last() + step.shownFor(m_asset.frames);
        }
        const double length = starts.last();
        Properties properties{{"length", GodotText::real(length / 1000)}};
        if (animation.loops)
            properties.append({m_text.pick("loop", "loop_mode"), m_text.pick("true", "1")});
        int count = 0;
        for (const Channel &channel : m_channels) {
            QStringList times;
            QStringList values;
            const auto addKey = [&](double time, const QString &value) {
                if (!value.isEmpty() && time < length && (values.isEmpty() || values.last() != value)) {
                    times += decimal(time / 1000);
                    values += value;
                }
            };
            for (qsizetype step = 0; step < order.size(); ++step) {
                const auto own = channel.values.find(order[step]);
                addKey(starts[step], own == channel.values.end() ? channel.whenAbsent : own->second);
            }
            if (!channel.node->handovers.empty())
                addBridgeKeys(bridgeSpans(*channel.node, order, starts, animation.loops), addKey);
            if (!values.isEmpty())
                appendTrack(properties, count, channel.path, times, values);
        }
        return m_text.addResource("Animation", properties);
    }

    /// Adds the RESET animation, which holds the default values of the animated properties. An AnimationTree
    /// blends from those values, and Godot's editor applies them when it saves the scene.
    QString addReset()
    {
        Properties properties{{"length", "0.001"}};
        int count = 0;
        for (const Channel &channel : m_channels)
            appendTrack(properties, count, channel.path, {"0"}, {channel.initial});
        return m_text.addResource("Animation", properties);
    }

    GodotText &m_text;
    const FlatAsset &m_asset;
    std::vector<Channel> m_channels;
};

} // namespace

GodotText::Properties FrameNode::initial() const
{
    GodotText::Properties properties = frames.empty() ? GodotText::Properties() : frames.begin()->second;
    for (auto &property : properties) {
        for (const auto &off : frames.contains(0) ? GodotText::Properties() : whenAbsent)
            property = property.first == off.first ? off : property;
    }
    return properties;
}

void describeNode(FrameNode &node, const GodotText &text, GodotText::Properties own,
                  const std::map<int, PropertyMap> &properties)
{
    static const QRegularExpression identifier(
        R"(\A(?!(properties|hitbox|point|kind|frame_names)\z)[A-Za-z]\w*\z)");
    const PropertyMap first = properties.empty() ? PropertyMap() : properties.begin()->second;
    for (auto property = first.begin(); property != first.end(); ++property) {
        const auto hasIt = [&](const auto &frame) {
            return frame.second.contains(property.key()) && frame.second.value(property.key()) == *property;
        };
        if (identifier.match(property.key()).hasMatch() && std::ranges::all_of(properties, hasIt))
            own.append({property.key(), GodotText::value(*property)});
    }
    if (std::ranges::all_of(properties, [&](const auto &frame) { return frame.second == first; })) {
        if (!first.isEmpty())
            own.append({"properties", GodotText::dictionary(first)});
        node.fixed += text.metadata(own);
        return;
    }
    // Godot 3 stores all metadata in one property.
    if (text.isFour())
        node.fixed += text.metadata(std::exchange(own, {}));
    for (const auto &[frame, values] : properties)
        node.frames[frame] +=
            text.metadata(own + GodotText::Properties{{"properties", GodotText::dictionary(values)}});
}

QList<Animation> godotAnimations(const FlatAsset &asset)
{
    QList<Animation> animations = asset.playableAnimations;
    if (asset.animations.isEmpty())
        animations.prepend({"default", asset.animation({}).steps});
    return animations;
}

void addGodotPlayer(GodotText &text, const std::vector<FrameNode> &nodes, const FlatAsset &asset,
                    PlayerSettings settings)
{
    PlayerBuilder(text, nodes, asset).addPlayer(settings);
}

} // namespace hitlab::exporters
