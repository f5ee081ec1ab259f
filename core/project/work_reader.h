#pragma once

#include "core/base/json_fields.h"
#include "core/model/asset.h"

#include <map>

namespace hitlab {

/// Reads one asset's work from a project file of any version, onto blank frames that stand in for its art.
/// Errors go to the fields that it reads.
class WorkReader
{
public:
    /// What the assets of one file share.
    struct Context {
        double version = 0;
        KindTable kinds;
        /// Stand-ins of one size share their pixels.
        std::map<std::pair<int, int>, QImage> blanks;
        qint64 blankPixels = 0;
    };

    WorkReader(const JsonFields &asset, Context &context);

    /// The frame that the field names. One that is only named there gets a stand-in too.
    FrameId frameNamed(const JsonFields &name);
    /// No id when the file lists no such frame.
    FrameId findFrame(const QString &name) const { return m_ids.value(name); }
    FrameId firstListedFrame() const { return m_firstListed; }
    /// Gives the asset its stand-ins and its work.
    void finish(Asset &asset);

private:
    int addStandIn(const FrameMemory &memory, const JsonFields &place);
    QImage blankImage(QSize size, const JsonFields &place);
    TrackId trackFor(const QString &name, const QString &kind, const JsonFields &place);
    void readFrame(const JsonFields &fields, const QString &name);
    FrameId readStandIn(const JsonFields &fields, const QString &name);
    std::optional<QList<Key>> readKeys(const JsonFields &frame);
    void readAnimations(const JsonFields &asset);

    JsonFields m_fields;
    Context &m_context;
    ArtSource m_art;
    Work m_work;
    /// Ids and indices of the frames, by their names in the file. A lost frame has an id but no index.
    QHash<QString, FrameId> m_ids;
    QHash<QString, int> m_indices;

    FrameId m_firstListed{};
};

} // namespace hitlab
