#pragma once

// Changes to the scene that menus, panels and tools share.

#include "app/document/document.h"

namespace hitlab::edits {

Document::Change eachSelectedPose(std::function<void(Pose &)> change);
Document::Change moveSelected(Vec2 by);
/// Rotates each selected sprite about its own pivot. The angle stays in (-180, 180].
Document::Change rotateSelected(double degrees);
double normalizedAngle(double degrees);

void resetSelectedPoses(Document::State &state);
void duplicateSelected(Document::State &state);
/// Adds a mirror image of the current sprite, and selects it. The new sprite stands close by, on the side
/// that the current sprite faces (see facingSign()).
void addMirroredOpponent(Document::State &state);
/// Deletes the selected sprites, but keeps their assets.
void deleteSelected(Document::State &state);
void bringSelectedToFront(Document::State &state);
void sendSelectedToBack(Document::State &state);

/// Adds one sprite for each of these frames, side by side to the right of the scene. Selects the last new
/// sprite.
void placeSideBySide(Document::State &state, const QList<FrameRef> &frames);
/// Adds a sprite for each asset, showing its first visible frame, and arranges them as placeSideBySide()
/// does. An asset imported from PhysicsEditor holds many bodies, and gets one sprite for each, up to 48.
void placeAssets(Document::State &state, const QList<AssetId> &assets);
/// Moves the sprites as a group, by whole pixels, so that the box around them is centred on `middle`. If
/// other sprites lie there, the group goes to their right. It may cover a level.
void centerSprites(Document::State &state, const QList<SpriteId> &sprites, Vec2 middle);
/// Replaces the `old` assets and their sprites with `replacements`. If an old asset is a single image, its
/// hitboxes and other edits move to the new frame with the same picture. An old asset is kept if no new frame
/// can take its edits.
void replaceAssets(Document::State &state, const QList<AssetId> &old, QList<Asset> replacements);

/// The box around these sprites; nothing when there are none.
std::optional<Box> boxAround(const Scene &scene, const QList<SpriteId> &sprites);
QList<SpriteId> allSprites(const Project &project);

/// Shows the start of the current sprite's idle animation, or of its first animation if it has no idle
/// animation.
void playFirstAnimation(Document::State &state);

} // namespace hitlab::edits
