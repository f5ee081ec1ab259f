#include "core/model/work.h"

namespace hitlab {

Key Key::moved(QPoint offset) const
{
    Key key = *this;
    if (shape())
        key.place = movedBy(*shape(), offset);
    else
        key.place = std::get<Vec2>(place) + Vec2::of(offset);
    return key;
}

FrameWork FrameWork::moved(QPoint offset) const
{
    if (offset.isNull())
        return *this;
    FrameWork work{keys, maskEdits.moved(offset)};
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
