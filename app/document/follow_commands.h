#pragma once

#include "app/document/document.h"
#include "core/edits/following.h"

namespace hitlab::edits {

/// The frames that a track is carried through.
enum class FollowSpan {
    /// The selected frames where there are several, or else the animation on show.
    Selection,
    /// All frames of the art.
    Everywhere,
    /// Those on which it is on, each animation from its own first key: for keys that came from other art.
    WhereOn,
    /// The selected frames, from the frame beside them.
    FromNeighbour,
};

/// The selected tracks; without any, the points and the hitboxes that are meant to follow the art.
QList<TrackId> tracksToFollow(const Document::State &state);
/// New keys for these tracks of the current sprite. It takes a while, and changes nothing.
QList<FollowedKey> followTracks(const Document::State &state, const QList<TrackId> &tracks, FollowSpan span,
                                const Progress &progress = {});
/// Whether the track is one that tracksToFollow() takes without being asked.
bool followsByItself(const Track &track, const KindTable &kinds);

} // namespace hitlab::edits
