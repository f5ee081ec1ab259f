#pragma once

#include "app/document/document.h"

// Commands that edit the selected hitboxes. Each does nothing if no hitbox is selected.

namespace hitlab::edits {

/// Adds a hitbox of the current kind to the current sprite's frame, and selects it.
void addHitbox(Document::State &state, const Shape &shape);
/// Sets the current hitbox's shape. Ignores a shape that has no size or exceeds the limits.
void setHitboxShape(Document::State &state, const Shape &shape);
/// Like setHitboxShape(), but also moves, resizes and rotates the other selected hitboxes by the same
/// amounts.
void reshapeTogether(Document::State &state, const Shape &shape);
/// Replaces each selected hitbox's shape with the result of calling `change` on that shape.
Document::Change eachSelectedShape(std::function<Shape(const Shape &)> change);

/// Whether a new name or kind applies to the hitbox on all of its frames (WholeTrack), or only on the
/// selected frame (KeyOnly). KeyOnly moves that keyframe to another track.
enum class Extent { WholeTrack, KeyOnly };
/// Renames the current hitbox or point.
Document::Change renameHitbox(const QString &name, Extent extent = Extent::WholeTrack);
/// Renames the current track, and sets the kind of all selected hitbox tracks, even if they have no keys on
/// the selected frames. An empty name or kind is ignored.
Document::Change retitleSelectedTracks(const QString &name, const QString &kind);
/// Sets the kind of the selected hitboxes, and the kind for hitboxes drawn afterwards.
Document::Change setKind(const QString &kind, Extent extent = Extent::WholeTrack);

/// Deletes the selected hitboxes. Their tracks stay selected, so that a second Delete does not remove
/// something else.
void deleteHitboxes(Document::State &state);
/// Removes the hitboxes of the current kind from the selected frames (EditorState::subjects()).
void clearPickedFrames(Document::State &state);
void duplicateHitboxes(Document::State &state);

/// Moves the selected hitboxes, or just their selected vertices, by whole frame pixels. `onScreen` is the
/// movement as seen on the canvas. On a rotated or flipped sprite, the nearest direction along the frame's
/// axes or diagonals is used.
Document::Change nudgeHitboxes(Vec2 onScreen);
enum class Mirror { AcrossPivot, OverPivot, InPlace };
Document::Change mirrorHitboxes(Mirror mirror);
/// Grows the selected hitboxes, or shrinks them if `pixels` is negative. A hitbox that would vanish is left
/// unchanged.
Document::Change growHitboxes(double pixels);

enum class CopyTarget { NextFrame, Animation, AllFrames };
/// Copies the selected hitboxes to the `target` frames. If none is selected, copies all hitboxes of the
/// current frame.
Document::Change copyHitboxesTo(CopyTarget target);

} // namespace hitlab::edits
