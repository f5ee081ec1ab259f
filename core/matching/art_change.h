#pragma once

#include "core/base/progress.h"
#include "core/model/scene.h"

#include <set>

namespace hitlab {

/// How newly read art relates to the art that an asset had.
struct ArtChange {
    struct Move {
        QPoint offset;
        bool isGuess = false;
    };

    SharedArt before;
    /// Each frame that was found again has its earlier id.
    SharedArt after;
    Recipe recipe;
    /// Only for frames whose picture has moved on its canvas, or that were guessed.
    QMap<FrameId, Move> moves;
    /// The shapes for fitted frames that were redrawn.
    FitMemo fits;
};

/// Matches the frames of `fresh` with those of `asset`. It is the slow part of a reload, and may run on a
/// worker.
ArtChange compareArt(const Asset &asset, const Asset &fresh, const Progress &progress = {});

/// Gives the asset the new art and recipe, but keeps its threshold. Work, pivots, playheads and checks move
/// with their pictures. Fitted shapes are fitted again where a picture was redrawn. Guessed and lost frames
/// are listed for review. Returns a one-line summary, which is empty if no work had to move.
QString takeArt(Scene &scene, AssetId id, const ArtChange &change, const Progress &progress = {});

/// The frames that must be found again when the art changes: those that hold work, that a check or one of the
/// user's animations refers to, or that have a pivot from the user.
std::set<FrameId> framesToRecognise(const Project &project, const Asset &asset);

} // namespace hitlab
