#include "core/collision/flash/display_object.h"

namespace hitlab::flash {

Box roundedToTwips(const Box &box)
{
    const auto twips = [](double pixels) { return std::round(pixels * 20) / 20; };
    return {twips(box.left), twips(box.top), twips(box.right), twips(box.bottom)};
}

double withoutNoise(double length)
{
    return std::abs(length - std::round(length)) < 1e-9 ? std::round(length) : length;
}

bool hitTestObject(const Box &first, const Box &second)
{
    const Box shared = roundedToTwips(first).intersected(roundedToTwips(second));
    return shared.width() >= 0 && shared.height() >= 0;
}

} // namespace hitlab::flash
