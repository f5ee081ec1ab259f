#include "core/import/tags.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <numeric>

namespace hitlab {

Status TagBudget::add(const Tag &tag, int frameCount, QList<Animation> &animations, QStringList &warnings)
{
    const int from = std::max(tag.from, 0);
    const int to = std::min(tag.to, frameCount - 1);
    m_taggedFrames += std::max(to - from + 1, 64);
    if (m_taggedFrames > limits::taggedFrames)
        return Error{
            Tr::tr("the tags are past the limit of %1 frames together").arg(countText(limits::taggedFrames))};

    if (from != tag.from || to != tag.to || from > to) {
        const QString outcome = from > to ? Tr::tr("it is left out") : Tr::tr("it is shortened");
        warnings.append(Tr::tr("the tag '%1' names frames %2 to %3, but there are %4; %5")
                            .arg(tag.name, QString::number(tag.from), QString::number(tag.to),
                                 countText(frameCount), outcome));
    }
    if (from <= to) {
        QList<int> frames(to - from + 1);
        std::iota(frames.begin(), frames.end(), from);
        animations.append({tag.name, stepsOf(frames), tag.direction, tag.repeat == 0});
        if (tag.repeat
            > (tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse ? 2 : 1))
            warnings.append(Tr::tr("the tag '%1' repeats %2 times; here it plays once")
                                .arg(tag.name, countText(tag.repeat)));
    }
    return Success{};
}

} // namespace hitlab
