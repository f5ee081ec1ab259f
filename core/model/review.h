#pragma once

#include "core/model/asset.h"

// Lists what the user should review: work that may be wrong after the art changed, and keys that automatic
// following was unsure of.

namespace hitlab {

struct ReviewItem {
    enum class Cause {
        /// The frame looks redrawn, so its work may be out of place.
        Guessed,
        Lost,
        New,
        /// Both the user and the art's file have changed a hitbox of the frame.
        Conflict,
        Unsure,
        /// The art no longer has an animation in which the user had changed steps or properties.
        LostAnimation,
    };

    Cause cause = Cause::Guessed;
    FrameId frame{};
    /// A lost frame stays listed after its loss has been accepted, so that its work can still be placed.
    bool isAccepted = false;
    /// Only for a lost animation, which has no frame.
    QString animation;

    bool operator==(const ReviewItem &) const = default;
};

/// "guessed", "lost", "new", "conflict", "unsure" or "lost-animation".
QString reviewCauseId(ReviewItem::Cause cause);
/// The asset's items to review, ordered by cause. A new frame is listed while it has no hitbox.
QList<ReviewItem> reviewItems(const Asset &asset);
/// The frame's present name, or the last that a lost frame or animation had.
QString reviewedName(const Asset &asset, const ReviewItem &item);
/// A sentence that says what happened. It does not name the asset.
QString reviewText(const Asset &asset, const ReviewItem &item);
/// One warning for each cause with items that have not been accepted.
QStringList reviewWarnings(const Asset &asset);
/// Marks the item as reviewed and keeps the work as it is. For a lost animation, it deletes the work.
void accept(Asset &asset, const ReviewItem &item);

} // namespace hitlab
