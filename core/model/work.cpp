#include "core/model/work.h"

namespace hitlab {

const QStringList &keyOriginIds()
{
    static const QStringList ids{"drawn", "copied", "in-between", "followed", "unsure"};
    return ids;
}

Key Key::moved(Vec2 offset) const
{
    Key key = *this;
    if (shape())
        key.place = movedBy(*shape(), offset);
    else
        key.place = std::get<Vec2>(place) + offset;
    return key;
}

Box Key::bounds() const
{
    return shape() ? boundsOf(*shape()) : Box::between(std::get<Vec2>(place), std::get<Vec2>(place));
}

void OwnAnimation::insertFrame(qsizetype entry, FrameId frame, double duration)
{
    frames.insert(entry, frame);
    if (!durations.isEmpty())
        durations.insert(entry, duration);
}

void OwnAnimation::removeFrame(FrameId frame)
{
    for (qsizetype entry = frames.indexOf(frame); entry >= 0; entry = frames.indexOf(frame, entry)) {
        frames.removeAt(entry);
        if (!durations.isEmpty())
            durations.removeAt(entry);
    }
}

FrameWork FrameWork::moved(QPoint offset) const
{
    if (offset.isNull())
        return *this;
    FrameWork work = *this;
    work.maskEdits = maskEdits.moved(offset);
    if (keys)
        std::ranges::transform(*keys, work.keys->begin(),
                               [offset](const Key &key) { return key.moved(offset); });
    if (pivot)
        work.pivot = *pivot + Vec2::of(offset);
    return work;
}

void Work::shareWith(const Work &other)
{
    const auto share = [&](auto Work::*part) {
        if (this->*part == other.*part)
            this->*part = other.*part;
    };
    frames.shareWith(other.frames);
    share(&Work::tracks);
    share(&Work::guesses);
    share(&Work::lostFrames);
    share(&Work::newFrames);
}

} // namespace hitlab
