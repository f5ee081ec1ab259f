#include "core/base/text.h"
#include "core/formats/godot/property_keys.h"
#include "core/formats/godot/scene_io.h"
#include "core/formats/godot/shape_properties.h"
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

/// The shapes that one shape node should have over the course of the animations.
struct WantedShape {
    QString name;
    QString kind;
    /// The node's path. Empty until a node exists for this shape.
    QString path;
    /// The shape on each frame, by frame index, relative to the root's origin. The node is disabled on all
    /// other frames.
    QMap<int, Shape> shapes;
};

/// Writes hitboxes into a scene. It makes one small edit at a time and parses the scene again after each,
/// until every node has the wanted values.
class SceneWriter
{
public:
    SceneWriter(const Asset &asset, const KindTable &kinds)
        : m_asset(asset), m_kinds(kinds), m_editor(asset.recipe.sources.first())
    {
    }

    Result<FileEdits> write()
    {
        if (const Status read = reload(); !read)
            return read.error();
        if (const Status collected = collectWanted(); !collected)
            return collected.error();
        if (const Status kept = keepRetitledNodes(); !kept)
            return kept.error();
        // Several passes over the shapes may be needed, because fixing one shape can break another. For
        // example, switching on an area for one shape also switches on the area's other shapes.
        constexpr int mostRounds = 3;
        for (int round = 0; round < mostRounds; ++round) {
            for (qsizetype index = 0; index < m_wanted.size(); ++index) {
                if (const Status settled = settle(index); !settled)
                    return settled.error().about(Tr::tr("hitbox '%1'").arg(m_wanted[index].name));
            }
            if (std::ranges::all_of(m_wanted,
                                    [this](const WantedShape &one) { return wrongSlots(one).empty(); }))
                return FileEdits{m_editor.edits(), m_notes};
        }
        return Error{
            Tr::tr("its animations tie its shapes to each other, so that they cannot be changed like this")};
    }

private:
    const Scene &scene() const { return m_editor.scene(); }

    Status reload()
    {
        m_slots.clear();
        m_frames.clear();
        if (const Status applied = m_editor.apply(); !applied)
            return applied.error();
        m_nodes = shapeNodesOf(scene());
        for (ShapeNode &node : m_nodes)
            node.isForcedOn = node.isByScript && m_asset.recipe.settings.layers.showsScriptShapes
                              && m_asset.art->scriptShapes.contains(node.name);
        for (size_t clip = 0; clip < scene().clips.size(); ++clip)
            addSlots(clip);
        return Success{};
    }

    /// Splits the clip at `index` into slots: time intervals in which nothing changes. A slot starts at each
    /// of the asset's animation steps, and at each time at which the current scene may change.
    void addSlots(size_t index)
    {
        const Clip &clip = scene().clips[index];
        std::map<double, int> frameFrom;
        double start = 0;
        for (const AnimationStep &step : animationNamed(m_asset.art->animations, clip.name, 1).steps)
            frameFrom[std::exchange(start, start + clip.speed * step.duration / 1000)] = step.frame;
        std::vector<double> times = scene().momentsOf(clip);
        for (const auto &[time, frame] : frameFrom)
            times.push_back(time);
        std::ranges::sort(times);
        for (double last = -1; const double time : times) {
            if (time - last < keyTolerance)
                continue;
            m_slots.push_back({index, last = time, Moment(scene(), clip, time)});
            m_frames.push_back(std::prev(frameFrom.upper_bound(time + keyTolerance))->second);
        }
    }

    Status collectWanted()
    {
        for (const ShapeNode &node : m_nodes)
            m_wanted.append({node.name, node.kind, scene().node(node.node).path});
        for (const StepRef &step : stepsInFile(m_asset)) {
            const Vec2 pivot = m_asset.art->frames[step.frame].pivot();
            for (const Hitbox &hitbox : m_asset.frame(step, m_kinds).hitboxes) {
                if (const auto *polygon = std::get_if<Polygon>(&hitbox.shape);
                    polygon && !polygon->holes.empty())
                    return Error{
                        Tr::tr("hitbox '%1' has a hole, which a Godot polygon cannot have").arg(hitbox.name)};
                const auto known = std::ranges::find_if(m_wanted, [&](const WantedShape &one) {
                    return one.name == hitbox.name && one.kind == hitbox.kind;
                });
                (known == m_wanted.end() ? m_wanted.emplace_back(WantedShape{hitbox.name, hitbox.kind})
                                         : *known)
                    .shapes[step.frame] = movedBy(hitbox.shape, -pivot);
            }
        }
        return Success{};
    }

    /// If the user changed only a hitbox's name or kind, reuses its existing node instead of creating a new
    /// one. The game's scripts may refer to that node.
    Status keepRetitledNodes()
    {
        for (qsizetype index = m_wanted.size() - 1; index >= std::ssize(m_nodes); --index) {
            const WantedShape fresh = m_wanted[index];
            const QList<Hitbox> &given = m_asset.art->frames[fresh.shapes.firstKey()].hitboxes;
            const Shape shape =
                movedBy(fresh.shapes.first(), m_asset.art->frames[fresh.shapes.firstKey()].pivot());
            const auto former = std::ranges::find_if(m_wanted, [&](const WantedShape &one) {
                const auto inFile = std::ranges::find(given, one.name, &Hitbox::name);
                return one.shapes.isEmpty() && inFile != given.end()
                       && (one.name == fresh.name || isNearlySame(inFile->shape, shape));
            });
            if (former == m_wanted.end())
                continue;
            if (former->kind != fresh.kind)
                m_editor.setMetadata(nodeOf(*former)->node, kindMetadata, fresh.kind);
            if (former->name != fresh.name)
                m_notes += Tr::tr("the node %1 keeps its name, which scripts may use").arg(former->path);
            former->kind = fresh.kind;
            former->shapes = fresh.shapes;
            m_wanted.removeAt(index);
        }
        return reload();
    }

    /// The wanted shape's node. Null if the node does not exist yet, or no longer does.
    const ShapeNode *nodeOf(const WantedShape &wanted) const
    {
        const auto found =
            std::ranges::find(m_nodes, scene().tree.indexOfPath.value(wanted.path, -1), &ShapeNode::node);
        return found == m_nodes.end() ? nullptr : &*found;
    }

    std::vector<size_t> wrongSlots(const WantedShape &wanted) const
    {
        const ShapeNode *node = nodeOf(wanted);
        std::vector<size_t> wrong;
        for (size_t slot = 0; slot < m_slots.size(); ++slot) {
            const std::optional<Hitbox> present = node ? hitboxAt(m_slots[slot].moment, *node) : std::nullopt;
            if (node && node->isForcedOn && !wanted.shapes.contains(m_frames[slot]))
                continue;
            if (present.has_value() != wanted.shapes.contains(m_frames[slot])
                || (present && !isNearlySame(present->shape, wanted.shapes[m_frames[slot]])))
                wrong.push_back(slot);
        }
        return wrong;
    }

    Status settle(qsizetype index)
    {
        constexpr int mostChanges = 40;
        for (int change = 0; change < mostChanges; ++change) {
            if (wrongSlots(m_wanted[index]).empty())
                return Success{};
            const Status changed = nodeOf(m_wanted[index]) ? changeNode(index) : addNode(m_wanted[index]);
            if (const Status read = changed ? reload() : changed; !read)
                return read.error();
        }
        return Error{Tr::tr("the scene's tracks set it in a way that Hitlab cannot change")};
    }

    QString freeChildName(int parent, const QString &wanted) const
    {
        UniqueNames names;
        for (const Node &node : scene().tree.nodes) {
            if (node.parent == parent)
                names.claim(node.name);
        }
        static const QRegularExpression reserved(R"([.:@/"%])");
        return names.claim(QString(wanted).replace(reserved, "_"));
    }

    /// The body or area to hold a new shape of this kind, or -1. Prefers one that no animation switches on or
    /// off.
    int parentFor(const QString &kind) const
    {
        int best = -1;
        for (int index = 0; index < scene().nodeCount(); ++index) {
            const Node &node = scene().node(index);
            const bool isSwitched = std::ranges::any_of(m_nodes, [&](const ShapeNode &shape) {
                return scene().node(shape.node).parent == index && !isAreaOn(m_slots.front().moment, shape);
            });
            if (!node.isInWorld || !(node.isArea() || node.isBody()) || kindOfNode(scene(), index) != kind)
                continue;
            if (!isSwitched)
                return index;
            best = best < 0 ? index : best;
        }
        return best;
    }

    Status addNode(WantedShape &wanted)
    {
        const int parent = parentFor(wanted.kind);
        if (parent < 0)
            return addParent(wanted.kind);
        const size_t slot = std::ranges::find(m_frames, wanted.shapes.firstKey()) - m_frames.begin();
        const QString type = shapeTypeFor(m_slots[slot].moment, parent, wanted.shapes.first());
        const QString name = freeChildName(parent, wanted.name);
        const bool isPolygon = type == u"CollisionPolygon2D";
        const bool isAlwaysOn = wanted.shapes.size() == m_asset.frameCount();
        m_editor.addNode(parent, name, isPolygon ? type : QStringLiteral("CollisionShape2D"),
                         {{"shape", isPolygon ? QByteArray() : m_editor.addResource(type, {})},
                          {"disabled", isAlwaysOn ? "" : "true"}});
        wanted.path = parent == 0 ? name : QString(scene().node(parent).path + u'/' + name);
        return Success{};
    }

    Status addParent(const QString &kind)
    {
        static const QMap<QString, QString> names{{"body", "Body"},
                                                  {"hit", "Hitbox"},
                                                  {"hurt", "Hurtbox"},
                                                  {"push", "Pushbox"},
                                                  {"sensor", "Sensor"}};
        if (!names.contains(kind))
            return Error{Tr::tr("a scene has no place for the type '%1'; use one of %2")
                             .arg(kind, names.keys().join(u", "))};
        const QString name = freeChildName(0, names[kind]);
        m_editor.addNode(0, name, kind == u"body" ? "StaticBody2D" : "Area2D", {});
        m_notes += Tr::tr("the new node %1 is on collision layer 1, and no script uses it yet").arg(name);
        return Success{};
    }

    /// True if any clip animates a property of this node whose name begins with the prefix `start`, such as
    /// "shape:". The prefix must end in a colon. With `isWhole`, only the property named exactly `start`,
    /// without the colon, counts.
    bool isKeyed(int node, QStringView start, bool isWhole = false) const
    {
        const auto keysIt = [&](const Clip &clip) {
            return std::ranges::any_of(clip.tracks, [&](const ValueTrack &track) {
                return track.node == node && QString(track.property + u':').startsWith(start)
                       && (!isWhole || track.property.size() + 1 == start.size());
            });
        };
        return std::ranges::any_of(scene().clips, keysIt) || std::ranges::any_of(scene().resets, keysIt);
    }

    Status changeNode(qsizetype index)
    {
        const WantedShape wanted = m_wanted[index];
        const ShapeNode node = *nodeOf(wanted);
        if (wanted.shapes.isEmpty() && m_editor.removeNode(node.node))
            return Success{};
        QList<int> misfits;
        const bool swapsShapes = isKeyed(node.node, u"shape:", true);
        for (size_t slot = 0; slot < m_slots.size(); ++slot) {
            if (needsOtherShape(wanted, node.node, slot)
                && (!canTakeShape(m_slots[slot].moment, node.node, wanted.shapes[m_frames[slot]])
                    || (swapsShapes && needsOtherResource(wanted, node.node, slot))))
                misfits += m_frames[slot];
        }
        if (!misfits.isEmpty()) {
            if (!changeType(wanted, node.node))
                moveToNewNode(index, misfits);
            return Success{};
        }
        for (const WantedProperty &property : wantedProperties(wanted, node)) {
            if (property.holdsIn(m_slots))
                continue;
            const QString note =
                Tr::tr(
                    "'%1' differs between frames, so animations get tracks for it. To change it "
                    "everywhere, cancel and choose Hitbox > Copy to Frames > Copy to Frames Where It Is On")
                    .arg(wanted.name);
            const bool varies = std::ranges::any_of(
                wanted.shapes, [&](const Shape &one) { return !isNearlySame(one, wanted.shapes.first()); });
            if (varies && !isKeyed(node.node, u"") && !m_notes.contains(note))
                m_notes += note;
            return changeProperty(m_editor, m_slots, property);
        }
        return Error{Tr::tr("the scene's tracks set it in a way that Hitlab cannot change")};
    }

    bool needsOtherShape(const WantedShape &wanted, int node, size_t slot) const
    {
        const std::optional<Shape> present = shapeAt(m_slots[slot].moment, node);
        return wanted.shapes.contains(m_frames[slot])
               && !(present && isNearlySame(*present, wanted.shapes[m_frames[slot]]));
    }

    /// True if the wanted shape needs a different shape resource; false if moving or rotating the node is
    /// enough.
    bool needsOtherResource(const WantedShape &wanted, int node, size_t slot) const
    {
        const Moment &moment = m_slots[slot].moment;
        const QMap<QString, Value> defaults = shapeDefaults(moment, node);
        return std::ranges::any_of(
            shapeValues(moment, node, wanted.shapes[m_frames[slot]]).toStdMap(), [&](const auto &entry) {
                const WantedProperty property{node, entry.first, defaults.value(entry.first)};
                return entry.first.startsWith(u"shape:")
                       && !isNearly(entry.second, property.present(m_slots[slot]));
            });
    }

    /// Changes the node's shape type. Returns false if no single type fits all its frames, or if its shape is
    /// animated.
    bool changeType(const WantedShape &wanted, int index)
    {
        const Node &node = scene().node(index);
        QSet<QString> types;
        for (size_t slot = 0; slot < m_slots.size(); ++slot) {
            if (wanted.shapes.contains(m_frames[slot]))
                types += shapeTypeFor(m_slots[slot].moment, node.parent, wanted.shapes[m_frames[slot]]);
        }
        if (types.size() > 1 || isKeyed(index, u"shape:") || isKeyed(index, u"polygon:"))
            return false;
        const bool wantsPolygon = types.contains("CollisionPolygon2D");
        const bool staysShapeNode =
            !node.isPolygon() && (!wantsPolygon || std::ranges::all_of(wanted.shapes, isConvexPolygon));
        if (!staysShapeNode && !node.isOwn)
            return false;
        if (const Value *old = node.properties.value("shape"))
            m_editor.releaseResource(*old);
        const QByteArray resource =
            staysShapeNode || !wantsPolygon ? m_editor.addResource(
                wantsPolygon ? QStringLiteral("ConvexPolygonShape2D") : *types.begin(), {})
                                            : QByteArray();
        m_editor.setNodeProperties(index, {{"shape", resource}, {"polygon", {}}});
        if (!staysShapeNode)
            m_editor.replace(*scene().document, node.section->attribute(u"type").span,
                             quotedText(wantsPolygon ? "CollisionPolygon2D" : "CollisionShape2D"));
        return true;
    }

    /// Moves the shapes of these frames from m_wanted[index] to a new entry of m_wanted, so that they are
    /// written to a new shape node.
    void moveToNewNode(qsizetype index, const QList<int> &frames)
    {
        WantedShape other{m_wanted[index].name.section(u'/', -1) + "_2", m_wanted[index].kind};
        for (const int frame : frames) {
            if (m_wanted[index].shapes.contains(frame))
                other.shapes[frame] = m_wanted[index].shapes.take(frame);
        }
        m_wanted.append(other);
    }

    std::vector<WantedProperty> wantedProperties(const WantedShape &wanted, const ShapeNode &node) const
    {
        std::map<QString, WantedProperty> geometry;
        for (const auto &[name, fallback] : shapeDefaults(m_slots.front().moment, node.node).toStdMap())
            geometry[name] = {node.node, name, fallback, std::vector<Value>(m_slots.size())};
        for (size_t slot = 0; slot < m_slots.size(); ++slot) {
            if (!wanted.shapes.contains(m_frames[slot]))
                continue;
            const QMap<QString, Value> values =
                needsOtherShape(wanted, node.node, slot)
                    ? shapeValues(m_slots[slot].moment, node.node, wanted.shapes[m_frames[slot]])
                    : QMap<QString, Value>();
            for (auto &[name, property] : geometry) {
                const Value &present = property.present(m_slots[slot]);
                const Value value = values.value(name, present);
                property.values[slot] = isNearly(value, present, 2 * roundingOf(name)) ? present : value;
            }
        }
        std::vector<WantedProperty> properties;
        properties.reserve(geometry.size());
        for (auto &[name, property] : geometry)
            properties.push_back(std::move(property));
        if (!node.isForcedOn)
            addSwitches(properties, wanted, node);
        return properties;
    }

    /// Appends to `properties` the values that turn the shape on and off at the right times. If the scene
    /// already does this by animating the area's "monitoring" or "monitorable", and the area has no other
    /// shape, those properties are used. Otherwise the shape's "disabled" property is used.
    void addSwitches(std::vector<WantedProperty> &properties, const WantedShape &wanted,
                     const ShapeNode &node) const
    {
        const int area = scene().node(node.node).parent;
        const bool isAlone =
            std::ranges::count_if(
                m_nodes, [&](const ShapeNode &other) { return scene().node(other.node).parent == area; })
            == 1;
        const bool goesByArea = isAlone && !node.areaSwitches.isEmpty();
        WantedProperty disabled{node.node, "disabled", Value::ofBool(false)};
        std::vector<Value> areaOn;
        for (size_t slot = 0; slot < m_slots.size(); ++slot) {
            const bool isOn = wanted.shapes.contains(m_frames[slot]);
            const bool wasAreaOn = isAreaOn(m_slots[slot].moment, node);
            const bool wasDisabled = disabled.present(m_slots[slot]).toBool(false);
            const bool switchesArea = isOn ? !wasAreaOn : goesByArea && wasAreaOn && !wasDisabled;
            areaOn.push_back(switchesArea ? Value::ofBool(isOn) : Value());
            disabled.values.push_back(Value::ofBool(isOn ? false : wasAreaOn || wasDisabled));
        }
        for (const QString &name :
             node.areaSwitches.isEmpty() ? QStringList{"monitoring"} : node.areaSwitches) {
            WantedProperty &flag =
                properties.emplace_back(WantedProperty{area, name, Value::ofBool(true), areaOn});
            for (size_t slot = 0; slot < m_slots.size(); ++slot)
                flag.values[slot] = areaOn[slot].isNull() ? flag.present(m_slots[slot]) : areaOn[slot];
        }
        properties.push_back(std::move(disabled));
    }

    const Asset &m_asset;
    const KindTable &m_kinds;
    SceneEditor m_editor;
    std::vector<ShapeNode> m_nodes;
    std::vector<Slot> m_slots;
    /// For each slot, the index of the asset's frame.
    std::vector<int> m_frames;
    QList<WantedShape> m_wanted;
    QStringList m_notes;
};

} // namespace

Result<FileEdits> writeScene(const Asset &asset, const KindTable &kinds)
{
    return SceneWriter(asset, kinds).write();
}

} // namespace hitlab::godot
