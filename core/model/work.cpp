#include "core/model/work.h"

#include <set>

namespace hitlab {

const QStringList &keyOriginIds()
{
    static const QStringList ids{"drawn", "copied", "in-between", "followed", "unsure", "fitted", "file"};
    return ids;
}

const QStringList &facingIds()
{
    static const QStringList ids{"right", "left"};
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

qsizetype OwnAnimation::entryOf(FrameId frame) const
{
    const auto found = std::ranges::find(steps, frame, &OwnStep::frame);
    return found == steps.end() ? -1 : found - steps.begin();
}

QList<Key> FrameWork::allKeys() const
{
    QList<Key> all = keys;
    for (const StepWork &step : steps)
        all += step.keys;
    return all;
}

FrameWork FrameWork::moved(QPoint offset) const
{
    if (offset.isNull())
        return *this;
    FrameWork work = *this;
    work.maskEdits = maskEdits.moved(offset);
    const auto moveAll = [offset](QList<Key> &list) {
        for (Key &key : list)
            key = key.moved(offset);
    };
    moveAll(work.keys);
    for (StepWork &step : work.steps)
        moveAll(step.keys);
    for (ReplacedHitbox &one : work.replaced)
        one.hitbox.shape = movedBy(one.hitbox.shape, Vec2::of(offset));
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

QStringList Work::animationsWithWork() const
{
    std::set<QString> names;
    frames.forEach([&](FrameId, const FrameWork &own) {
        for (const StepId &step : own.steps.keys())
            names.insert(step.animation);
    });
    for (const Track &track : tracks.all())
        names.insert(track.animationProperties.keyBegin(), track.animationProperties.keyEnd());
    return {names.begin(), names.end()};
}

void Work::moveAnimationWork(const QString &from, const QString &to)
{
    SharedMap(frames).forEach([&](FrameId id, const FrameWork &before) {
        for (const StepId &step : before.steps.keys()) {
            if (step.animation != from)
                continue;
            editFrame(id, [&](FrameWork &own) {
                if (const StepWork moved = own.steps.take(step); !to.isEmpty())
                    own.steps[{to, step.repeat}] = moved;
            });
        }
    });
    for (Track track : QList(tracks.all())) {
        const PropertyMap moved = track.animationProperties.take(from);
        if (moved.isEmpty())
            continue;
        if (!to.isEmpty())
            track.animationProperties[to] = moved;
        tracks.replace(track);
    }
}

} // namespace hitlab
