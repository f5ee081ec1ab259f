#pragma once

#include "core/formats/godot/value_track.h"

namespace hitlab::godot {

struct TrackKey {
    double time = 0;
    Value value;
    double transition = 1;
};

std::vector<TrackKey> keysOfTrack(const ValueTrack &track);

/// The value that a track should have at one of its clip's moments. It is null where any value will do.
struct WantedSample {
    double time = 0;
    Value value;
};

/// Returns keys that give an interpolated track the wanted values and leave it interpolated, so that it can
/// still be tuned in Godot. A change that is the same throughout only moves the keys. A linear track also
/// gets keys on both sides of each place where the change begins or ends. Empty if the track cannot be
/// changed in this way.
std::optional<std::vector<TrackKey>> keysKeepingCurve(const ValueTrack &track,
                                                      const std::vector<WantedSample> &samples);

} // namespace hitlab::godot
