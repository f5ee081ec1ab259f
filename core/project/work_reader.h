#pragma once

#include "core/project/stand_ins.h"

namespace hitlab {

/// Reads the user's edits to one asset from a project file, onto blank frames that stand in for the art.
/// Errors are recorded in the JsonFields being read.
class WorkReader
{
public:
    /// The state that all assets of one project file share.
    struct Context {
        KindTable kinds;
        BlankImages blanks;
    };

    /// Reads the asset's pictures and frames, and the settings that apply to all frames.
    WorkReader(const JsonFields &asset, Context &context);
    Q_DISABLE_COPY_MOVE(WorkReader)

    void readAnimations();
    /// Reads one of the project's "tracks" that belongs to this asset.
    void readTrack(const JsonFields &item);
    /// Stores the stand-in frames and the user's edits in the asset.
    void finish(Asset &asset);

    StandIns &frames() { return m_frames; }
    Work &work() { return m_work; }
    const KindTable &kinds() const { return m_context.kinds; }
    /// Returns the track with this name and kind, creating it if needed.
    Track trackFor(const QString &name, const QString &kind, const JsonFields &place);
    FrameId firstListedFrame() const { return m_firstListed; }

private:
    struct PlacedKey {
        int order = 0;
        Key key;
    };

    void readFrame(const JsonFields &fields);
    void readAnimationPivots();
    void placeKeys(FrameId frame, const StepId &step, QList<PlacedKey> keys);

    JsonFields m_fields;
    Context &m_context;
    Work m_work;
    StandIns m_frames;
    std::map<std::pair<FrameId, StepId>, QList<PlacedKey>> m_keys;
    FrameId m_firstListed{};
};

} // namespace hitlab
