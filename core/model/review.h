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
    /// True once the user has confirmed that a frame is gone from the art. The item stays listed, so that the
    /// frame's hitboxes can still be moved to another frame.
    bool isAccepted = false;
    /// The animation's name, for Cause::LostAnimation only. Such an item has no frame.
    QString animation;

    bool operator==(const ReviewItem &) const = default;
};

/// Returns the cause's text id: "guessed", "lost", "new", "conflict", "unsure" or "lost-animation".
QString reviewCauseId(ReviewItem::Cause cause);
/// Returns everything that the user should review in the asset, ordered by cause. A newly added frame is
/// listed only while it has no hitbox.
QList<ReviewItem> reviewItems(const Asset &asset);
/// Returns the current name of the item's frame. For a lost frame or animation, returns its last known name.
QString reviewedName(const Asset &asset, const ReviewItem &item);
/// Returns a sentence that tells the user why the item needs review. The sentence does not name the asset.
QString reviewText(const Asset &asset, const ReviewItem &item);
/// Returns one warning for each cause that has items the user has not yet accepted.
QStringList reviewWarnings(const Asset &asset);
/// Takes the item off the review list. The user's edits stay, unless they belong to an animation that is no
/// longer in the art.
void accept(Asset &asset, const ReviewItem &item);

} // namespace hitlab
