#include "core/import/tags.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <numeric>

namespace hitlab {

Status TagBudget::add(const Tag &tag, int frameCount, QList<Animation> &animations, QStringList &warnings)
{
    const int from = std::max(tag.from, 0);
    const int to = std::min(tag.to, frameCount - 1);
    m_taggedFrames += std::max(qint64{to - from + 1} * std::max(tag.repeat, 1), qint64{64});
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
        animations.append({tag.name, stepsOf(frames), tag.direction, tag.repeat <= 0, std::max(tag.repeat, 0),
                           tag.properties});
    }
    return Success{};
}

} // namespace hitlab
