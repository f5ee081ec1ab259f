#include "core/matching/frame_pairing.h"

#include <array>
#include <map>

// Matches old frames to new frames that show the same picture. Repeated pictures are told apart as in
// Heckel's diff ("A technique for isolating differences between files", 1978): once two frames are paired for
// certain, their neighbours are paired too if their pictures are equal.

namespace hitlab {
namespace {

/// A comparison key for each frame of the old art and of the new art. An old and a new frame can be paired if
/// their keys are equal.
struct PictureKeys {
    std::vector<QByteArray> earlier;
    std::vector<QByteArray> present;
};

/// The old and the new frames that share one comparison key and are not yet paired. Each list is in the art's
/// order.
struct Repeats {
    QList<int> earlier;
    QList<int> present;
};

QByteArray placeKey(const FrameMemory &frame, QPoint offset = {})
{
    const QPoint corner = frame.fingerprint.box.topLeft() + offset;
    return frame.fingerprint.hash + ' ' + QByteArray::number(corner.x()) + ' '
           + QByteArray::number(corner.y());
}

QByteArray canvasKey(const FrameMemory &frame)
{
    return placeKey(frame) + ' ' + QByteArray::number(frame.size.width()) + ' '
           + QByteArray::number(frame.size.height());
}

QByteArray hashKey(const FrameMemory &frame)
{
    return frame.fingerprint.hash;
}

/// A key that is equal for the frames of one animation. It combines the frame's tags and its name pattern.
QByteArray animationKey(const FrameMemory &frame)
{
    return (u' ' + frame.tags + u'\n' + seriesOf(frame.name)).toUtf8();
}

using KeyOf = std::function<QByteArray(const FrameMemory &)>;

PictureKeys keysBy(const FramePairing &frames, const KeyOf &earlier, const KeyOf &present)
{
    PictureKeys keys;
    for (int old = 0; old < frames.earlierCount(); ++old)
        keys.earlier.push_back(earlier(frames.earlier(old)));
    for (int index = 0; index < frames.presentCount(); ++index)
        keys.present.push_back(present(frames.present(index)));
    return keys;
}

/// Groups the unpaired frames by comparison key. Old frames from index `end` on are left out.
QHash<QByteArray, Repeats> unpairedByKey(const FramePairing &frames, const PictureKeys &keys, int end)
{
    QHash<QByteArray, Repeats> groups;
    for (int old = 0; old < end; ++old) {
        if (!frames.isFound(old))
            groups[keys.earlier[old]].earlier.append(old);
    }
    for (int index = 0; index < frames.presentCount(); ++index) {
        if (!frames.isTaken(index))
            groups[keys.present[index]].present.append(index);
    }
    return groups;
}

void pairInOrder(FramePairing &frames, const Repeats &repeats)
{
    for (qsizetype i = 0; i < std::min(repeats.earlier.size(), repeats.present.size()); ++i)
        frames.pair(repeats.earlier[i], repeats.present[i]);
}

void pairEqualKeys(FramePairing &frames, const PictureKeys &keys)
{
    const int count = frames.orderedCount();
    for (const Repeats &repeats : unpairedByKey(frames, keys, count)) {
        if (repeats.earlier.size() == repeats.present.size())
            pairInOrder(frames, repeats);
    }

    const auto tryPair = [&](int old, int index) {
        if (!frames.isFound(old) && index >= 0 && index < frames.presentCount() && !frames.isTaken(index)
            && keys.earlier[old] == keys.present[index])
            frames.pair(old, index);
    };
    // Extend the known pairs to their neighbours: if an old and a new frame are paired, try to pair the
    // frames after them, and then the frames before them. Also try the two first frames, and the two last
    // frames.
    for (int old = 0; old < count; ++old) {
        if (old == 0 || frames.isFound(old - 1))
            tryPair(old, old == 0 ? 0 : frames.matches()[old - 1].index + 1);
    }
    for (int old = count - 1; old >= 0; --old) {
        if (old == count - 1 || frames.isFound(old + 1))
            tryPair(old, old == count - 1 ? frames.presentCount() - 1 : frames.matches()[old + 1].index - 1);
    }
    for (int old = 0; count == frames.presentCount() && old < count; ++old)
        tryPair(old, old);
    for (const Repeats &repeats : unpairedByKey(frames, keys, count))
        pairInOrder(frames, repeats);
}

/// Finds the offset by which most of the unpaired pictures could have moved, as when the canvas was widened.
QPoint likeliestMove(const FramePairing &frames, const PictureKeys &byHash)
{
    // Each old and new frame with the same picture vote for the offset between them. For a picture that
    // repeats, only this many old and this many new frames vote, which is enough to outweigh chance matches.
    constexpr qsizetype voters = 32;
    std::map<std::pair<int, int>, int> votes;
    for (const Repeats &repeats : unpairedByKey(frames, byHash, frames.orderedCount())) {
        for (const int old : repeats.earlier.mid(0, voters)) {
            const IntRect &before = frames.earlier(old).fingerprint.box;
            for (const int index : repeats.present.mid(0, before.isEmpty() ? 0 : voters))
                ++votes[{frames.present(index).fingerprint.box.x - before.x,
                         frames.present(index).fingerprint.box.y - before.y}];
        }
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
    return best == votes.end() ? QPoint() : QPoint(best->first.first, best->first.second);
}

/// Pairs old and new frames that show the same picture and for which `scope` returns the same key. Pictures
/// that have not moved within their frames are paired first.
void pairWithin(FramePairing &frames, const KeyOf &scope)
{
    const auto keys = [&](const KeyOf &earlier, const KeyOf &present) {
        return keysBy(
            frames, [&](const FrameMemory &frame) { return earlier(frame) + scope(frame); },
            [&](const FrameMemory &frame) { return present(frame) + scope(frame); });
    };
    pairEqualKeys(frames, keys(canvasKey, canvasKey));
    const PictureKeys byHash = keys(hashKey, hashKey);
    const QPoint move = likeliestMove(frames, byHash);
    pairEqualKeys(frames, keys([move](const FrameMemory &frame) { return placeKey(frame, move); },
                               [](const FrameMemory &frame) { return placeKey(frame); }));
    pairEqualKeys(frames, byHash);
}

/// Marks a match as uncertain if the picture occurs several times and the wrong occurrence may have been
/// chosen. That is the case if the chosen frame is next to neither of the old frame's neighbours, while an
/// identical frame is next to one of them.
void doubtRepeats(FramePairing &frames, const std::vector<FrameMatch> &byName)
{
    const auto beside = [&](int old, int side) {
        const bool isKnown =
            old + side >= 0 && old + side < frames.orderedCount() && frames.isFound(old + side);
        return isKnown ? frames.matches()[old + side].index - side : -1;
    };
    for (int old = 0; old < frames.orderedCount(); ++old) {
        const FrameMatch match = frames.matches()[old];
        const std::array expected{beside(old, -1), beside(old, 1)};
        if (!match.isFound() || byName[old].isFound() || std::ranges::count(expected, match.index) > 0)
            continue;
        const auto isTwin = [&](int index) {
            return index >= 0 && index < frames.presentCount()
                   && canvasKey(frames.present(index)) == canvasKey(frames.present(match.index))
                   && animationKey(frames.present(index)) == animationKey(frames.present(match.index));
        };
        if (std::ranges::any_of(expected, isTwin))
            frames.pair(old, {match.index, match.offset, true});
    }
}

} // namespace

void pairByPicture(FramePairing &frames)
{
    const std::vector<FrameMatch> byName = frames.matches();
    // Pair within each animation first. Two animations may share a picture but have different hitboxes on it.
    pairWithin(frames, animationKey);
    pairWithin(frames, [](const FrameMemory &) { return QByteArray(); });
    doubtRepeats(frames, byName);

    // A frame that disappeared in an earlier reload is matched if its picture is back. Blank frames are
    // skipped, because they all look the same.
    for (const auto key : {canvasKey, hashKey}) {
        for (const Repeats &repeats :
             unpairedByKey(frames, keysBy(frames, key, key), frames.earlierCount())) {
            if (!repeats.earlier.isEmpty()
                && !frames.earlier(repeats.earlier.first()).fingerprint.box.isEmpty())
                pairInOrder(frames, repeats);
        }
    }
}

} // namespace hitlab
