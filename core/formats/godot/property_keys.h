#pragma once

#include "core/formats/godot/scene_editor.h"

namespace hitlab::godot {

/// A stretch of a clip in which nothing changes.
struct Slot {
    /// An index into the scene's clips.
    size_t clip = 0;
    double time = 0;
    Moment moment;
};

/// What one property of one node should be.
struct WantedProperty {
    int node = 0;
    /// Such as "position" or "shape:size".
    QString name;
    /// Godot's default.
    Value fallback;
    /// One for each slot. Null where any value will do.
    std::vector<Value> values;

    const Value &present(const Slot &slot) const;
    bool holdsIn(const std::vector<Slot> &all) const;
};

/// Asks the editor for one change that brings the property nearer to what is wanted: to the node's or its
/// shape's own value, or to the keys of the animations. Requires that it does not hold yet.
Status changeProperty(SceneEditor &editor, const std::vector<Slot> &all, const WantedProperty &wanted);

} // namespace hitlab::godot
