#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

struct ScopedProperties {
    /// Those that are set for this very scope.
    PropertyMap own;
    /// Those that it has from wider scopes.
    PropertyMap inherited;
    /// The names of those that a narrower scope overrides on the current key.
    QStringList overridden;
};

/// Of the current key, or without one of the frame's first hitbox of the current kind. Requires a current
/// sprite.
ScopedProperties propertiesAt(const Document::State &state, PropertyScope scope);
/// For each selected key, its track or its kind; for each of the subjects; or for each selected sprite's
/// asset. Without a value it is removed. Subjects that are all frames of an asset count as that asset.
Document::Change setProperty(PropertyScope scope, const QString &name,
                             const std::optional<PropertyValue> &value);

} // namespace hitlab::edits
