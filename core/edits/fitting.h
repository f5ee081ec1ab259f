#pragma once

#include "core/fit/fit_memo.h"
#include "core/model/asset.h"

namespace hitlab {

// Fits shapes to an asset's frames, and makes hitboxes of them.

/// The shapes for each of some frames, by frame index.
using FrameShapes = QMap<int, std::vector<Shape>>;

/// Fits shapes to each frame separately, using all CPU cores.
FrameShapes fitEachFrame(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                         const Progress &progress = {}, const FitMemo &memo = {});
/// Fits one set of shapes that serves all these frames. The frames are laid over each other with their pivots
/// aligned to the nearest pixel, and the shapes are fitted to the combined pixels.
Result<FrameShapes> fitUnion(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                             const Progress &progress = {}, const FitMemo &memo = {});

/// True if the step has a hitbox of this kind that was not auto-fitted: one that was drawn, edited or read
/// from a file.
bool hasUnfittedHitboxes(const Asset &asset, const StepRef &step, const QString &kind);
/// Returns the steps of `animation` that show the frame. If there are none, returns one StepRef that refers
/// to the frame itself, outside any animation.
QList<StepRef> stepsShowing(const Asset &asset, int frame, const QString &animation);

/// Replaces the hitboxes of this kind on the frames in `shapes`. If `animation` is given, only its steps
/// change. A hitbox that the user has named keeps its track, and gets the nearest new shape. Returns the
/// names of user-named hitboxes that were left without a shape on some frame.
QStringList replaceHitboxes(Asset &asset, const QString &kind, const FrameShapes &shapes,
                            const FitRecipe &recipe, const QString &animation = {});

/// Refits the automatically fitted hitboxes on these frames, each with its original fit settings.
void fitAgain(Asset &asset, const QList<int> &frames, const FitMemo &memo, const Progress &progress = {});

} // namespace hitlab
