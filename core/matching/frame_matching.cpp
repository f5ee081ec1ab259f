#include "core/matching/frame_matching.h"

#include "core/base/parallel.h"

namespace hitlab {
namespace {

/// A fast path for the usual case, in which the art is unchanged. It hashes only the frames whose
/// fingerprints the project has saved.
std::optional<std::vector<FrameMatch>> matchUnchanged(const QList<FrameMemory> &earlier, const ArtSource &art)
{
    const QList<Frame> &present = art.frames;
    QHash<QString, int> indices;
    for (int index = 0; index < present.size(); ++index)
        indices.insert(present[index].name, index);
    std::vector<FrameMatch> matches;
    for (const FrameMemory &before : earlier) {
        const int index = indices.value(before.name, -1);
        if (index < 0 || (before.size.isValid() && before.size != present[index].art.size())
            || (!before.fingerprint.hash.isEmpty()
                && (before.fingerprint != present[index].art.fingerprint()
                    || before.tags != art.tags[index])))
            return std::nullopt;
        matches.push_back({index});
    }
    return matches;
}

QList<FrameMemory> memoriesOf(const ArtSource &art, const Progress &progress)
{
    if (art.isStandIn())
        return art.standsFor;
    // Compute the fingerprints in parallel now. The frames cache them for the matching that follows.
    const auto count = static_cast<int>(art.frames.size());
    forEachInParallel(count, progress, [&](int index) { art.frames[index].art.fingerprint(); });
    QList<FrameMemory> memories;
    for (int index = 0; index < count; ++index)
        memories.append(art.memoryOf(index));
    return memories;
}

/// Pairs the remaining tiles by id. Maps refer to tiles by id, so a new tile that resembles no old tile is
/// taken for a redrawn version of the old tile with the same id.
void pairTilesById(FramePairing &frames)
{
    QHash<QString, int> indices;
    for (int index = 0; index < frames.presentCount(); ++index)
        indices.insert(frames.present(index).name, index);
    for (int old = 0; old < frames.orderedCount(); ++old) {
        if (const int index = indices.value(frames.earlier(old).name, -1);
            index >= 0 && !frames.isFound(old) && !frames.isTaken(index))
            frames.pair(old, index);
    }
}

} // namespace

std::vector<FrameMatch> matchFrames(const ArtSource &earlier, const QList<FrameMemory> &lost,
                                    const ArtSource &present, const Progress &progress)
{
    const QList<FrameMemory> before = memoriesOf(earlier, progress.silent());
    if (auto unchanged = lost.isEmpty() ? matchUnchanged(before, present) : std::nullopt)
        return std::move(*unchanged);

    FramePairing frames(before + lost, static_cast<int>(lost.size()), memoriesOf(present, progress.silent()));
    pairByName(frames);
    pairByPicture(frames);
    // If the art has a single frame before and after, the two match whatever their names.
    if (earlier.isComplete && before.size() == 1 && present.frames.size() == 1 && !frames.isFound(0)
        && !frames.isTaken(0))
        frames.pair(0, 0);
    estimateOffsets(frames);
    if (present.type() == AssetType::Tileset)
        pairTilesById(frames);
    pairByLikeness(frames, progress.silent());
    return frames.matches();
}

} // namespace hitlab
