#pragma once

#include "core/model/properties.h"
#include <optional>

namespace hitlab {

// How the makers of maps say what collides: by properties, by classes and by names. The words are those of
// the usual map loaders, and of games that use them.

/// The property that holds the class of a tile, a layer or an object, where that class is no word for ground.
inline constexpr QLatin1String classProperty("class");

/// True for "collides", "solid" and their like, in any letter case.
bool isSolidMarkName(const QString &property);
/// False if any such property is false, or else true if one is true.
std::optional<bool> solidMark(const PropertyMap &properties);

enum class NameHint {
    None,
    /// Such as "collision": it can mean nothing else.
    Collision,
    /// Such as "wall": it may also be only the picture of one.
    Obstacle,
    /// Such as "ground": solid in a platformer, and a floor to walk over in a top-down game.
    Ground,
    OneWay,
    /// Such as "spikes" or "ladder": touched, but not stood on.
    Trigger,
};

/// By the words of the name, as in "Collision Layer" and "upper_walls".
NameHint hintOfLayerName(const QString &name);
/// For a class or an object, which must be named by such a word alone, with or without a number.
NameHint hintOfClass(const QString &name);

} // namespace hitlab
