#pragma once

#include "core/model/art_source.h"

namespace hitlab {

// How hitboxes that an artist has drawn in Aseprite are known, by the names of their layers and slices.

/// "hit" for "hit", "Hitbox 2", "hit: fist" and "sword hitbox", and "body" for "collision". Empty for names
/// of art, such as "hit sparks" and "body".
QString kindOfLayer(const QString &name);
/// True if a name that has a kind could as well be that of an animation, as "Hit" and "Hurt" could.
bool mayNameArt(const QString &name);
/// The usual kind that is a word of the name, or else `fallback`. Empty for a slice that only marks the
/// pivot.
QString kindOfSlice(const QString &name, const QString &fallback);
/// Reads user data such as `damage=8, knockback=3, -2`, or a JSON object. Other text is the property "data".
PropertyMap propertiesOfUserData(const QString &text);

/// The members of any JSON object as properties.
PropertyMap propertiesOfObject(const Json &object);

} // namespace hitlab
