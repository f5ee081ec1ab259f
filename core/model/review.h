#pragma once

#include "core/model/asset.h"

// Lists what the user should review: hitboxes and other edits that may be wrong after the art changed, and
// keyframes that automatic tracking marked as uncertain.

namespace hitlab {

struct ReviewItem {
    enum class Cause {
        /// The frame seems to have been redrawn, so its hitboxes and other edits may be in the wrong place.
        Guessed,
        Lost,
        New,
        /// Both the user and the art's file have changed a hitbox of the frame.
        Conflict,
        Unsure,
        /// The user had edited the steps or properties of an animation that is no longer in the art.
        LostAnimation,
    };

    Cause cause = Cause::Guessed;
    FrameId frame{};
    /// True once the user has accepted the loss of a frame. The item stays listed, so that its hitboxes can
    /// still be moved to another frame.
    bool isAccepted = false;
    /// The animation's name, for Cause::LostAnimation only. Such an item has no frame.
    QString animation;

    bool operator==(const ReviewItem &) const = default;
};

/// "guessed", "lost", "new", "conflict", "unsure" or "lost-animation".
QString reviewCauseId(ReviewItem::Cause cause);
/// The asset's items to review, ordered by cause. A new frame is listed while it has no hitbox.
QList<ReviewItem> reviewItems(const Asset &asset);
/// Returns the current name of the item's frame. For a lost frame or animation, returns its last known name.
QString reviewedName(const Asset &asset, const ReviewItem &item);
/// A sentence that says what happened. It does not name the asset.
QString reviewText(const Asset &asset, const ReviewItem &item);
/// Returns one warning for each cause that has items the user has not yet accepted.
QStringList reviewWarnings(const Asset &asset);
/// Marks the item as reviewed and leaves the user's edits unchanged. For a lost animation, deletes the edits
/// to that animation instead.
void accept(Asset &asset, const ReviewItem &item);

} // namespace hitlab
