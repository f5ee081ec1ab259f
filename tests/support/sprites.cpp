#include "tests/support/sprites.h"

#include "core/collision/method_list.h"
#include "core/mask/pixel_rows.h"

#include <rapidcheck.h>

#include <iostream>

namespace hitlab::test {

QImage imageOf(const QStringList &rows)
{
    const QMap<QChar, int> alphas{{u'#', 255}, {u'+', 128}, {u'-', 8}};
    QImage image = clearImage({static_cast<int>(rows.first().size()), static_cast<int>(rows.size())});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgba(40, 160, 90, alphas.value(rows[y][x])));
    }
    return image;
}

QImage solidImage(int width, int height, int alpha)
{
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(qRgba(40, 160, 90, alpha));
    return image;
}

QStringList rowsOf(const BitMask &mask)
{
    QStringList rows(mask.height());
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x)
            rows[y] += mask.test(x, y) ? '#' : '.';
    }
    return rows;
}

QStringList rowsOf(const QImage &image, int threshold)
{
    QStringList rows(image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            rows[y] += qAlpha(image.pixel(x, y)) >= threshold ? '#' : '.';
    }
    return rows;
}

PosedSprite spriteOf(const QImage &image, const Pose &pose, int threshold)
{
    return {"sprite", {"frame", Art(image)}, threshold, pose};
}

PosedSprite cornerAt(const QImage &image, double x, double y, int threshold)
{
    return spriteOf(image, {.position = {x, y}, .pivot = Vec2{}}, threshold);
}

MethodResult resultOf(const QString &method, const PosedSprite &a, const PosedSprite &b,
                      const OptionValues &options)
{
    return evaluate(**findMethod(method), Pair(a, b), options, true);
}

QString verdictOf(const QString &method, const PosedSprite &a, const PosedSprite &b,
                  const OptionValues &options)
{
    return verdictId(evaluate(**findMethod(method), Pair(a, b), options).outcome.verdict);
}

QImage Dice::image(int maxHeight)
{
    const int width = oneIn(2) ? between(63, 65) : between(1, oneIn(5) ? 140 : 24);
    QImage image = clearImage({width, between(1, maxHeight)});
    const int kind = between(0, 3);
    const Vec2 middle{real(0, width), real(0, image.height())};
    const Vec2 radii{real(1, width), real(1, image.height())};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const double fromMiddle = Vec2{(x - middle.x) / radii.x, (y - middle.y) / radii.y}.length();
            const std::array filled{oneIn(2), fromMiddle < 1 && fromMiddle > 0.4, true, oneIn(40)};
            if (filled.at(kind))
                image.setPixel(x, y, qRgba(200, 80, 40, kind != 2 && oneIn(4) ? between(1, 254) : 255));
        }
    }
    return image;
}

Pose Dice::pose()
{
    const auto coordinate = [this](int reach) {
        return oneIn(3) ? real(-reach, reach) : between(-2 * reach, 2 * reach) / 2.0;
    };
    const auto scale = [this] { return oneIn(2) ? std::ldexp(1.0, between(-2, 1)) : real(0.3, 2.5); };
    Pose pose{.position = {coordinate(20), coordinate(12)}, .flipH = oneIn(3), .flipV = oneIn(3)};
    if (!oneIn(4))
        pose.angle = oneIn(2) ? 45.0 * between(-9, 9) : real(-400, 400);
    if (oneIn(3)) {
        pose.scale.x = scale();
        pose.scale.y = oneIn(2) ? pose.scale.x : scale();
    }
    if (oneIn(3))
        pose.pivot = Vec2{coordinate(10), coordinate(10)};
    return pose;
}

PosedSprite Dice::sprite()
{
    const QImage art = image();
    const Pose placed = pose();
    return spriteOf(art, placed, oneIn(2) ? 1 : between(1, 255));
}

bool holdsForAll(int cases, const std::function<void(Dice &)> &property)
{
    rc::detail::TestParams parameters;
    parameters.seed = 20'260'101;
    parameters.maxSuccess = cases;
    const auto withDice = [&] {
        Dice dice(*rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint32>())));
        property(dice);
    };
    const rc::detail::TestResult result =
        rc::detail::checkTestable(withDice, rc::detail::TestMetadata(), parameters);
    const bool held = result.is<rc::detail::SuccessResult>();
    if (!held)
        rc::detail::printResultMessage(result, std::cerr);
    return held;
}

} // namespace hitlab::test
