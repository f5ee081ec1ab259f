#include "core/export/export_warnings.h"

#include "core/base/text.h"

namespace hitlab {

QStringList poorFitWarnings(const FlatAsset &asset, std::span<const FitScore> scores,
                            const FitOptions &options)
{
    // Warn only for polygon fits. A user who asks for a box, or for a shape that covers the art, expects a
    // rough fit.
    const double fairShare =
        (options.shape == FitShape::Polygon || options.shape == FitShape::Auto) && !options.cover ? 0.25 : 1;
    // Ignore errors of a few pixels, which are harmless even if they are a large share of a tiny sprite.
    constexpr qint64 fairPixels = 16;
    const auto poorShare = [&](const FitScore &score) {
        return score.wrong() > fairPixels && score.wrongShare() > fairShare ? score.wrongShare() : 0;
    };
    const auto poorCount =
        std::ranges::count_if(scores, [&](const FitScore &score) { return poorShare(score) > 0; });
    if (poorCount == 0)
        return {};

    const auto worst = std::ranges::max_element(scores, {}, poorShare);
    const QString share = percentText(worst->wrongShare());
    const QString fault =
        scores.size() == 1
            ? Tr::tr("its automatic shape is %1 wrong: it misses %2 of %3 solid pixels and adds %4.")
                  .arg(share, countText(worst->missed), countText(worst->solid), countText(worst->extra))
            : Tr::tr("its automatic shapes are badly wrong on %1 of %2 frames, and %3 wrong on '%4'.")
                  .arg(countText(poorCount), countText(std::ssize(scores)), share,
                       asset.frames[worst - scores.begin()].name);
    return {fault + u' '
            + Tr::tr("For more detail use --shape polygon --tolerance 0.5, or Auto-fit by tolerance in the "
                     "editor; or export a mask")};
}

QStringList jumpingPivotWarnings(const FlatAsset &asset)
{
    QStringList names;
    Vec2 example;
    double largestJump = 0;
    for (const Animation &animation : asset.playableAnimations) {
        double jump = 0;
        for (qsizetype i = 1; i < animation.steps.size(); ++i) {
            const Frame &before = asset.frames[animation.steps[i - 1].frame];
            const Frame &frame = asset.frames[animation.steps[i].frame];
            const Vec2 move = frame.pivot() - before.pivot();
            if (!before.givenPivot && !frame.givenPivot)
                jump = std::max({jump, std::abs(move.x), std::abs(move.y)});
        }
        if (jump == 0)
            continue;
        if (names.isEmpty())
            example = asset.frames[animation.steps.first().frame].pivot();
        names += animation.name;
        largestJump = std::max(largestJump, jump);
    }
    if (names.isEmpty())
        return {};
    const QString list = listText(names, 5);
    return {Tr::tr("the frames of %1 differ in size and each has its centre for a pivot, so art that stands "
                   "still may jump by up to %2 px. "
                   "Give them one pivot, as with --pose pivot-x=%3,pivot-y=%4, or set the animation's pivot "
                   "in the editor")
                .arg(list, numberText(largestJump), numberText(example.x), numberText(example.y))};
}

} // namespace hitlab
