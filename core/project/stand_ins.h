#pragma once

#include "core/base/json_fields.h"
#include "core/model/asset.h"

#include <map>

namespace hitlab {

/// A cache of blank images, so that all stand-in frames of one size in a project share their pixels.
class BlankImages
{
public:
    /// A blank image of this size. If that exceeds the limits, it reports an error on `place` and returns a
    /// null image.
    QImage of(QSize size, const JsonFields &place);

private:
    std::map<std::pair<int, int>, QImage> m_images;
    qint64 m_pixels = 0;
};

/// The blank frames that stand in for an asset's art until it is read. It also maps the frame names in the
/// project file to those frames.
class StandIns
{
public:
    /// Creates the placeholder frames from the asset's "pictures" list. When find() later fails to match a
    /// frame, or has to guess, it records that in `work`. `blanks` and `work` must outlive this object.
    StandIns(const JsonFields &asset, BlankImages &blanks, Work &work);

    struct Found {
        FrameId id{};
        /// How far to shift the saved hitboxes and other edits, because the picture has moved within the
        /// frame since they were saved.
        QPoint offset;
    };
    /// Finds the frame that an entry in the project file refers to. It compares the picture fingerprint
    /// stored in the entry, because after a git merge the asset's list of pictures may be newer than the
    /// entry. If no frame matches, it creates a lost frame: a frame that holds edits but is not in the art.
    Found find(const FrameMemory &meant, std::optional<Vec2> filePivot, const JsonFields &place);
    /// Like find() above, for a JSON object with the member "frame" and optionally "picture", "sketch",
    /// "frameSize" and "framePivot".
    Found find(const JsonFields &reference);
    /// Like find(), for a reference that only says which frame to show. No edits depend on the match, so it
    /// records no lost frame and no guess for the user to review.
    FrameId findShown(const JsonFields &reference);
    bool knows(const QString &name) const { return m_ids.contains(name); }
    /// Returns the index of the stand-in frame with this name. Empty if there is none.
    std::optional<int> indexOf(const QString &name) const;

    FrameId addLost(const QString &name, const LostFrame &lost, const JsonFields &place);
    /// Creates a lost frame to hold edits that cannot go on the frame `taken`, because they conflict with the
    /// edits already there.
    FrameId addDisplaced(FrameId taken);
    /// Adds an animation to the placeholder art. If it has no steps, it gets the frames that were saved with
    /// its name in their tags. It is not added if there are no such frames.
    void addAnimation(Animation animation);

    /// Returns the stand-in art, which always has at least one frame.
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
    /// Caches the results of find() for entries whose picture no longer matches the frame of that name. The
    /// key is the frame name and the picture's hash.
    std::map<std::pair<QString, QByteArray>, Found> m_stale;
};

} // namespace hitlab
