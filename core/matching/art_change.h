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
    /// How far each frame's picture has moved within its frame. It lists only the frames that moved, and
    /// those that were matched to the new art by a guess.
    QMap<FrameId, Move> moves;
    /// Cached fits for the redrawn frames that have fitted shapes.
    FitMemo fits;
};

/// Matches the frames of `fresh` with those of `asset`. It is the slow part of a reload, and may run on a
/// worker thread.
ArtChange compareArt(const Asset &asset, const Asset &fresh, const Progress &progress = {});

/// Replaces the asset's art and import settings with the new ones, but keeps its alpha threshold. Hitboxes,
/// pivots, playheads and saved checks stay with their pictures, even if those have moved or were renumbered.
/// Auto-fitted shapes are refitted where a picture was redrawn. Frames that are gone, or were matched only by
/// a guess, are listed for the user to review. Returns a one-line summary, which is empty if nothing had to
/// move.
QString takeArt(Scene &scene, AssetId id, const ArtChange &change, const Progress &progress = {});

/// Returns the frames that must be found again in the new art when the art's file changes: frames with
/// hitboxes or other edits, frames that a check or a user-defined animation refers to, and frames with a
/// user-defined pivot.
std::set<FrameId> framesToRecognise(const Project &project, const Asset &asset);

} // namespace hitlab
