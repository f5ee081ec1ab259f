#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

struct ScopedProperties {
    /// The properties that are set at exactly this scope.
    PropertyMap own;
    /// The properties inherited from wider scopes.
    PropertyMap inherited;
    /// The names of the properties that a narrower scope overrides on the current key.
    QStringList overridden;
};

/// The properties at `scope` for the current key or, without one, for the frame's first hitbox of the current
/// kind. Requires a current sprite.
ScopedProperties propertiesAt(const Document::State &state, PropertyScope scope);
/// Sets a property, or removes it if `value` is empty. Depending on `scope`, it is set on each selected key,
/// its track or its kind; on each frame in subjects(); or on each selected sprite's asset. If subjects()
/// holds all frames of an asset, it is set on that asset.
Document::Change setProperty(PropertyScope scope, const QString &name,
                             const std::optional<PropertyValue> &value);

} // namespace hitlab::edits
