#include "core/model/track_list.h"

namespace hitlab {

const Track *TrackList::find(TrackId id) const
{
    // A binary search works because tracks are only ever appended, each with a higher id.
    const auto found = std::ranges::lower_bound(m_tracks, id, {}, &Track::id);
    return found != m_tracks.end() && found->id == id ? &*found : nullptr;
}

TrackId TrackList::idFor(const QString &name, const QString &kind)
{
    if (const Track *known = find(name, kind))
        return known->id;
    return m_ids[{name, kind}] = m_tracks.emplace_back(Track{newIds<TrackId>(), name, kind}).id;
}

void TrackList::replace(const Track &track)
{
    const qsizetype index = find(track.id) - m_tracks.constData();
    m_ids.remove({m_tracks[index].name, m_tracks[index].kind});
    m_ids[{track.name, track.kind}] = track.id;
    m_tracks[index] = track;
}

void TrackList::removeIf(const std::function<bool(const Track &)> &isUnwanted)
{
    // Return early if there is nothing to remove, so that the list keeps sharing memory with the undo
    // history.
    if (std::ranges::none_of(all(), isUnwanted))
        return;
    for (const Track &track : all()) {
        if (isUnwanted(track))
            m_ids.remove({track.name, track.kind});
    }
    m_tracks.removeIf(isUnwanted);
}

} // namespace hitlab
