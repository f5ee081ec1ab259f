#include "core/model/work.h"

namespace hitlab {

Key Key::moved(QPoint offset) const
{
    Key key = *this;
    if (shape())
        key.place = movedBy(*shape(), offset);
    else
        key.place = std::get<Vec2>(place) + Vec2::of(offset);
    return key;
}

FrameWork FrameWork::moved(QPoint offset) const
{
    if (offset.isNull())
        return *this;
    FrameWork work{keys, maskEdits.moved(offset)};
    if (keys)
        std::ranges::transform(*keys, work.keys->begin(),
                               [offset](const Key &key) { return key.moved(offset); });
    if (pivot)
        work.pivot = *pivot + Vec2::of(offset);
    return work;
}

const Track *Work::findTrack(TrackId id) const
{
    // Tracks are only ever appended with a new id, so they are in order.
    const auto found = std::ranges::lower_bound(tracks, id, {}, &Track::id);
    return found != tracks.end() && found->id == id ? &*found : nullptr;
}

const Track *Work::findTrack(const QString &name, const QString &kind) const
{
    const auto found = std::ranges::find_if(
        tracks, [&](const Track &track) { return track.name == name && track.kind == kind; });
    return found == tracks.end() ? nullptr : &*found;
}

TrackId Work::trackFor(const QString &name, const QString &kind)
{
    const Track *known = findTrack(name, kind);
    return known ? known->id : tracks.emplace_back(Track{newIds<TrackId>(), name, kind}).id;
}

} // namespace hitlab
