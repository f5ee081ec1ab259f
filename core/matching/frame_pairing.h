#pragma once

#include "core/base/progress.h"
#include "core/model/frame.h"

namespace hitlab {

/// Where an earlier frame is now.
struct FrameMatch {
    /// An index into the present frames, or -1 for a frame that was not found.
    int index = -1;
    /// How far its picture has moved on the canvas.
    QPoint offset;
    /// Whether the frame or the offset is only likely.
    bool isGuess = false;

    bool isFound() const { return index >= 0; }
};

/// The frames of two versions of some art, and which of them have been paired so far. Each rule of
/// matchFrames() adds to it.
class FramePairing
{
public:
    /// The last `lostCount` of the earlier frames had been lost before, and so have no neighbours.
    FramePairing(QList<FrameMemory> earlier, int lostCount, QList<FrameMemory> present)
        : m_earlier(std::move(earlier)), m_present(std::move(present)),
          m_orderedCount(static_cast<int>(m_earlier.size()) - lostCount), m_matches(m_earlier.size()),
          m_isTaken(m_present.size())
    {
    }

    const FrameMemory &earlier(int old) const { return m_earlier[old]; }
    const FrameMemory &present(int index) const { return m_present[index]; }
    int earlierCount() const { return static_cast<int>(m_earlier.size()); }
    /// The earlier frames before this index were in the art, in this order.
    int orderedCount() const { return m_orderedCount; }
    int presentCount() const { return static_cast<int>(m_present.size()); }

    const std::vector<FrameMatch> &matches() const { return m_matches; }
    bool isFound(int old) const { return m_matches[old].isFound(); }
    bool isTaken(int index) const { return m_isTaken[index]; }
    bool isSamePicture(int old, int index) const
    {
        return earlier(old).fingerprint.hash == present(index).fingerprint.hash;
    }

    /// Pairs an earlier frame with a present one. If their pictures are equal, the offset is the difference
    /// of their positions.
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

/// Rule 1. Pairs frames by the names that the artist gave them. A plain number does not count as a name. A
/// numbered name counts only if nothing suggests that its series was renumbered.
void pairByName(FramePairing &frames);
/// The name with a 0 for each of its numbers, which all frames of a series share.
QString seriesOf(const QString &name);

/// Rules 2 and 3. Pairs the same pictures: those in the same place first, then those that have moved.
void pairByPicture(FramePairing &frames);

/// Estimates the offsets of paired frames that are blank or redrawn, where no equal picture shows how far
/// they moved.
void estimateOffsets(FramePairing &frames);
/// Rule 4. Pairs each remaining frame with the most similar frame between its neighbours or in its series. A
/// frame elsewhere is accepted only if it is very similar.
void pairByLikeness(FramePairing &frames, const Progress &progress);

} // namespace hitlab
