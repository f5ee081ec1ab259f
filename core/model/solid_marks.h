#pragma once

#include "core/model/properties.h"
#include <optional>

namespace hitlab {

// Recognises the properties, classes and names with which map makers mark what collides. The recognised words
// come from common map loaders and from games that use them.

/// The name of the property that stores the Tiled class of a tile, a layer or an object. A class that is just
/// a word for ground is not stored.
inline constexpr QLatin1String classProperty("class");

/// True if the property's name is "collides", "solid" or a similar word, in any letter case.
bool isSolidMarkName(const QString &property);
/// Returns whether properties such as "collides" and "solid" mark something as solid. The result is false if
/// any of them is false, or else true if any is true. It is empty if none of them gives an answer.
std::optional<bool> solidMark(const PropertyMap &properties);

enum class NameHint {
    None,
    /// A name such as "collision", which always means solid.
    Collision,
    /// A name such as "wall", which may be solid or only the picture of a wall.
    Obstacle,
    /// A name such as "ground", which is solid in a platformer but a walkable floor in a top-down game.
    Ground,
    OneWay,
    /// A name such as "spikes" or "ladder", for things that detect the player but do not block movement.
    Trigger,
};

/// Guesses from the words in a layer's name, such as "Collision Layer" or "upper_walls", whether the layer is
/// solid.
NameHint hintOfLayerName(const QString &name);
/// Guesses from the name of a class or an object whether it is solid. The whole name must be one known word,
/// with or without a number.
NameHint hintOfClass(const QString &name);

/// Returns "player" for a name such as "Player 2", and likewise for other words for a character. Otherwise
/// empty. A character's shape is its own body, and not part of the level's ground.
QString characterInName(const QString &name);
/// The class of a tile or an object. Many games mark a thing's role in another way, so without a class this
/// returns a trigger's name from a property such as `tag` = "enemy" or `hazard` = true. Empty if there is
/// none.
QString classOrRole(const PropertyMap &properties);

} // namespace hitlab
