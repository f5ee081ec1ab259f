#pragma once

#include "core/model/art_source.h"

namespace hitlab {

// Recognises hitboxes that an artist has drawn in Aseprite, from the names of their layers and slices.

/// The hitbox kind that a layer's name suggests: "hit" for "hit", "Hitbox 2", "hit: fist" and "sword hitbox",
/// and "body" for "collision". Empty for names of art, such as "hit sparks" and "body".
QString kindOfLayer(const QString &name);
/// True if a name that suggests a hitbox kind could also be an animation's name, such as "Hit" or "Hurt".
bool mayNameArt(const QString &name);
/// Returns the hitbox kind that an Aseprite slice's name suggests, such as "hurt" for "head hurt". If it
/// suggests none, returns `fallback`. Returns an empty string for a slice that only marks the pivot, such as
/// one named "pivot".
QString kindOfSlice(const QString &name, const QString &fallback);
/// Parses Aseprite user data such as `damage=8, knockback=3, -2`, or a JSON object. Any other text becomes
/// one property named "data".
PropertyMap propertiesOfUserData(const QString &text);

/// Converts the members of a JSON object to properties.
PropertyMap propertiesOfObject(const Json &object);

} // namespace hitlab
