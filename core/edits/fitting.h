#pragma once

// Changes to the hitboxes of several frames at once.

#include "core/fit/fit.h"
#include "core/model/asset.h"

namespace hitlab {

/// Copies keys of frame `from` to the same place relative to each target's pivot, at the same size. A key of
/// the same name there is replaced.
void copyKeys(Asset &asset, int from, const QList<Key> &keys, const QList<int> &targets);

/// Adds a box for each of the file's slices on each frame that shows it, named after the slice. Its kind
/// is one whose name is in the slice's, such as "hurt" for "hurtbox", or else `fallbackKind`.
void addHitboxesFromSlices(Asset &asset, const KindTable &kinds, const QString &fallbackKind);

/// The shapes for each of some frames, by frame index.
using FrameShapes = QMap<int, std::vector<Shape>>;

/// Fits each frame on its own, on every core.
FrameShapes fitEachFrame(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                         const Progress &progress = {});
/// Fits the union of the frames, laid over each other at their pivots to the nearest pixel, so that one
/// set of shapes serves them all.
Result<FrameShapes> fitUnion(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                             const Progress &progress = {});

/// The shapes take the place of those frames' hitboxes of this kind. A hitbox that the user named hands its
/// track to the shape nearest to it. Returns the names for which no shape was left on some frame.
QStringList replaceHitboxes(Asset &asset, const QString &kind, const FrameShapes &shapes);

} // namespace hitlab
