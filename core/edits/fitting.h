#pragma once

#include "core/fit/fit_memo.h"
#include "core/model/asset.h"

namespace hitlab {

// Fits shapes to an asset's frames, and makes hitboxes of them.

/// The shapes for each of some frames, by frame index.
using FrameShapes = QMap<int, std::vector<Shape>>;

/// Fits each frame on its own, on every core.
FrameShapes fitEachFrame(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                         const Progress &progress = {}, const FitMemo &memo = {});
/// Fits the union of the frames, laid over each other at their pivots to the nearest pixel, so that one
/// set of shapes serves them all.
Result<FrameShapes> fitUnion(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                             const Progress &progress = {}, const FitMemo &memo = {});

/// True if there is a hitbox of this kind that was drawn, edited or read from a file.
bool hasUnfittedHitboxes(const Asset &asset, const StepRef &step, const QString &kind);
/// Returns the steps of this animation that show the frame. If there are none, it returns the frame itself.
QList<StepRef> stepsShowing(const Asset &asset, int frame, const QString &animation);

/// Replaces the hitboxes of this kind on the frames in `shapes`. If `animation` is given, only its steps
/// change. If the user named a hitbox, the nearest new shape takes over its track. Returns the names of
/// user-named hitboxes that were left without a shape on some frame.
QStringList replaceHitboxes(Asset &asset, const QString &kind, const FrameShapes &shapes,
                            const FitRecipe &recipe, const QString &animation = {});

/// Refits the automatically fitted hitboxes on these frames, each with its original fit settings.
void fitAgain(Asset &asset, const QList<int> &frames, const FitMemo &memo, const Progress &progress = {});

} // namespace hitlab
