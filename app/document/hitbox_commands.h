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

/// How far a change of a hitbox's name or kind reaches. WholeTrack changes the hitbox on all of its frames.
/// KeyOnly changes it only on the selected frame, by moving that keyframe to a track with the new name or
/// kind.
enum class Extent { WholeTrack, KeyOnly };
/// Renames the current hitbox or point.
Document::Change renameHitbox(const QString &name, Extent extent = Extent::WholeTrack);
/// Gives the current track this name, and gives all selected hitbox tracks this kind. It works even on tracks
/// that have no keyframes on the selected frames. Pass an empty `name` or `kind` to skip that change.
Document::Change retitleSelectedTracks(const QString &name, const QString &kind);
/// Sets the kind of the selected hitboxes, and the kind for hitboxes drawn afterwards.
Document::Change setKind(const QString &kind, Extent extent = Extent::WholeTrack);

/// Deletes the selected hitboxes. Their tracks stay selected, so that a second Delete does not remove
/// something else.
void deleteHitboxes(Document::State &state);
/// Removes the hitboxes of the current kind from the selected frames (EditorState::subjects()).
void clearPickedFrames(Document::State &state);
void duplicateHitboxes(Document::State &state);

/// Moves the selected hitboxes, or just their selected vertices, by whole pixels of the frame. `onScreen` is
/// the movement that the user wants to see on the canvas. If the sprite is rotated or flipped, that movement
/// is converted to the frame's coordinates and snapped to the nearest horizontal, vertical or diagonal
/// direction.
Document::Change nudgeHitboxes(Vec2 onScreen);
enum class Mirror { AcrossPivot, OverPivot, InPlace };
Document::Change mirrorHitboxes(Mirror mirror);
/// Grows the selected hitboxes, or shrinks them if `pixels` is negative. A hitbox that would vanish is left
/// unchanged.
Document::Change growHitboxes(double pixels);

enum class CopyTarget {
    NextFrame,
    Animation,
    AllFrames,
    /// The frames that already have the hitbox, so that its shape changes but its timing does not.
    WhereOn,
};
/// Copies the selected hitboxes to the `target` frames. If none is selected, copies all hitboxes of the
/// current frame.
Document::Change copyHitboxesTo(CopyTarget target);

} // namespace hitlab::edits
