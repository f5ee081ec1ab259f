#pragma once

#include "app/document/document.h"

// Changes to the selected hitboxes. Each does nothing where there is none.

namespace hitlab::edits {

/// Adds a hitbox of the current kind to the current sprite's frame, and selects it.
void addHitbox(Document::State &state, const Shape &shape);
/// Reshapes the current hitbox. A shape without size, or past the limits, is left out.
void setHitboxShape(Document::State &state, const Shape &shape);
/// The same, and the other selected hitboxes are moved, resized and turned by as much.
void reshapeTogether(Document::State &state, const Shape &shape);
/// Gives each selected hitbox the shape that `change` makes of its own.
Document::Change eachSelectedShape(std::function<Shape(const Shape &)> change);

/// Whether a new name or kind is for all frames of a track, or only for the selected key, which then leaves
/// its track.
enum class Extent { WholeTrack, KeyOnly };
/// Renames the current hitbox or point.
Document::Change renameHitbox(const QString &name, Extent extent = Extent::WholeTrack);
/// Whether or not they are on in the selected frames: gives the current track this name, and all selected
/// tracks of hitboxes this kind. An empty name or kind changes nothing.
Document::Change retitleSelectedTracks(const QString &name, const QString &kind);
/// Sets the kind of the selected hitboxes, and of those drawn next.
Document::Change setKind(const QString &kind, Extent extent = Extent::WholeTrack);

/// The hitboxes' tracks stay selected, so that the next Delete cannot take something else.
void deleteHitboxes(Document::State &state);
/// Removes the hitboxes of the current kind from the subjects.
void clearPickedFrames(Document::State &state);
void duplicateHitboxes(Document::State &state);

/// Moves them, or else their selected vertices, by whole frame pixels, in the direction nearest to one on
/// screen.
Document::Change nudgeHitboxes(Vec2 onScreen);
enum class Mirror { AcrossPivot, OverPivot, InPlace };
Document::Change mirrorHitboxes(Mirror mirror);
/// A hitbox stays as it is when nothing would be left of it.
Document::Change growHitboxes(double pixels);

enum class CopyTarget { NextFrame, Animation, AllFrames };
/// Copies the selected hitboxes, or else all that the frame has.
Document::Change copyHitboxesTo(CopyTarget target);

} // namespace hitlab::edits
