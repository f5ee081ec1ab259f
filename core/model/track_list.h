#pragma once

#include "core/model/ids.h"
#include "core/model/properties.h"

namespace hitlab {

/// One hitbox or point across all frames of an asset. Its shape or position on each frame is a Key in that
/// frame's FrameWork.
struct Track {
    TrackId id{};
    /// Within an asset, no two tracks have both the same name and the same kind. On one frame, no two tracks
    /// have the same name.
    QString name;
    /// The hitbox kind. Empty for a point.
    QString kind;
    PropertyMap properties;
    /// Overrides of the track's properties within single animations, keyed by animation name. No inner map is
    /// empty.
    QMap<QString, PropertyMap> animationProperties;

    bool operator==(const Track &) const = default;
};

/// An asset's tracks, in the order in which they were made.
class TrackList
{
public:
    bool operator==(const TrackList &other) const { return m_tracks == other.m_tracks; }
    const QList<Track> &all() const { return m_tracks; }

    /// Returns the track with this id, or nullptr if there is none.
    const Track *find(TrackId id) const;
    const Track *find(const QString &name, const QString &kind) const
    {
        return find(m_ids.value({name, kind}));
    }
    /// Returns the id of the track with this name and kind. Adds the track if it does not exist.
    TrackId idFor(const QString &name, const QString &kind);
    /// Replaces the track with the same id, which must exist. No other track may have its name and kind.
    void replace(const Track &track);
    void removeIf(const std::function<bool(const Track &)> &isUnwanted);

private:
    QList<Track> m_tracks;
    QMap<std::pair<QString, QString>, TrackId> m_ids;
};

} // namespace hitlab
