#pragma once

#include "core/base/json_fields.h"
#include "core/model/asset.h"

#include <map>

namespace hitlab {

/// Stand-ins of one size share their pixels, throughout a project.
class BlankImages
{
public:
    /// Null, with an error in `place`, past the limits.
    QImage of(QSize size, const JsonFields &place);

private:
    std::map<std::pair<int, int>, QImage> m_images;
    qint64 m_pixels = 0;
};

/// The blank frames that stand in for an asset's art until it is read, and the way from a name in the project
/// file to one of them.
class StandIns
{
public:
    /// Reads the asset's "pictures". Frames that turn out to be lost or in doubt are noted in `work`.
    /// `blanks` and `work` outlive it.
    StandIns(const JsonFields &asset, BlankImages &blanks, Work &work);

    struct Found {
        FrameId id{};
        /// How far work that was made on the named picture has to move to lie on this frame.
        QPoint offset;
    };
    /// The frame that was meant. After a merge the list of pictures may be newer than the entry that names a
    /// frame, so the entry's own picture decides. One that is nowhere becomes a lost frame.
    Found find(const FrameMemory &meant, std::optional<Vec2> filePivot, const JsonFields &place);
    /// The same for an object with the members "frame" and, if known, "picture", "sketch", "frameSize" and
    /// "framePivot".
    Found find(const JsonFields &reference);
    /// The same for a reference that is no work, and so makes no lost frame.
    FrameId findShown(const JsonFields &reference);
    bool knows(const QString &name) const { return m_ids.contains(name); }
    /// Nothing for a name that no stand-in has.
    std::optional<int> indexOf(const QString &name) const;

    FrameId addLost(const QString &name, const LostFrame &lost, const JsonFields &place);
    /// A lost frame for work that finds this frame taken by other work.
    FrameId addDisplaced(FrameId taken);
    /// Lets the stand-ins have this animation of the art's, if they know which frames it has.
    void addAnimation(Animation animation);

    /// There is a frame at least.
    SharedArt finish(const QString &assetName, const JsonFields &place);

private:
    int add(const FrameMemory &memory, const JsonFields &place);
    Found findStale(const FrameMemory &meant);

    BlankImages &m_blanks;
    Work &m_work;
    ArtSource m_art;
    /// Ids and indices of the frames, by their names in the file. A lost frame has an id but no index.
    QHash<QString, FrameId> m_ids;
    QHash<QString, int> m_indices;
    /// By name and hash.
    std::map<std::pair<QString, QByteArray>, Found> m_stale;
};

} // namespace hitlab
