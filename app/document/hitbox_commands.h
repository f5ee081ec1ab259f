#pragma once

// Changes to the hitboxes of the current sprite's frame. Each does nothing without its subject.

#include "app/document/document.h"

namespace hitlab::edits {

/// Of the current kind; it becomes the selected one.
void addHitbox(Document::State &state, const Shape &shape);
/// A shape without size, or past the limits, is left out.
void setHitboxShape(Document::State &state, const Shape &shape);

void renameHitbox(Document::State &state, const QString &name);
/// Of the selected hitbox, and of those drawn next.
void setKind(Document::State &state, const QString &kind);

void deleteHitbox(Document::State &state);
void duplicateHitbox(Document::State &state);
/// By whole frame pixels, in the direction nearest to one on screen.
Document::Change nudgeHitbox(Vec2 onScreen);
enum class Mirror { AcrossPivot, OverPivot, InPlace };
Document::Change mirrorHitbox(Mirror mirror);
/// It stays as it is when nothing would be left.
Document::Change growHitbox(double pixels);

enum class CopyTarget { NextFrame, Animation, AllFrames };
/// The selected hitbox, or else all of the frame.
Document::Change copyHitboxesTo(CopyTarget target);

} // namespace hitlab::edits
