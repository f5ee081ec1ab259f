#include "core/geometry/pose.h"
#include "core/mask/overlap.h"
#include "core/mask/silhouette.h"
#include "tests/bench/cases.h"

#include <QElapsedTimer>
#include <QImage>

#include <fstream>

namespace hitlab::bench {

namespace {

/// The same as pygame's default.
constexpr int benchThreshold = 128;

struct MaskQuery {
    QPoint offset;
    double angle = 0;
};

/// The best pass of several over all queries, in microseconds a query.
template <typename Answer>
Json timed(const std::vector<MaskQuery> &queries, const Answer &answer)
{
    std::vector<qint64> answers(queries.size());
    double best = std::numeric_limits<double>::infinity();
    QElapsedTimer total;
    total.start();
    for (int pass = 0; pass < 2 || !total.hasExpired(200); ++pass) {
        QElapsedTimer clock;
        clock.start();
        std::ranges::transform(queries, answers.begin(), answer);
        best = std::min(best, static_cast<double>(clock.nsecsElapsed()) / 1000
                                  / static_cast<double>(queries.size()));
    }
    return Json::Object{{"us", best}, {"answers", Json::Array(answers.begin(), answers.end())}};
}

} // namespace

Json runMaskCase(const QStringList &arguments)
{
    const QImage imageB = QImage(arguments[2]).convertToFormat(QImage::Format_ARGB32);
    const BitMask a =
        BitMask::fromAlpha(QImage(arguments[1]).convertToFormat(QImage::Format_ARGB32), benchThreshold);
    const Silhouette b(BitMask::fromAlpha(imageB, benchThreshold));
    std::vector<MaskQuery> queries;
    std::ifstream lines(arguments[3].toStdString());
    for (MaskQuery query; lines >> query.offset.rx() >> query.offset.ry() >> query.angle;)
        queries.push_back(query);

    const QString &name = arguments[0];
    if (name == u"count")
        return timed(queries,
                     [&](const MaskQuery &query) { return countOverlap(a, b.mask(), query.offset); });
    if (name == u"any")
        return timed(queries,
                     [&](const MaskQuery &query) { return masksOverlap(a, b.mask(), query.offset) ? 1 : 0; });
    if (name == u"mask")
        return timed(queries,
                     [&](const MaskQuery &) { return BitMask::fromAlpha(imageB, benchThreshold).count(); });
    if (name == u"prepare")
        return timed(queries, [&](const MaskQuery &) {
            return Boundary::of(BitMask::fromAlpha(imageB, benchThreshold)) ? 1 : 0;
        });
    if (name == u"contact-map")
        return timed(queries, [&](const MaskQuery &) {
            return collidingMoves({{}, a}, {{}, b.mask()}).bits.count();
        });
    const Vec2 middle = Vec2::of(QPoint(imageB.width(), imageB.height())) / 2;
    return timed(queries, [&](const MaskQuery &query) {
        const Sampler sampler(Pose{middle + Vec2::of(query.offset), query.angle}.toWorld(middle),
                              imageB.size());
        const IntRect overlap = sampler.bounds().intersected(IntRect::of(a.size()));
        return countOverlap(a, b.posed(sampler, overlap), overlap.topLeft());
    });
}

} // namespace hitlab::bench
