#include "core/model/animation.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace hitlab {
namespace {

constexpr std::array directionNames{"forward", "reverse", "pingpong", "pingpong_reverse"};

} // namespace

QList<int> Animation::playOrder() const
{
    QList<int> order = playEntries();
    for (int &entry : order)
        entry = frames[entry];
    return order;
}

QList<int> Animation::playEntries() const
{
    QList<int> order(frames.size());
    std::iota(order.begin(), order.end(), 0);
    if (direction == Direction::Reverse || direction == Direction::PingPongReverse)
        std::ranges::reverse(order);
    if (direction == Direction::PingPong || direction == Direction::PingPongReverse) {
        // The way back leaves out both ends, which the loop shows anyway.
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
    Animation all{{}, QList<int>(frameCount)};
    std::iota(all.frames.begin(), all.frames.end(), 0);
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

} // namespace hitlab
