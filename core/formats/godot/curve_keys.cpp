#include "core/formats/godot/curve_keys.h"

namespace hitlab::godot {

namespace {

/// Returns `value + factor * other`, for two numbers or two vectors.
Value plus(const Value &value, double factor, const Value &other)
{
    if (value.type == Value::Type::Number)
        return Value::ofNumber(value.number + factor * other.number);
    Value sum{Value::Type::Numbers, 0, value.text};
    for (size_t index = 0; index < value.numbers.size(); ++index)
        sum.numbers.push_back(value.numbers[index] + factor * other.numbers[index]);
    return sum;
}

bool canAdd(const Value &one, const Value &other)
{
    return one.type == other.type && one.numbers.size() == other.numbers.size()
           && (one.type == Value::Type::Number
               || (one.type == Value::Type::Numbers && !one.text.endsWith(u"Resource")));
}

/// Removes the rounding errors from a shift such as 3.99996.
Value cleaned(Value shift, double rounding)
{
    const auto clean = [rounding](double &number) {
        if (const double round = std::round(number * 100) / 100; std::abs(round - number) < rounding / 2)
            number = round;
    };
    clean(shift.number);
    std::ranges::for_each(shift.numbers, clean);
    return shift;
}

/// How far the track's value must move at each sample. A sample that takes any value moves with its
/// neighbour.
std::optional<std::vector<Value>> shiftsAt(const ValueTrack &track, const std::vector<WantedSample> &samples)
{
    std::vector<Value> shifts;
    for (size_t index = 0; index < samples.size(); ++index) {
        const Value present = track.valueAt(samples[index].time);
        const Value &wanted = samples[index].value;
        if (!wanted.isNull() && !canAdd(wanted, present))
            return std::nullopt;
        const double rounding = roundingOf(track.property);
        const Value shift = wanted.isNull() ? Value() : cleaned(plus(wanted, -1, present), rounding);
        if (!shifts.empty() && (shift.isNull() || isNearly(shift, shifts.back(), rounding)))
            shifts.push_back(shifts.back());
        else if (!shift.isNull())
            shifts.resize(index + 1, shift);
    }
    return shifts.empty() ? std::nullopt : std::optional(shifts);
}

} // namespace

std::vector<TrackKey> keysOfTrack(const ValueTrack &track)
{
    const std::vector<double> &transitions = track.setting("keys")[u"transitions"].numbers;
    std::vector<TrackKey> keys;
    for (size_t index = 0; index < track.times().size(); ++index)
        keys.push_back({track.times()[index], track.values()[index],
                        index < transitions.size() ? transitions[index] : 1});
    return keys;
}

std::optional<std::vector<TrackKey>> keysKeepingCurve(const ValueTrack &track,
                                                      const std::vector<WantedSample> &samples)
{
    const std::vector<TrackKey> old = keysOfTrack(track);
    if (!track.isCurve() || track.valueAt(0).isNull() || !std::ranges::all_of(old, [&](const TrackKey &key) {
            return canAdd(key.value, old.front().value);
        }))
        return std::nullopt;
    const std::optional<std::vector<Value>> shifts = shiftsAt(track, samples);
    if (!shifts)
        return std::nullopt;
    const bool isStraight =
        track.setting("interp").toInt(1) == 1
        && std::ranges::all_of(old, [](const TrackKey &key) { return key.transition == 1; });
    const auto shifted = [&](TrackKey key, size_t sample) {
        if (const Value value = plus(key.value, 1, (*shifts)[sample]); !isNearly(value, key.value))
            key.value = value;
        return key;
    };
    std::vector<TrackKey> keys;
    auto next = old.begin();
    const size_t count = samples.size();
    for (size_t index = 0; index < count; ++index) {
        // The first and the last sample are neighbours, because a looping track runs from its last key to its
        // first.
        const bool isAtChange = !isNearly((*shifts)[index], (*shifts)[(index + 1) % count])
                                || !isNearly((*shifts)[index], (*shifts)[(index + count - 1) % count]);
        if (isAtChange && !isStraight)
            return std::nullopt;
        const auto first = next;
        for (; next != old.end() && next->time <= samples[index].time + keyTolerance; ++next)
            keys.push_back(shifted(*next, index));
        if (isAtChange && next == first)
            keys.push_back(shifted({samples[index].time, track.valueAt(samples[index].time)}, index));
        // After the curve's last key the samples are far apart, so hold the value until just before it
        // changes.
        constexpr double briefly = 0.001;
        if (index + 1 < count && !isNearly((*shifts)[index], (*shifts)[index + 1])
            && samples[index + 1].time - samples[index].time > track.tickLength + briefly) {
            const double time = samples[index + 1].time - briefly;
            keys.push_back(shifted({time, track.valueAt(time)}, index));
        }
    }
    for (; next != old.end(); ++next)
        keys.push_back(shifted(*next, count - 1));
    return keys;
}

} // namespace hitlab::godot
