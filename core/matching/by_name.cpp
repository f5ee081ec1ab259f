#include "core/base/natural_order.h"
#include "core/matching/frame_pairing.h"
#include "core/matching/likeness.h"

#include <QRegularExpression>

namespace hitlab {
namespace {

/// The earlier and the present frames of one series, each in the art's order. A series is the frames whose
/// names differ only in their numbers, such as "run1" and "run2".
struct Series {
    QList<int> earlier;
    QList<int> present;
};

using NamePair = std::pair<int, int>;

bool isSameFrame(const FrameMemory &one, const FrameMemory &other)
{
    return one.fingerprint == other.fingerprint && one.size == other.size && one.tags == other.tags;
}

/// The hashes of the pictures whose frame name differs between the old and the new art.
struct UnsettledPictures {
    QSet<QByteArray> earlier;
    QSet<QByteArray> present;

    static UnsettledPictures of(const FramePairing &frames, const QHash<QString, int> &indices)
    {
        UnsettledPictures found;
        QSet<int> settled;
        for (int old = 0; old < frames.orderedCount(); ++old) {
            if (const int index = indices.value(frames.earlier(old).name, -1);
                index >= 0 && frames.isSamePicture(old, index))
                settled += index;
            else
                found.earlier += frames.earlier(old).fingerprint.hash;
        }
        for (int index = 0; index < frames.presentCount(); ++index) {
            if (!settled.contains(index))
                found.present += frames.present(index).fingerprint.hash;
        }
        return found;
    }

    /// True if `old` and `fresh` have the same numbered name, such as "run3", but one of their pictures is
    /// found under another name in the other version of the art. That happens when the artist moves a picture
    /// to another animation.
    bool haveMoved(const FrameMemory &old, const FrameMemory &fresh) const
    {
        return seriesOf(old.name).contains(u'0') && old.fingerprint.hash != fresh.fingerprint.hash
               && (present.contains(old.fingerprint.hash) || earlier.contains(fresh.fingerprint.hash));
    }
};

/// True if the old picture of one of the changed frames appears under another name in the new art.
bool hasPictureChangedName(const FramePairing &frames, const Series &series, const QList<NamePair> &changed)
{
    QMultiHash<QByteArray, const FrameMemory *> before;
    QMultiHash<QByteArray, const FrameMemory *> now;
    for (const int old : series.earlier)
        before.insert(frames.earlier(old).fingerprint.hash, &frames.earlier(old));
    for (const int index : series.present)
        now.insert(frames.present(index).fingerprint.hash, &frames.present(index));

    const auto moveOf = [&](const NamePair &pair) {
        return frames.present(pair.second).fingerprint.box.topLeft()
               - frames.earlier(pair.first).fingerprint.box.topLeft();
    };
    return std::ranges::any_of(changed, [&](const NamePair &pair) {
        const FrameMemory &old = frames.earlier(pair.first);
        const FrameMemory &fresh = frames.present(pair.second);
        if (old.fingerprint.hash != fresh.fingerprint.hash)
            return now.contains(old.fingerprint.hash) || before.contains(fresh.fingerprint.hash);
        // The same picture may be in several frames, as with a bouncing ball. Tell those frames apart by
        // position and tags.
        const auto [first, last] = std::as_const(now).equal_range(old.fingerprint.hash);
        if (old.size != fresh.size)
            return std::next(first) != last && moveOf(pair) != moveOf(changed.first());

        return std::any_of(first, last, [&](const FrameMemory *other) { return isSameFrame(old, *other); });
    });
}

/// True if the old and new frame in `redrawn[place]` show the same picture with small changes. The two must
/// be very similar, and neither may resemble a nearby redrawn frame more. If all frames of the numbered
/// sequence were redrawn, it is enough that the two have the same silhouette. Also true if the old frame has
/// no thumbnail to compare.
bool isRetouch(const FramePairing &frames, const QList<NamePair> &redrawn,
               const std::vector<SketchedPicture> &sketches, qsizetype place, bool isAllRedrawn)
{
    constexpr qsizetype neighbours = 4;
    if (sketches[place].isEmpty())
        return true;
    const auto likeness = [&](qsizetype old, qsizetype fresh) {
        return sketches[old].likenessTo(*frames.present(redrawn[fresh].second).art, {});
    };
    const Likeness own = likeness(place, place);
    for (qsizetype other = std::max<qsizetype>(place - neighbours, 0);
         other < std::min(place + neighbours + 1, redrawn.size()); ++other) {
        if (other != place
            && std::max(likeness(place, other).overall, likeness(other, place).overall) > own.overall)
            return false;
    }
    return own.overall > 0.8 || (isAllRedrawn && own.outline > 0.98);
}

void pairSeries(FramePairing &frames, const Series &series, const QHash<QString, int> &indices,
                const UnsettledPictures &unsettled)
{
    QList<NamePair> namesakes;
    for (const int old : series.earlier) {
        if (const int index = indices.value(frames.earlier(old).name, -1);
            index >= 0 && !frames.isTaken(index))
            namesakes.emplace_back(old, index);
    }
    std::ranges::sort(namesakes, naturalLess,
                      [&](const NamePair &pair) { return frames.earlier(pair.first).name; });
    const auto isUnchanged = [&](const NamePair &pair) {
        return isSameFrame(frames.earlier(pair.first), frames.present(pair.second));
    };
    QList<NamePair> changed = namesakes;
    changed.removeIf(isUnchanged);

    // Check that the frames were not renumbered. Inserting or deleting a frame renumbers all later ones, so
    // an unchanged last frame shows that the numbers are still valid.
    const bool hasSameNames =
        namesakes.size() == series.earlier.size() && namesakes.size() == series.present.size();
    if (namesakes.isEmpty() || (!hasSameNames && !isUnchanged(namesakes.last()))
        || hasPictureChangedName(frames, series, changed)
        || std::ranges::any_of(changed, [&](const NamePair &pair) {
               return unsettled.haveMoved(frames.earlier(pair.first), frames.present(pair.second));
           }))
        return;

    QList<NamePair> redrawn;
    std::vector<SketchedPicture> sketches;
    for (const auto &[old, index] : std::as_const(namesakes)) {
        if (frames.isSamePicture(old, index)) {
            frames.pair(old, index);
        } else {
            redrawn.emplace_back(old, index);
            sketches.emplace_back(frames.earlier(old));
        }
    }
    // A frame with a one-off name, such as "door", is matched by that name however much it was redrawn. A
    // name is one-off if no other name differs from it only in its numbers. A numbered frame of an animation
    // never qualifies, because its number is only a position.
    const FrameMemory &first = frames.earlier(namesakes.first().first);
    const bool isAlone = hasSameNames && namesakes.size() == 1
                         && (first.tags.isEmpty() || !seriesOf(first.name).contains(u'0'));
    for (qsizetype place = 0; place < redrawn.size(); ++place) {
        if (isAlone || isRetouch(frames, redrawn, sketches, place, redrawn.size() == namesakes.size()))
            frames.pair(redrawn[place].first, redrawn[place].second);
    }
}

} // namespace

QString seriesOf(const QString &name)
{
    // Replace every number in the name, because an artist may renumber an animation as well as its frames, as
    // in "attack2_3". numberingPattern() is not used, because it does not replace them all.
    static const QRegularExpression numbers(R"(\d+)");
    return QString(name).replace(numbers, "0");
}

void pairByName(FramePairing &frames)
{
    QHash<QString, int> indices;
    QMap<QString, Series> series;
    for (int index = 0; index < frames.presentCount(); ++index) {
        indices.insert(frames.present(index).name, index);
        series[seriesOf(frames.present(index).name)].present.append(index);
    }
    const auto pairWithNamesake = [&](int old) {
        if (const int index = indices.value(frames.earlier(old).name, -1);
            index >= 0 && !frames.isTaken(index))
            frames.pair(old, index);
    };
    // Match by name alone if the project has saved no fingerprint for the frame.
    const auto goesByName = [&](int old) { return frames.earlier(old).fingerprint.hash.isEmpty(); };

    for (int old = 0; old < frames.orderedCount(); ++old) {
        if (goesByName(old))
            pairWithNamesake(old);
        else if (!frames.isFound(old))
            series[seriesOf(frames.earlier(old).name)].earlier.append(old);
    }
    series.remove("0");
    const UnsettledPictures unsettled = UnsettledPictures::of(frames, indices);
    for (const Series &one : std::as_const(series))
        pairSeries(frames, one, indices, unsettled);
    for (int old = frames.orderedCount(); old < frames.earlierCount(); ++old) {
        if (goesByName(old) || !seriesOf(frames.earlier(old).name).contains(u'0'))
            pairWithNamesake(old);
    }
}

} // namespace hitlab
