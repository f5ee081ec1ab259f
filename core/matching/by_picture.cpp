#include "core/matching/frame_pairing.h"

#include <map>

// Repeated pictures are told apart as in Heckel's diff ("A technique for isolating differences between
// files", 1978): pairs that are certain spread to their equal neighbours.

namespace hitlab {
namespace {

/// Frames pair up where their keys are equal.
struct PictureKeys {
    std::vector<QByteArray> earlier;
    std::vector<QByteArray> present;
};

/// The frames with one key that are not yet paired, each in order.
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

/// Of the earlier frames before `end`.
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
    // Both ends of the art count as pairs.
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

/// The move that most of the unpaired pictures could have made, as when the canvas was widened.
QPoint likeliestMove(const FramePairing &frames, const PictureKeys &byHash)
{
    // Enough copies of a repeated picture to outvote chance.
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

} // namespace

void pairByPicture(FramePairing &frames)
{
    const KeyOf hashKey = [](const FrameMemory &frame) { return frame.fingerprint.hash; };
    const PictureKeys byCanvas = keysBy(frames, canvasKey, canvasKey);
    const PictureKeys byHash = keysBy(frames, hashKey, hashKey);

    pairEqualKeys(frames, byCanvas);
    const QPoint move = likeliestMove(frames, byHash);
    pairEqualKeys(frames, keysBy(
                              frames, [move](const FrameMemory &frame) { return placeKey(frame, move); },
                              [](const FrameMemory &frame) { return placeKey(frame); }));
    pairEqualKeys(frames, byHash);

    // Frames that were lost earlier return with their pictures. Any blank frame would do for a blank one.
    for (const PictureKeys *keys : {&byCanvas, &byHash}) {
        for (const Repeats &repeats : unpairedByKey(frames, *keys, frames.earlierCount())) {
            if (!repeats.earlier.isEmpty()
                && !frames.earlier(repeats.earlier.first()).fingerprint.box.isEmpty())
                pairInOrder(frames, repeats);
        }
    }
}

} // namespace hitlab
