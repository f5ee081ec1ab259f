#include "core/edits/slice_hitboxes.h"

#include "core/base/text.h"
#include "core/edits/track_edits.h"
#include "core/model/drawn_hitboxes.h"

namespace hitlab {

void addHitboxesFromSlices(Asset &asset, const KindTable &kinds, const QString &fallbackKind)
{
    UniqueNames names;
    for (const Slice &slice : asset.art->slices) {
        const QString name = names.claim(slice.name.isEmpty() ? fallbackKind : slice.name);
        const auto named = std::ranges::find_if(kinds.kinds(), [&](const HitboxKind &kind) {
            return name.startsWith(kind.name, Qt::CaseInsensitive);
        });
        const QString usual = kindOfSlice(name, fallbackKind);
        // Skip a slice named "pivot", which marks a point and is not a hitbox.
        if (usual.isEmpty())
            continue;
        const TrackId track = asset.work.tracks.idFor(name, named != kinds.kinds().end() ? named->name
                                                            : kinds.has(usual)           ? usual
                                                                                         : fallbackKind);
        for (int frame = 0; frame < asset.frameCount(); ++frame) {
            if (const std::optional<SliceKey> key = slice.at(frame))
                putKey(asset, frame, {track, Shape(Box::of(key->area)), slice.properties});
        }
    }
    removeUnusedTracks(asset);
}

} // namespace hitlab
