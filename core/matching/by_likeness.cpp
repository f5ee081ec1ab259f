#include "core/base/parallel.h"
#include "core/matching/frame_pairing.h"
#include "core/matching/likeness.h"

namespace hitlab {
namespace {

/// An old frame counts as redrawn only if a new picture is at least this similar to it. Otherwise it counts
/// as removed.
constexpr double leastLikeness = 0.4;
/// The higher similarity that is required to match a new frame out of sequence, that is, one that is not
/// among the old frame's candidatesOf().
constexpr double leastLikenessElsewhere = 0.8;
/// A frame is compared with at most this many candidates, so that the time stays linear when all frames are
/// redrawn.
constexpr qsizetype mostCandidates = 24;

/// Predicts how far each old frame's picture has moved on its canvas. The prediction is the offset of the
/// nearest preceding frame whose picture is unchanged, or of the first such frame if none precedes it.
std::vector<QPoint> expectedOffsets(const FramePairing &frames)
{
    const auto isCertain = [&](int old) {
        return frames.isFound(old) && frames.isSamePicture(old, frames.matches()[old].index)
               && !frames.earlier(old).fingerprint.box.isEmpty();
    };
    int known = 0;
    while (known < frames.orderedCount() && !isCertain(known))
        ++known;
    std::vector<QPoint> offsets(frames.earlierCount());
    for (int old = 0; known < frames.orderedCount() && old < frames.orderedCount(); ++old) {
        known = isCertain(old) ? old : known;
        offsets[old] = frames.matches()[known].offset;
    }
    return offsets;
}

/// Returns the indices of the unmatched new frames that come after index `after` and before index `before`.
/// If the artist has reordered the frames so that `before` comes first, returns the runs of unmatched frames
/// that directly follow `after` and directly precede `before`.
QList<int> freeFramesBetween(const FramePairing &frames, const std::vector<int> &free, int after, int before)
{
    if (after < before)
        return {std::ranges::upper_bound(free, after), std::ranges::lower_bound(free, before)};
    QList<int> found;
    for (int index = after + 1; index < frames.presentCount() && !frames.isTaken(index); ++index)
        found.append(index);
    for (int index = before - 1; index >= 0 && !frames.isTaken(index); --index)
        found.append(index);
    return found;
}

/// Returns a slice of `all` with at most `mostCandidates` entries. The slice is centred at the same relative
/// position in `all` as item `place` has in a list of `count` items.
QList<int> around(const QList<int> &all, qsizetype place, qsizetype count)
{
    const qsizetype middle = place * all.size() / count;
    return all.mid(std::max<qsizetype>(0, std::min(middle - mostCandidates / 2, all.size() - mostCandidates)),
                   mostCandidates);
}

/// For each unmatched frame of the old art, lists the new frames that could be its redrawn version.
std::vector<QList<int>> candidatesOf(const FramePairing &frames)
{
    std::vector<int> free;
    QHash<QString, QList<int>> freeBySeries;
    for (int index = 0; index < frames.presentCount(); ++index) {
        if (!frames.isTaken(index)) {
            free.push_back(index);
            freeBySeries[seriesOf(frames.present(index).name)].append(index);
        }
    }
    // Drop the group of frames whose names are plain numbers (name pattern "0"), because their order
    // identifies them better than their names. Other frames stay grouped by name, since an atlas packer may
    // reorder them.
    freeBySeries.remove("0");

    const int count = frames.orderedCount();
    std::vector<QList<int>> candidates(count);
    for (int first = 0; first < count; ++first) {
        int end = first;
        while (end < count && !frames.isFound(end))
            ++end;
        if (end == first)
            continue;
        const QList<int> between =
            freeFramesBetween(frames, free, first == 0 ? -1 : frames.matches()[first - 1].index,
                              end == count ? frames.presentCount() : frames.matches()[end].index);
        for (int old = first; old < end; ++old) {
            candidates[old] = around(between, old - first, end - first);
            for (const int index :
                 around(freeBySeries.value(seriesOf(frames.earlier(old).name)), old, count)) {
                if (!candidates[old].contains(index))
                    candidates[old].append(index);
            }
        }
        first = end;
    }
    return candidates;
}

} // namespace

void estimateOffsets(FramePairing &frames)
{
    const std::vector<QPoint> expected = expectedOffsets(frames);
    for (int old = 0; old < frames.earlierCount(); ++old) {
        const FrameMemory &before = frames.earlier(old);
        const int index = frames.matches()[old].index;
        if (index < 0 || (frames.isSamePicture(old, index) && !before.fingerprint.box.isEmpty()))
            continue;
        const FrameMemory &now = frames.present(index);
        const bool isResized = before.size.isValid() && before.size != now.size;
        const SketchedPicture sketch(before);
        QPoint offset = expected[old];
        if (!sketch.isEmpty())
            offset = sketch.likenessTo(*now.art, isResized ? offset : QPoint()).offset;
        else if (before.fingerprint.hash.isEmpty())
            offset = {};
        frames.pair(old, {index, offset, isResized || !offset.isNull()});
    }
}

void pairByLikeness(FramePairing &frames, const Progress &progress)
{
    struct Candidate {
        int old = 0;
        int index = 0;
        Likeness likeness;
    };
    const std::vector<QPoint> expected = expectedOffsets(frames);
    const std::vector<QList<int>> candidates = candidatesOf(frames);
    QList<int> free;
    for (int index = 0; index < frames.presentCount(); ++index) {
        if (!frames.isTaken(index))
            free.append(index);
    }
    std::vector<std::vector<Candidate>> scored(candidates.size());
    forEachInParallel(frames.orderedCount(), progress, [&](int old) {
        if (frames.isFound(old))
            return;
        const FrameMemory &before = frames.earlier(old);
        const SketchedPicture sketch(before);
        // An old frame that was saved without a thumbnail (sketch) cannot be compared. It has no edits to
        // lose either, so accept any candidate for it. Its similarity of 0 makes it the last to be matched.
        const bool isUnseen = sketch.isEmpty() && !before.fingerprint.box.isEmpty();
        for (const int index : candidates[old]) {
            const Likeness likeness = sketch.likenessTo(*frames.present(index).art, expected[old]);
            if (isUnseen || likeness.overall >= leastLikeness)
                scored[old].push_back({old, index, likeness});
        }
        for (const int index : around(free, old, frames.orderedCount())) {
            const Likeness likeness = candidates[old].contains(index)
                                          ? Likeness{}
                                          : sketch.likenessTo(*frames.present(index).art, expected[old]);
            if (likeness.overall >= leastLikenessElsewhere)
                scored[old].push_back({old, index, likeness});
        }
    });

    std::vector<Candidate> all;
    for (const std::vector<Candidate> &own : scored)
        all.insert(all.end(), own.begin(), own.end());
    // Stable, so that equally alike frames keep their order.
    std::ranges::stable_sort(all, std::greater(), [](const Candidate &one) { return one.likeness.overall; });
    for (const Candidate &one : all) {
        if (!frames.isFound(one.old) && !frames.isTaken(one.index))
            frames.pair(one.old, {one.index, one.likeness.offset, true});
    }
}

} // namespace hitlab
