#pragma once

#include "core/project/stand_ins.h"

namespace hitlab {

/// Reads one asset's work from a project file, onto blank frames that stand in for its art. Errors go to the
/// fields that it reads.
class WorkReader
{
public:
    /// What the assets of one file share.
    struct Context {
        KindTable kinds;
        BlankImages blanks;
    };

    /// Reads the asset's pictures and frames, and what is set for all of them.
    WorkReader(const JsonFields &asset, Context &context);
    Q_DISABLE_COPY_MOVE(WorkReader)

    void readAnimations();
    /// Reads one of the project's "tracks" that belongs to this asset.
    void readTrack(const JsonFields &item);
    /// Gives the asset its stand-ins and its work.
    void finish(Asset &asset);

    StandIns &frames() { return m_frames; }
    Work &work() { return m_work; }
    const KindTable &kinds() const { return m_context.kinds; }
    /// The track that the item names, which is made if need be.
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
