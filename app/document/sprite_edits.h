#pragma once

// Changes to the scene that menus, panels and tools share.

#include "app/document/document.h"

namespace hitlab::edits {

Document::Change eachSelectedPose(std::function<void(Pose &)> change);
Document::Change moveSelected(Vec2 by);
/// Turns about each sprite's pivot. The angle stays in (-180, 180].
Document::Change rotateSelected(double degrees);
double normalizedAngle(double degrees);

void duplicateSelected(Document::State &state);
/// Adds and selects the current sprite's mirror image, close in front of it. Art that is not flipped is taken
/// to face right.
void addMirroredOpponent(Document::State &state);
/// The sprites' assets stay.
void deleteSelected(Document::State &state);
void bringSelectedToFront(Document::State &state);
void sendSelectedToBack(Document::State &state);

/// Adds a sprite of each frame to the right of the scene, side by side, and selects the last.
void placeSideBySide(Document::State &state, const QList<FrameRef> &frames);
/// The same with the first visible frame of each asset, or for art of separate bodies with the first few
/// dozen.
void placeAssets(Document::State &state, const QList<AssetId> &assets);
/// Moves them together, by whole pixels.
void centerSprites(Document::State &state, const QList<SpriteId> &sprites, Vec2 middle);
/// The replacements take the place of the old assets and their sprites. Work on a still image goes to the
/// frame that it becomes, and an asset whose work has nowhere to go stays.
void replaceAssets(Document::State &state, const QList<AssetId> &old, QList<Asset> replacements);

/// The box around these sprites; nothing when there are none.
std::optional<Box> boxAround(const Scene &scene, const QList<SpriteId> &sprites);
QList<SpriteId> allSprites(const Project &project);

/// Shows the start of the current sprite's idle animation, or else of its first.
void playFirstAnimation(Document::State &state);

} // namespace hitlab::edits
