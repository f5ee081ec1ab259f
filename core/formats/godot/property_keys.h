#pragma once

#include "core/formats/godot/scene_editor.h"

namespace hitlab::godot {

/// A time interval of a clip in which nothing changes.
struct Slot {
    /// An index into the scene's clips.
    size_t clip = 0;
    double time = 0;
    Moment moment;
};

/// The values that one property of one node should have.
struct WantedProperty {
    int node = 0;
    /// The property's name, such as "position" or "shape:size".
    QString name;
    /// Godot's default value for the property.
    Value fallback;
    /// The wanted value in each Slot. Null where any value will do.
    std::vector<Value> values;

    const Value &present(const Slot &slot) const;
    bool holdsIn(const std::vector<Slot> &all) const;
};

/// Queues one edit to the scene, as a step towards giving the property its wanted values. The edit changes
/// either the value stored on the node or its shape, or the animations' keys. Call it only while some value
/// still differs from the wanted one.
Status changeProperty(SceneEditor &editor, const std::vector<Slot> &all, const WantedProperty &wanted);

} // namespace hitlab::godot
