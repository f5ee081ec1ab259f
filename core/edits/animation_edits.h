#pragma once

#include "core/model/scene.h"

namespace hitlab {

// Changes to an asset's animations. An animation is known by its name, and one of the art's becomes the
// user's own with the first change.

/// Requires a playable animation of this name.
OwnAnimation &ownAnimation(Asset &asset, const QString &name);

/// Makes an animation of these entries of `source`, with their timing, keys and properties. Requires at least
/// one entry. Returns the name, which gets a suffix if it is taken.
QString addAnimation(Asset &asset, const QString &name, const Animation &source, const QList<int> &entries);
/// The same of whole frames.
inline QString addAnimation(Asset &asset, const QString &name, const QList<int> &frames)
{
    return addAnimation(asset, name, asset.animation({}), frames);
}
/// Its pivot, the sprites that play it and the checks on it go along. Returns the name as addAnimation()
/// does.
QString renameAnimation(Scene &scene, AssetId id, const QString &name, const QString &wanted);
void removeAnimation(Scene &scene, AssetId id, const QString &name);
/// Brings back the art's animations that were changed or removed.
void restoreArtAnimations(Scene &scene, AssetId id);
bool hasChangedArtAnimations(const Asset &asset);

/// Requires at least one frame. Steps whose frames stay keep their durations and keys.
void setAnimationFrames(Asset &asset, const QString &name, const QList<int> &frames);
/// `entries` are places in the playable animation, in their new order. Those left out are removed.
void rearrangeAnimation(Asset &asset, const QString &name, const QList<int> &entries);
/// Calls `change` on these entries of the playable animation.
void changeSteps(Asset &asset, const QString &name, const QList<int> &entries,
                 const std::function<void(OwnStep &)> &change);
/// 0 gives the frames their own durations back. Any other is brought within what a project can hold.
void setDurations(Asset &asset, const QString &name, const QList<int> &entries, double milliseconds);

/// Frames that have come into the art join the user's animations in which they belong: between two
/// neighbours, or at either end of an animation that has all the other frames of their row or tag.
void adoptNewFrames(Asset &asset, const std::function<bool(int frame)> &isNew);

/// "0-3, 5, 9-7".
QString frameListText(const QList<int> &frames);
Result<QList<int>> parseFrameList(const QString &text, int frameCount);

} // namespace hitlab
