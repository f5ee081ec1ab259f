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

/// Queues one edit that brings the property closer to its wanted values, so call it repeatedly until they all
/// match. The edit changes either the value stored on the node or its shape, or the animations' keys. Do not
/// call it if all values already match.
Status changeProperty(SceneEditor &editor, const std::vector<Slot> &all, const WantedProperty &wanted);

} // namespace hitlab::godot
