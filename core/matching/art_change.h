#pragma once

#include "core/base/progress.h"
#include "core/model/scene.h"

#include <set>

namespace hitlab {

/// The result of comparing an asset's old art with its newly loaded art.
struct ArtChange {
    struct Move {
        QPoint offset;
        bool isGuess = false;
    };

    SharedArt before;
    /// The new art. Each frame that matches an old frame has that frame's id.
    SharedArt after;
    Recipe recipe;
    /// The offsets of the frames whose picture has moved on its canvas, or whose match is only a guess.
    QMap<FrameId, Move> moves;
    /// Cached fits for the redrawn frames that have fitted shapes.
    FitMemo fits;
};

/// Matches the frames of `fresh` with those of `asset`. It is the slow part of a reload, and may run on a
/// worker.
ArtChange compareArt(const Asset &asset, const Asset &fresh, const Progress &progress = {});

/// Gives the asset the new art and recipe, but keeps its alpha threshold. Hitboxes, pivots, playheads and
/// checks move with their pictures. Fitted shapes are refitted where a picture was redrawn. Frames that are
/// gone, or whose match is only a guess, are listed for review. Returns a one-line summary, which is empty if
/// nothing had to move.
QString takeArt(Scene &scene, AssetId id, const ArtChange &change, const Progress &progress = {});

/// The frames that must be matched when the art changes: frames with hitboxes or other edits, frames that a
/// check or a user-defined animation refers to, and frames with a user-defined pivot.
std::set<FrameId> framesToRecognise(const Project &project, const Asset &asset);

} // namespace hitlab
