#pragma once

#include "core/model/properties.h"
#include <optional>

namespace hitlab {

// How the makers of maps say what collides: by properties, by classes and by names. The words are those of
// the usual map loaders, and of games that use them.

/// The property that holds the class of a tile, a layer or an object, unless the class is just a word for
/// ground.
inline constexpr QLatin1String classProperty("class");

/// True for "collides", "solid" and their like, in any letter case.
bool isSolidMarkName(const QString &property);
/// What properties such as "collides" or "solid" say: false if any of them is false, otherwise true if any is
/// true. Empty if they say neither.
std::optional<bool> solidMark(const PropertyMap &properties);

enum class NameHint {
    None,
    /// A name such as "collision", which always means solid.
    Collision,
    /// A name such as "wall", which may be solid or only the picture of a wall.
    Obstacle,
    /// Such as "ground": solid in a platformer, and a floor to walk over in a top-down game.
    Ground,
    OneWay,
    /// Such as "spikes" or "ladder": touched, but not stood on.
    Trigger,
};

/// What the words in a layer's name suggest, as in "Collision Layer" and "upper_walls".
NameHint hintOfLayerName(const QString &name);
/// What the name of a class or an object suggests. The whole name must be one known word, with or without a
/// number.
NameHint hintOfClass(const QString &name);

} // namespace hitlab
