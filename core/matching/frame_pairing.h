#pragma once

#include "core/base/progress.h"
#include "core/model/frame.h"

namespace hitlab {

/// The frame of the new art that a frame of the old art was matched to.
struct FrameMatch {
    /// An index into the new art's frames, or -1 if the old frame was not found.
    int index = -1;
    /// How far the picture has moved within its frame, in pixels.
    QPoint offset;
    /// True if the match or its offset is uncertain.
    bool isGuess = false;

    bool isFound() const { return index >= 0; }
};

/// The frames of the old (earlier) and the new (present) version of some art, and the pairs found between
/// them so far. Each rule of matchFrames() adds more pairs.
class FramePairing
{
public:
    /// The last `lostCount` entries of `earlier` are frames that were already missing from the earlier art,
    /// so they have no neighbours.
    FramePairing(QList<FrameMemory> earlier, int lostCount, QList<FrameMemory> present)
        : m_earlier(std::move(earlier)), m_present(std::move(present)),
          m_orderedCount(static_cast<int>(m_earlier.size()) - lostCount), m_matches(m_earlier.size()),
          m_isTaken(m_present.size())
    {
    }

    const FrameMemory &earlier(int old) const { return m_earlier[old]; }
    const FrameMemory &present(int index) const { return m_present[index]; }
    int earlierCount() const { return static_cast<int>(m_earlier.size()); }
    /// The number of old frames, not counting those that were lost in earlier reloads. These frames come
    /// first in the list of old frames, in the art's order.
    int orderedCount() const { return m_orderedCount; }
    int presentCount() const { return static_cast<int>(m_present.size()); }

    const std::vector<FrameMatch> &matches() const { return m_matches; }
    bool isFound(int old) const { return m_matches[old].isFound(); }
    bool isTaken(int index) const { return m_isTaken[index]; }
    bool isSamePicture(int old, int index) const
    {
        return earlier(old).fingerprint.hash == present(index).fingerprint.hash;
    }

    /// Pairs the old frame `old` with the new frame `index`. If their pictures are equal, it also records how
    /// far the picture has moved within the frame.
    void pair(int old, int index)
    {
        const QPoint offset =
            present(index).fingerprint.box.topLeft() - earlier(old).fingerprint.box.topLeft();
        pair(old, {index, isSamePicture(old, index) ? offset : QPoint()});
    }
    void pair(int old, const FrameMatch &match)
    {
        m_matches[old] = match;
        m_isTaken[match.index] = true;
    }

private:
    QList<FrameMemory> m_earlier;
    QList<FrameMemory> m_present;
    int m_orderedCount;
    std::vector<FrameMatch> m_matches;
    std::vector<bool> m_isTaken;
};

/// Rule 1 of matchFrames(). Pairs old and new frames by the names that the artist gave them. A plain number
/// does not count as a name. A name such as "run3" counts only if nothing suggests that the "run" frames were
/// renumbered.
void pairByName(FramePairing &frames);
/// Returns the name pattern: the name with each number replaced by 0. Frames with the same pattern form a
/// series.
QString seriesOf(const QString &name);

/// Rules 2 and 3 of matchFrames(). Pairs old and new frames that show the same picture. Pictures in the same
/// place on their canvas are paired first, and then pictures that have moved.
void pairByPicture(FramePairing &frames);

/// For each matched frame that is blank or was redrawn, estimates how far its picture has moved within the
/// frame. An exact offset is known only where the old and new pictures are equal and not blank.
void estimateOffsets(FramePairing &frames);
/// Rule 4 of matchFrames(). Pairs each remaining old frame with the most similar new frame that lies between
/// its neighbours, or whose name differs only in its numbers. Any other new frame is accepted only if it is
/// very similar.
void pairByLikeness(FramePairing &frames, const Progress &progress);

} // namespace hitlab
