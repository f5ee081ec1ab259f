#pragma once

#include "core/base/json.h"
#include "core/model/project.h"

#include <set>

namespace hitlab {

/// Writes one asset's work, with what is needed to find its frames again. Adding a track changes nothing but
/// the list of tracks, so that two people's additions merge.
class WorkWriter
{
public:
    /// The asset outlives the writer.
    WorkWriter(const Project &project, const Asset &asset);

    void appendTo(Json::Object &object) const;
    void appendTracks(Json::Array &tracks) const;
    /// Adds the frame's name and picture. False for a frame that the asset does not know.
    bool appendReference(Json::Object &object, FrameId id) const;
    /// The same for a sprite's frame, with what it takes to stand in for the frame while the art is missing.
    void appendShownFrame(Json::Object &object, int index) const;

private:
    /// The art's frames in their order, then the lost ones.
    QList<FrameId> allFrames() const;
    Json frameToJson(int index) const;
    Json lostFrameToJson(FrameId id) const;
    void appendFrameWork(Json::Object &object, FrameId id) const;
    void appendAnimations(Json::Object &object) const;
    void appendStandIn(Json::Object &object, int index) const;
    void appendKeys(std::map<TrackId, Json::Array> &keysOfTracks, FrameId id) const;

    const Asset &m_asset;
    /// Whether every frame's picture is written. Repeats and neighbours tell where a frame with work has
    /// gone.
    bool m_hasPictures = false;
    /// The frames that are needed for more than their keys. They have entries of their own, with their
    /// sketches.
    std::set<FrameId> m_listed;
    /// A lost frame's name may have gone to another frame since.
    QMap<FrameId, QString> m_lostNames;
};

} // namespace hitlab
