#pragma once

#include "core/model/ids.h"
#include "core/model/properties.h"

namespace hitlab {

/// One hitbox or point through all frames. Its keys are in the frames' work.
struct Track {
    TrackId id{};
    /// No two tracks of an asset have both name and kind alike, and no two on one frame have the same name.
    QString name;
    /// Empty for a point.
    QString kind;
    PropertyMap properties;
    /// Properties that override those within one animation, by the animation's name. No map in it is empty.
    QMap<QString, PropertyMap> animationProperties;

    bool operator==(const Track &) const = default;
};

/// An asset's tracks, in the order in which they were made.
class TrackList
{
public:
    bool operator==(const TrackList &other) const { return m_tracks == other.m_tracks; }
    const QList<Track> &all() const { return m_tracks; }

    /// nullptr when there is no such track.
    const Track *find(TrackId id) const;
    const Track *find(const QString &name, const QString &kind) const
    {
        return find(m_ids.value({name, kind}));
    }
    /// Adds a track if there is none of this name and kind.
    TrackId idFor(const QString &name, const QString &kind);
    /// Requires a track with this id, and no other with its name and kind.
    void replace(const Track &track);
    void removeIf(const std::function<bool(const Track &)> &isUnwanted);

private:
    QList<Track> m_tracks;
    QMap<std::pair<QString, QString>, TrackId> m_ids;
};

} // namespace hitlab
