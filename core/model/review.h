#pragma once

#include "core/model/asset.h"

// What the user should look at after the art has changed under their work.

namespace hitlab {

struct ReviewItem {
    enum class Cause { Guessed, Lost, New };

    Cause cause = Cause::Guessed;
    FrameId frame{};
    /// A lost frame stays listed after its loss has been accepted, so that its work can still be placed.
    bool isAccepted = false;

    bool operator==(const ReviewItem &) const = default;
};

/// Guesses, then lost frames, then new frames that still have no hitbox.
QList<ReviewItem> reviewItems(const Asset &asset);
/// Whether reviewItems() has any, without listing them.
bool hasReviewItems(const Asset &asset);
/// The frame's present name, or the last that a lost frame had.
QString reviewedName(const Asset &asset, const ReviewItem &item);
/// A sentence that says what happened. It does not name the asset.
QString reviewText(const Asset &asset, const ReviewItem &item);
/// One warning for each cause with items that have not been accepted.
QStringList reviewWarnings(const Asset &asset);
void accept(Asset &asset, const ReviewItem &item);

} // namespace hitlab
