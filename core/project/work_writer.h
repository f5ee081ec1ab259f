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
    /// The asset must outlive the writer.
    WorkWriter(const Project &project, const Asset &asset);

    void appendTo(Json::Object &object) const;
    void appendTracks(Json::Array &tracks) const;
    /// Adds the frame's name and picture. False for a frame that the asset does not know.
    bool appendReference(Json::Object &object, FrameId id) const;
    /// Like appendReference(), for the frame that a sprite shows. It adds what a stand-in for the frame needs
    /// while the art is missing.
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
    /// True if a picture entry is written for every frame. Frames without work help to locate those with work
    /// after the art changes.
    bool m_hasPictures = false;
    /// The frames that are needed for more than their keys. They have entries of their own, with their
    /// sketches.
    std::set<FrameId> m_listed;
    /// The names written for lost frames, whose old names may now belong to other frames.
    QMap<FrameId, QString> m_lostNames;
};

} // namespace hitlab
