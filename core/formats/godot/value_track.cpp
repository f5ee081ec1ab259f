#include "core/formats/godot/value_track.h"
#include <numbers>

namespace hitlab::godot {

namespace {

enum class Interpolation { Nearest, Linear, Cubic, LinearAngle, CubicAngle };

/// Godot's ease(): a curve above 1 starts slowly, one below 1 ends slowly, and a negative one does both.
double eased(double share, double curve)
{
    if (curve > 0)
        return curve < 1 ? 1 - std::pow(1 - share, 1 / curve) : std::pow(share, curve);
    if (curve < 0)
        return share < 0.5 ? std::pow(share * 2, -curve) / 2 : 1 - std::pow(2 - share * 2, -curve) / 2;
    return 0;
}

/// The four keys used to interpolate between two keys: those two, the one before and the one after.
struct KeySpan {
    std::array<const Value *, 4> values{};
    /// The four keys' times, measured from the start of the span.
    std::array<double, 4> times{};
    double share = 0;
};

/// Cubic interpolation as in Godot: a uniform Catmull-Rom spline in Godot 3, and one weighted by the keys'
/// times in Godot 4.
double cubic(std::array<double, 4> v, const KeySpan &span, bool isFour)
{
    const std::array<double, 4> t = isFour ? span.times : std::array<double, 4>{-1, 0, 1, 2};
    const double now = span.share * t[2];
    const auto between = [now](double from, double to, double start, double end, double ifEqual) {
        return std::lerp(from, to, end == start ? ifEqual : (now - start) / (end - start));
    };
    const double middle = between(v[1], v[2], 0, t[2], 0.5);
    return between(between(between(v[0], v[1], t[0], 0, 0), middle, t[0], t[2], 0),
                   between(middle, between(v[2], v[3], t[2], t[3], 1), 0, t[3], 1), 0, t[2], 0.5);
}

double mixed(std::array<double, 4> v, const KeySpan &span, Interpolation how, bool isFour)
{
    if (how == Interpolation::LinearAngle || how == Interpolation::CubicAngle) {
        constexpr double turn = 2 * std::numbers::pi;
        for (size_t index = 1; index < v.size(); ++index)
            v.at(index) = v.at(index - 1) + std::remainder(v.at(index) - v.at(index - 1), turn);
    }
    return how == Interpolation::Cubic || how == Interpolation::CubicAngle
               ? cubic(v, span, isFour)
               : std::lerp(v[1], v[2], span.share);
}

bool isWholeNumber(const Value &value)
{
    return !value.document->textOf(value.span).contains('.')
           && !value.document->textOf(value.span).contains('e');
}

Value interpolated(const KeySpan &span, Interpolation how, bool isFour)
{
    const Value &from = *span.values[1];
    const Value &to = *span.values[2];
    const auto mix = [&](const auto &read) {
        std::array<double, 4> numbers{};
        std::ranges::transform(span.values, numbers.begin(), read);
        return mixed(numbers, span, how, isFour);
    };
    if (from.type == Value::Type::Number && to.type == Value::Type::Number) {
        const double number = mix([](const Value *value) { return value->number; });
        if (!isWholeNumber(from) || (!isFour && !isWholeNumber(to)))
            return Value::ofNumber(number);
        return Value::ofNumber(isFour ? std::round(number) : std::trunc(number + 1e-6));
    }
    if (from.type == Value::Type::Bool && isFour)
        return span.share < 0.5 ? from : to;
    if (from.type != Value::Type::Numbers || from.text.endsWith(u"Resource")
        || from.numbers.size() != to.numbers.size())
        return from;
    Value result{Value::Type::Numbers, 0, from.text};
    for (size_t index = 0; index < from.numbers.size(); ++index) {
        const double number = mix([&](const Value *value) {
            return (index < value->numbers.size() ? value : &from)->numbers[index];
        });
        result.numbers.push_back(from.text.endsWith(u'i') ? std::round(number) : number);
    }
    return result;
}

} // namespace

double lengthOf(const Section &animation)
{
    return std::max(animation["length"].toNumber(1), 0.001);
}

int loopModeOf(const Section &animation)
{
    return animation["loop_mode"].toInt(animation["loop"].toInt(0));
}

bool ValueTrack::isDiscrete() const
{
    const int update = setting("keys")[u"update"].toInt(0);
    // Update mode 2 is "trigger" in Godot 3, and "capture" in Godot 4.
    return update == 1 || (update == 2 && !animation->document->isFour);
}

bool ValueTrack::isCurve() const
{
    return !isDiscrete() && setting("interp").toInt(1) != 0
           && !std::ranges::all_of(values(),
                                   [this](const Value &value) { return isNearly(value, values().front()); });
}

double ValueTrack::glidesUntil() const
{
    const double length = lengthOf(*animation);
    return !isCurve() ? 0 : loopModeOf(*animation) == 1 ? length : std::clamp(times().back(), 0.0, length);
}

int ValueTrack::keyAt(double time) const
{
    return static_cast<int>(std::ranges::upper_bound(times(), time + keyTolerance) - times().begin()) - 1;
}

Value ValueTrack::valueAt(double time) const
{
    const std::vector<double> &keyTimes = times();
    const std::vector<Value> &keyValues = values();
    const int key = keyAt(time);
    const double length = lengthOf(*animation);
    const int count = keyAt(length) + 1;
    const bool isFour = animation->document->isFour;
    const bool loops = loopModeOf(*animation) == 1;
    const bool wraps = loops && setting("loop_wrap").toBool(true);
    if (count == 0 || (key < 0 && (isFour ? isDiscrete() : !loops && count > 1)))
        return {};
    if (key < 0 && (!wraps || isDiscrete()))
        return keyValues[wraps ? count - 1 : 0];
    if (isDiscrete() || count == 1 || (!wraps && key >= count - 1))
        return keyValues[std::clamp(key, 0, count - 1)];
    KeySpan span;
    for (int place = 0; place < 4; ++place) {
        const int wanted = key - 1 + place;
        const int index = wraps ? (wanted + 2 * count) % count : std::clamp(wanted, 0, count - 1);
        span.values.at(place) = &keyValues[index];
        span.times.at(place) = keyTimes[index] + (wraps ? length * std::floor(1.0 * wanted / count) : 0);
    }
    const double start = span.times[1];
    for (double &one : span.times)
        one -= start;
    const std::vector<double> &curves = setting("keys")[u"transitions"].numbers;
    const auto from = static_cast<size_t>(span.values[1] - keyValues.data());
    const auto how = static_cast<Interpolation>(std::clamp(setting("interp").toInt(1), 0, 4));
    if (how == Interpolation::Nearest || span.times[2] < keyTolerance || time - start < keyTolerance)
        return keyValues[from];
    span.share =
        eased(std::clamp((time - start) / span.times[2], 0.0, 1.0), from < curves.size() ? curves[from] : 1);
    return interpolated(span, how, isFour);
}

void ValueTrack::addChanges(std::vector<double> &moments) const
{
    moments.insert(moments.end(), times().begin(), times().end());
    const double end = glidesUntil();
    for (int tick = 1; tick * tickLength < end; ++tick)
        moments.push_back(tick * tickLength);
}

} // namespace hitlab::godot
