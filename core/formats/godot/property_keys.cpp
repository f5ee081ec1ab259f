#include "core/formats/godot/property_keys.h"
#include "core/base/text.h"
#include "core/formats/godot/curve_keys.h"
#include <numbers>
#include <set>

namespace hitlab::godot {

namespace {

class PropertyWriter
{
public:
    PropertyWriter(SceneEditor &editor, const std::vector<Slot> &all, const WantedProperty &wanted)
        : m_editor(editor), m_scene(editor.scene()), m_slots(all), m_wanted(wanted), m_atRest(m_scene, {}, 0)
    {
    }

    Status write()
    {
        if (m_wanted.name.startsWith(u"shape:") && makeShapeUnique())
            return Success{};
        const Result<Value> base = wantedBase();
        if (!base)
            return base.error();
        if (!isNearly(*base, restValue())) {
            writeBase(*base);
            return Success{};
        }
        const std::set<size_t> clips = clipsToKey();
        for (const size_t clip : clips) {
            if (makeClipUnique(m_scene.clips[clip]))
                return Success{};
        }
        return writeKeys(clips);
    }

private:
    const ValueTrack *trackIn(const Clip &clip) const
    {
        const auto found = std::ranges::find_if(clip.tracks, [this](const ValueTrack &track) {
            return track.node == m_wanted.node
                   && (track.property == m_wanted.name || track.property == m_wanted.name + "_degrees");
        });
        return found == clip.tracks.end() ? nullptr : &*found;
    }

    Value restValue() const { return m_wanted.present({0, 0, m_atRest}); }

    bool makeShapeUnique()
    {
        const Value &reference = m_atRest.value(m_wanted.node, "shape");
        const Section *shape = m_scene.files->resource(reference);
        const bool isOnlyUser =
            std::ranges::count_if(m_scene.tree.nodes,
                                  [&](const Node &node) {
                                      return node.properties.contains("shape")
                                             && m_scene.files->resource(*node.properties["shape"]) == shape;
                                  })
            == 1;
        if (isOnlyUser && m_editor.isUnshared(*shape))
            return false;
        m_editor.setNodeProperties(m_wanted.node, {{"shape", m_editor.copiedIn(reference, {shape->type()})}});
        return true;
    }

    /// Copies the clip's animation into this scene if other scenes use it too, so that editing it cannot
    /// affect them.
    bool makeClipUnique(const Clip &clip)
    {
        const Value &source = *m_scene.node(clip.player).properties[clip.playerProperty];
        if (m_editor.isUnshared(*clip.animation) && source.document == m_scene.document)
            return false;
        m_editor.setNodeProperties(
            clip.player,
            {{clip.playerProperty, m_editor.copiedIn(source, {"AnimationLibrary", "Animation"})}});
        return true;
    }

    /// Chooses the property's base value: the value stored on the node itself, which applies in clips that
    /// have no track for the property. If an AnimatedSprite2D's animation needs a value, that one is chosen,
    /// because such an animation cannot be given a track. Otherwise, if all clips without a track need the
    /// same value, that one is chosen. Failing that, the current base value is kept.
    Result<Value> wantedBase() const
    {
        Value fixed;
        Value shared;
        bool allAgree = true;
        // If every clip needs one value throughout, that becomes the base value even where the clips have
        // tracks.
        const bool isUniform = std::ranges::all_of(m_wanted.values, [this](const Value &value) {
            return !value.isNull() && isNearly(value, m_wanted.values.front());
        });
        for (size_t index = 0; index < m_slots.size(); ++index) {
            const Clip &clip = m_scene.clips[m_slots[index].clip];
            const Value &value = m_wanted.values[index];
            if (value.isNull() || (trackIn(clip) && !isUniform))
                continue;
            allAgree = allAgree && (shared.isNull() || isNearly(shared, value));
            shared = value;
            if (clip.animation)
                continue;
            if (!fixed.isNull() && !isNearly(fixed, value))
                return Error{Tr::tr("it differs between the frames of '%1' and others, but an "
                                    "AnimatedSprite2D cannot change a shape. Make it the same on all frames, "
                                    "or give the scene an AnimationPlayer")
                                 .arg(clip.name)};
            fixed = value;
        }
        if (!fixed.isNull())
            return fixed;
        // Godot refuses a polygon without points, even if every animation gives it some.
        const Value rest = restValue();
        const bool isEmpty = rest.type == Value::Type::Numbers && rest.numbers.empty();
        return (allAgree || isEmpty) && !shared.isNull() ? shared : rest;
    }

    void writeBase(const Value &value)
    {
        for (const Clip &reset : m_scene.resets) {
            if (trackIn(reset) && makeClipUnique(reset))
                return;
        }
        const Node &node = m_scene.node(m_wanted.node);
        // Godot omits a property that has its default value, but an override of an inherited node must write
        // it.
        const bool isDefault = node.isOwn && isNearly(value, m_wanted.fallback);
        if (m_wanted.name.startsWith(u"shape:"))
            m_editor.setProperty(*m_scene.files->resource(m_atRest.value(m_wanted.node, "shape")),
                                 m_wanted.name.mid(6), m_editor.textOf(value));
        else
            m_editor.setNodeProperties(m_wanted.node,
                                       {{m_wanted.name, isDefault ? QByteArray() : m_editor.textOf(value)}});
        for (const Clip &reset : m_scene.resets) {
            if (const ValueTrack *track = trackIn(reset))
                rewriteTrack(*track, {{0, inTrack(track, value)}});
        }
    }

    std::set<size_t> clipsToKey() const
    {
        std::set<size_t> clips;
        for (size_t index = 0; index < m_slots.size(); ++index) {
            if (!m_wanted.values[index].isNull()
                && !isNearly(m_wanted.values[index], m_wanted.present(m_slots[index])))
                clips.insert(m_slots[index].clip);
        }
        return clips;
    }

    bool needsValueIn(size_t clip) const
    {
        for (size_t index = 0; index < m_slots.size(); ++index) {
            if (m_slots[index].clip == clip && !m_wanted.values[index].isNull())
                return true;
        }
        return false;
    }

    Status writeKeys(const std::set<size_t> &clips)
    {
        const bool wasKeyed =
            std::ranges::any_of(m_scene.clips, [this](const Clip &clip) { return trackIn(clip) != nullptr; });
        // In Godot a property keeps its last value when an animation ends. So once one animation sets the
        // property, the AnimationPlayer's other animations need a track that sets it back, unless the shape
        // is off throughout them.
        std::vector<const Clip *> others;
        for (const std::vector<Clip> *list : {&m_scene.clips, &m_scene.resets}) {
            for (const Clip &clip : *list) {
                const bool isChanged = list == &m_scene.clips && clips.contains(&clip - list->data());
                const bool isOfSamePlayer = std::ranges::any_of(
                    clips, [&](size_t one) { return m_scene.clips[one].player == clip.player; });
                const bool matters = list == &m_scene.resets || needsValueIn(&clip - list->data());
                if (!wasKeyed && !isChanged && isOfSamePlayer && matters && !trackIn(clip))
                    others.push_back(&clip);
            }
        }
        if (std::ranges::any_of(others, [this](const Clip *clip) { return makeClipUnique(*clip); }))
            return Success{};
        for (const size_t index : clips) {
            const ValueTrack *track = trackIn(m_scene.clips[index]);
            if (track)
                changeTrack(index, *track);
            else
                addTrack(m_scene.clips[index], keysOf(index, nullptr));
        }
        for (const Clip *clip : others)
            addTrack(*clip, {{0, restValue()}});
        return Success{};
    }

    /// Keeps the track's curve, unless holding each value until the next takes fewer keys.
    void changeTrack(size_t clip, const ValueTrack &track)
    {
        std::vector<WantedSample> samples;
        for (size_t index = 0; index < m_slots.size(); ++index) {
            if (const Value &value = m_wanted.values[index]; m_slots[index].clip == clip)
                samples.push_back({m_slots[index].time, value.isNull() ? value : inTrack(&track, value)});
        }
        const std::vector<TrackKey> steps = keysOf(clip, &track);
        const std::optional<std::vector<TrackKey>> curve = keysKeepingCurve(track, samples);
        if (curve && curve->size() <= std::max(steps.size(), track.times().size())) {
            rewriteTrack(track, *curve);
            return;
        }
        if (!track.isDiscrete() && steps.size() > 1)
            m_editor.setProperty(*track.animation, track.settingName("interp"), "0");
        rewriteTrack(track, steps);
    }

    static Value inTrack(const ValueTrack *track, const Value &value)
    {
        return track && track->property.endsWith(u"_degrees")
                   ? Value::ofNumber(value.number * 180 / std::numbers::pi)
                   : value;
    }

    /// The track's existing keys, plus a new key wherever the value has to change between them.
    std::vector<TrackKey> keysOf(size_t clip, const ValueTrack *track) const
    {
        const std::vector<TrackKey> old = track ? keysOfTrack(*track) : std::vector<TrackKey>();
        std::vector<TrackKey> keys;
        auto next = old.begin();
        for (size_t index = 0; index < m_slots.size(); ++index) {
            if (m_slots[index].clip != clip)
                continue;
            const double time = m_slots[index].time;
            std::optional<TrackKey> own;
            while (next != old.end() && next->time <= time + keyTolerance)
                own = *next++;
            const Value &wanted = m_wanted.values[index];
            const Value value = inTrack(track, wanted.isNull() ? m_wanted.present(m_slots[index]) : wanted);
            // Remove an existing key if the edit has made it redundant, by giving it the same value as the
            // previous key. A key that was already redundant before the edit is kept.
            const bool didRepeat = own && next - old.begin() > 1 && isNearly((next - 2)->value, own->value)
                                   && isNearly(own->value, value);
            if (own && !didRepeat && !keys.empty() && isNearly(keys.back().value, value))
                continue;
            if (own)
                keys.push_back(
                    {own->time, isNearly(own->value, value) ? own->value : value, own->transition});
            else if (keys.empty() || (!wanted.isNull() && !isNearly(keys.back().value, value)))
                keys.push_back({timeOfNewKey(m_scene.clips[clip], time), value});
        }
        keys.insert(keys.end(), next, old.end());
        return keys;
    }

    /// Returns the time for a new key that should take effect at `time`. Godot 3 applies a discrete key only
    /// after the key's time has passed, so for Godot 3 the result is slightly earlier. If another discrete
    /// key of the clip is at `time`, the result is `time` itself, so that both keys take effect together.
    double timeOfNewKey(const Clip &clip, double time) const
    {
        const bool isAtKey = std::ranges::any_of(clip.tracks, [time](const ValueTrack &track) {
            const int key = track.keyAt(time);
            return track.isDiscrete() && key >= 0 && time - track.times()[key] < keyTolerance;
        });
        return m_scene.document->isFour || isAtKey || !clip.animation
                   ? time
                   : std::max(0.0, time - keyTolerance / 2);
    }

    /// Formats the keys as the track's "times", "transitions", "update" and "values" entries.
    SceneEditor::Lines entriesOf(const std::vector<TrackKey> &keys) const
    {
        Value times{Value::Type::Numbers, 0, "PackedFloat32Array"};
        Value transitions = times;
        QByteArrayList values;
        for (const TrackKey &key : keys) {
            times.numbers.push_back(key.time);
            transitions.numbers.push_back(key.transition);
            values += m_editor.textOf(key.value);
        }
        const QByteArray gap = m_scene.document->isFour ? "" : " ";
        return {{"times", m_editor.textOf(times)},
                {"transitions", m_editor.textOf(transitions)},
                {"update", "1"},
                {"values", '[' + gap + values.join(", ") + gap + ']'}};
    }

    void rewriteTrack(const ValueTrack &track, const std::vector<TrackKey> &keys)
    {
        const bool hasSameTimes = std::ranges::equal(keys, track.times(), {}, &TrackKey::time);
        const Value &old = track.setting("keys");
        QByteArrayList entries;
        bool hasAll = true;
        for (const auto &[name, text] : entriesOf(keys)) {
            const bool stays =
                !old[name].isNull() && name != u"values" && (name == u"update" || hasSameTimes);
            entries += stays ? m_editor.textOf(old[name]) : text;
            hasAll = hasAll && !old[name].isNull();
        }
        if (!hasAll) {
            m_editor.replace(*old.document, old.span, dictionaryOf(keys));
            return;
        }
        for (const auto &[name, text] : entriesOf(keys))
            m_editor.replace(*old.document, old[name].span, entries.takeFirst());
    }

    QByteArray dictionaryOf(const std::vector<TrackKey> &keys) const
    {
        QByteArrayList lines;
        for (const auto &[name, text] : entriesOf(keys))
            lines += quotedText(name) + ": " + text;
        return "{\n" + lines.join(",\n") + "\n}";
    }

    void addTrack(const Clip &clip, const std::vector<TrackKey> &keys)
    {
        ValueTrack track{clip.animation};
        while (!track.setting("type").isNull())
            ++track.number;
        const QString path =
            m_scene.tree.pathBetween(m_scene.rootOfPlayer(clip.player), m_wanted.node) + u':' + m_wanted.name;
        const QList<std::pair<const char *, QByteArray>> settings{
            {"type", R"("value")"},
            {"imported", "false"},
            {"enabled", "true"},
            {"path", "NodePath(" + quotedText(path) + ')'},
            {"interp", "1"},
            {"loop_wrap", "true"},
            {"keys", dictionaryOf(keys)}};
        for (const auto &[name, text] : settings)
            m_editor.setProperty(*clip.animation, track.settingName(name), text);
    }

    SceneEditor &m_editor;
    const Scene &m_scene;
    const std::vector<Slot> &m_slots;
    const WantedProperty &m_wanted;
    Moment m_atRest;
};

} // namespace

const Value &WantedProperty::present(const Slot &slot) const
{
    const Value &value = slot.moment.value(node, name);
    return value.isNull() ? fallback : value;
}

bool WantedProperty::holdsIn(const std::vector<Slot> &all) const
{
    return std::ranges::equal(values, all, [this](const Value &value, const Slot &slot) {
        return value.isNull() || isNearly(value, present(slot));
    });
}

Status changeProperty(SceneEditor &editor, const std::vector<Slot> &all, const WantedProperty &wanted)
{
    return PropertyWriter(editor, all, wanted).write();
}

} // namespace hitlab::godot
