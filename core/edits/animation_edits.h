#pragma once

#include "core/model/scene.h"

namespace hitlab {

// Changes to an asset's animations, which are identified by name. Editing an animation that came from the
// art's file first turns it into a user-defined animation (OwnAnimation).

/// Returns the editable animation of this name, and creates it from the art's animation if necessary.
/// Requires a playable animation of this name.
OwnAnimation &ownAnimation(Asset &asset, const QString &name);

/// Creates an animation from the steps of `source` whose indices are in `entries`, which must not be empty.
/// The steps keep their timing, keyframes and properties. Returns the new animation's name, which gets a
/// suffix if it is taken.
QString addAnimation(Asset &asset, const QString &name, const Animation &source, const QList<int> &entries);
/// Makes an animation from these frame indices. Returns its name, which gets a suffix if it is taken.
inline QString addAnimation(Asset &asset, const QString &name, const QList<int> &frames)
{
    return addAnimation(asset, name, asset.animation({}), frames);
}
/// Renames an animation, and updates what refers to it by name: its pivot, the sprites that play it and saved
/// checks. Returns the new name, which gets a suffix if it is taken.
QString renameAnimation(Scene &scene, AssetId id, const QString &name, const QString &wanted);
void removeAnimation(Scene &scene, AssetId id, const QString &name);
/// Restores the imported animations that the user has changed or removed.
void restoreArtAnimations(Scene &scene, AssetId id);
bool hasChangedArtAnimations(const Asset &asset);

/// Sets the animation's frames; there must be at least one. Steps whose frames remain keep their durations
/// and keys.
void setAnimationFrames(Asset &asset, const QString &name, const QList<int> &frames);
/// Reorders the animation's steps. `entries` lists the current step indices in their new order. Steps that
/// are not listed are removed.
void rearrangeAnimation(Asset &asset, const QString &name, const QList<int> &entries);
/// Calls `change` on the animation's steps whose indices are in `entries`.
void changeSteps(Asset &asset, const QString &name, const QList<int> &entries,
                 const std::function<void(OwnStep &)> &change);
/// Sets the duration of these steps, clamped to what a project can store. 0 restores the frames' own
/// durations.
void setDurations(Asset &asset, const QString &name, const QList<int> &entries, double milliseconds);

/// Inserts frames that were added to the art's file into the user-defined animations. If an animation plays a
/// new frame's two neighbours in a row, the frame is inserted between them. It is also added at the start or
/// end of an animation that contains all other frames of its sheet row or Aseprite tag.
void adoptNewFrames(Asset &asset, const std::function<bool(int frame)> &isNew);

/// Formats frame numbers as ranges, such as "0-3, 5, 9-7".
QString frameListText(const QList<int> &frames);
Result<QList<int>> parseFrameList(const QString &text, int frameCount);

} // namespace hitlab
