#include "core/model/animation.h"

#include "core/base/text.h"
#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <numeric>

namespace hitlab {
namespace {

constexpr std::array directionNames{"forward", "reverse", "pingpong", "pingpong_reverse"};

} // namespace

QList<int> Animation::frames() const
{
    QList<int> all(steps.size());
    std::ranges::transform(steps, all.begin(), &AnimationStep::frame);
    return all;
}

QList<StepRef> Animation::stepRefs() const
{
    QList<StepRef> refs;
    QHash<int, int> showings;
    for (const AnimationStep &step : steps)
        refs.emplace_back(step.frame, name.isEmpty() ? StepId() : StepId{name, showings[step.frame]++});
    return refs;
}

StepRef Animation::stepRef(qsizetype entry) const
{
    const int frame = steps[entry].frame;
    if (name.isEmpty())
        return frame;
    const auto earlier =
        std::ranges::count(steps.begin(), steps.begin() + entry, frame, &AnimationStep::frame);
    return {frame, {name, static_cast<int>(earlier)}};
}

QList<AnimationStep> Animation::playedSteps() const
{
    QList<AnimationStep> played;
    for (const int entry : playEntries())
        played.append(steps[entry]);
    return played;
}

QList<AnimationStep> stepsOf(const QList<int> &frames)
{
    QList<AnimationStep> steps;
    for (const int frame : frames)
        steps.append(AnimationStep{frame});
    return steps;
}

QList<int> Animation::playEntries() const
{
    QList<int> order(steps.size());
    std::iota(order.begin(), order.end(), 0);
    if (direction == Direction::Reverse || direction == Direction::PingPongReverse)
        std::ranges::reverse(order);
    const bool turns = direction == Direction::PingPong || direction == Direction::PingPongReverse;
    if (!loops && passes > 0) {
        QList<int> pass = order;
        for (int left = passes - 1; left > 0; --left) {
            if (turns)
                std::ranges::reverse(pass);
            order += turns && pass.size() > 1 ? pass.mid(1) : pass;
        }
    } else if (turns) {
        // The backward half of a ping-pong omits the first and last steps, because the forward half shows
        // them.
        for (qsizetype i = order.size() - 2; i > 0; --i)
            order.append(int{order[i]});
    }
    return order;
}

Animation animationNamed(const QList<Animation> &animations, const QString &name, int frameCount)
{
    const auto found = std::ranges::find(animations, name, &Animation::name);
    if (!name.isEmpty() && found != animations.end())
        return *found;
    Animation all{{}, QList<AnimationStep>(frameCount)};
    for (int frame = 0; AnimationStep & step : all.steps)
        step.frame = frame++;
    return all;
}

QString directionName(Direction direction)
{
    return QLatin1String(directionNames.at(static_cast<size_t>(direction)));
}

std::optional<Direction> directionNamed(const QString &name)
{
    for (size_t i = 0; i < directionNames.size(); ++i) {
        if (name == QLatin1String(directionNames.at(i)))
            return static_cast<Direction>(i);
    }
    return std::nullopt;
}

const Animation &restingAnimation(const QList<Animation> &animations)
{
    const auto rankOf = [](const Animation &one) {
        static const QRegularExpression moving("walk|run|move", QRegularExpression::CaseInsensitiveOption);
        if (one.name.compare(u"idle", Qt::CaseInsensitive) == 0)
            return 2 + one.steps.size();
        return qsizetype{one.name.contains(u"idle", Qt::CaseInsensitive) ? 2
                         : one.name.contains(moving)                     ? 1
                                                                         : 0};
    };
    return *std::ranges::max_element(animations, {}, rankOf);
}

QString frameLabel(const QList<Animation> &animations, int frame, const QString &name)
{
    for (const Animation &animation : animations) {
        if (!animation.name.isEmpty() && animation.shows(frame))
            return Tr::tr("%1, frame %2")
                .arg(animation.name, QString::number(animation.frames().indexOf(frame) + 1));
    }
    return Tr::tr("frame '%1'").arg(name);
}

} // namespace hitlab
