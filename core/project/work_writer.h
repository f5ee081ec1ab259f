#pragma once

#include "core/base/json.h"
#include "core/model/scene.h"

#include <set>

namespace hitlab {

/// Writes one asset's work, with what is needed to find its frames again.
class WorkWriter
{
public:
    /// The scene and the asset outlive the writer.
    WorkWriter(const Scene &scene, const Asset &asset);

    void appendTo(Json::Object &object) const;
    /// What the file calls a frame, present or lost. Nothing for a frame that the asset does not know.
    std::optional<QString> nameOf(FrameId id) const;

private:
    Json frameToJson(int index) const;
    Json lostFrameToJson(FrameId id) const;
    void appendFrameWork(Json::Object &object, FrameId id) const;
    void appendAnimations(Json::Object &object) const;
    /// Whether every frame's picture is written. Repeats and neighbours tell where a frame with work has
    /// gone.
    bool hasPictures() const { return !m_toRecognise.empty() && m_asset.art->isComplete; }

    const Asset &m_asset;
    std::set<FrameId> m_toRecognise;
    std::set<FrameId> m_newFrames;
    /// Only the frames with work or on show are listed, which keeps the file of a large atlas short.
    std::set<FrameId> m_listed;
    /// A lost frame's name may have gone to another frame since.
    QMap<FrameId, QString> m_lostNames;
};

} // namespace hitlab
