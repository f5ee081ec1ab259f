#pragma once

#include "core/model/scene.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"

namespace hitlab::test {

/// Copies a folder of tests/data/games with the pictures that it needs, and returns the copy's path.
QString copyOfGame(const Scratch &scratch, const QString &name);

/// The picture of every sprite that sffWith() is given, as indices into a palette.
inline const QByteArray sffPixels("\0\0\1\1\1\2\0\0\1\1\1\2", 12);
/// An SFF 2 with one sprite, 0,0, of 6 x 2 pixels and with its axis at (3, 2). Colour 1 is red and 2 is blue.
QByteArray sffWith(int format, const QByteArray &data, int depth = 8);

/// A project with this one file. It has no asset if the file does not open.
Scene projectOf(const QString &path);

/// The hitboxes at that many ticks into the animation, from the pivot. Art without animations has a frame a
/// tick.
QList<Hitbox> hitboxesAtTick(const Asset &asset, const QString &animation, int tick);
/// The first tick at which the two differ in the kinds or the shapes of their hitboxes, in words. Empty if
/// none.
QString firstDifference(const Asset &one, const Asset &other);

/// Moves, resizes, retypes, adds or removes one hitbox, in a way that the asset's file can hold.
void editAtRandom(Asset &asset, Dice &dice);
/// Writes the project's changes into the game's files. Returns why it could not, or nothing.
QString writeToGame(const Scene &scene);

} // namespace hitlab::test
