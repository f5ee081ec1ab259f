#pragma once

#include "core/base/json.h"
#include "core/model/project.h"

#include <set>

namespace hitlab {

/// Writes the user's edits to one asset, with the data needed to find their frames again. Adding a track
/// changes only the list of tracks, so that git can merge two people's additions.
class WorkWriter
{
public:
    /// The asset must outlive the writer.
    WorkWriter(const Project &project, const Asset &asset);

    void appendTo(Json::Object &object) const;
    void appendTracks(Json::Array &tracks) const;
    /// Adds the frame's name and picture to `object`. Returns false if the asset has no record of that frame.
    bool appendReference(Json::Object &object, FrameId id) const;
    /// Like appendReference(), for the frame that a sprite shows. It also adds the frame's size and pivot, so
    /// that a placeholder can be shown if the art is missing.
    void appendShownFrame(Json::Object &object, int index) const;

private:
    /// Returns the art's frames in order, followed by the frames that have edits but are no longer in the
    /// art.
    QList<FrameId> allFrames() const;
    Json frameToJson(int index) const;
    Json lostFrameToJson(FrameId id) const;
    void appendFrameWork(Json::Object &object, FrameId id) const;
    void appendAnimations(Json::Object &object) const;
    void appendStandIn(Json::Object &object, int index) const;
    void appendKeys(std::map<TrackId, Json::Array> &keysOfTracks, FrameId id) const;

    const Asset &m_asset;
    /// True if a fingerprint is written for every frame, including unedited ones. After the art changes, the
    /// unedited frames help to work out which frames the edits belong to.
    bool m_hasPictures = false;
    /// The frames that get an entry in the asset's "frames" list, because the project stores more about them
    /// than keyframes. Their thumbnails (sketches) are written in those entries.
    std::set<FrameId> m_listed;
    /// The names under which lost frames (frames that have edits but are no longer in the art) are written.
    /// Their original names may now belong to other frames.
    QMap<FrameId, QString> m_lostNames;
};

} // namespace hitlab
