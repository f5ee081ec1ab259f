#pragma once

#include "core/model/properties.h"
#include <optional>

namespace hitlab {

// Recognises the properties, classes and names with which map makers mark what collides. The recognised words
// come from common map loaders and from games that use them.

/// The name of the property in which Hitlab stores the "class" that Tiled gives a tile, a layer or an object.
/// The property is omitted if the class only says that the thing is ground.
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
/// True for a name such as "Background" or "decor 2".
bool namesScenery(const QString &layerName);
/// Guesses from the name of a class or an object whether it is solid. The whole name must be one known word,
/// with or without a number.
NameHint hintOfClass(const QString &name);

/// If the name is a word for a game character, such as "Player 2" or "enemy", returns that word in lower
/// case. Otherwise returns an empty string. A shape with such a name is a character's body, and not part of
/// the level's ground.
QString characterInName(const QString &name);
/// Returns the Tiled class of a tile or an object. If it has none, looks for another property that marks it
/// as a trigger: `tag` = "enemy" gives "enemy", and `hazard` = true gives "hazard". Empty if neither is
/// found.
QString classOrRole(const PropertyMap &properties);

/// True if the properties make a tile's shape a sensor: its class is a trigger, and nothing marks it as solid
/// or one-way, or says whether it is a sensor.
bool isSensorByClass(const PropertyMap &properties);

} // namespace hitlab
