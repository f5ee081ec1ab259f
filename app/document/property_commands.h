#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

/// What a property is set for, from the narrowest to the widest.
enum class PropertyScope { Key, Track, Asset, Kind };

struct ScopedProperties {
    /// Those that are set for this very scope.
    PropertyMap own;
    /// Those that it has from wider scopes.
    PropertyMap inherited;
    /// The names of those that a narrower scope overrides on the current key.
    QStringList overridden;
};

/// Of the current key. Without one, only the asset and the current kind have any. Requires a current sprite.
ScopedProperties propertiesAt(const Document::State &state, PropertyScope scope);
/// For each selected key, its track or its kind; or for each selected sprite's asset. Without a value it is
/// removed.
Document::Change setProperty(PropertyScope scope, const QString &name,
                             const std::optional<PropertyValue> &value);

} // namespace hitlab::edits
