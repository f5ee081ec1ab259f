#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

struct ScopedProperties {
    /// The custom properties that are set at the scope being inspected, such as a keyframe, a track or an
    /// asset.
    PropertyMap own;
    /// The properties that this scope inherits from wider ones, as a keyframe inherits from its track.
    PropertyMap inherited;
    /// The names of the properties whose value here has no effect on the current keyframe, because a narrower
    /// scope sets them too.
    QStringList overridden;
};

/// Returns the properties that the current keyframe has at `scope`. If no keyframe is selected, uses the
/// frame's first hitbox of the current kind. Requires a current sprite.
ScopedProperties propertiesAt(const Document::State &state, PropertyScope scope);
/// Sets a property, or removes it if `value` is empty. `scope` decides where: on each selected keyframe, on
/// its track, on its kind, on each selected frame, or on each selected sprite's asset. If all frames of an
/// asset are selected, the property is set once on that asset instead of on each frame.
Document::Change setProperty(PropertyScope scope, const QString &name,
                             const std::optional<PropertyValue> &value);

} // namespace hitlab::edits
