// The peers' loops over all queries, which mask_speed.py calls through ctypes. Their calls take well under a
// microsecond, so timing them from Python would mostly measure Python.

#include <opencv2/imgproc.hpp>

#include <numbers>
#include <span>

/// B's offset from A, and its angle in degrees, clockwise.
struct PeerQuery {
    int x;
    int y;
    double angle;
};

using PygameArea = int(const void *a, const void *b, int x, int y);
using PygamePlace = int(const void *a, const void *b, int x, int y, int *foundX, int *foundY);

extern "C" void pygameCounts(PygameArea *overlapArea, const void *a, const void *b, const PeerQuery *queries,
                             size_t count, int *answers)
{
    for (const PeerQuery &query : std::span(queries, count))
        *answers++ = overlapArea(a, b, query.x, query.y);
}

extern "C" void pygameHits(PygamePlace *overlap, const void *a, const void *b, const PeerQuery *queries,
                           size_t count, int *answers)
{
    cv::Point found;
    for (const PeerQuery &query : std::span(queries, count))
        *answers++ = overlap(a, b, query.x, query.y, &found.x, &found.y);
}

/// Both masks are squares of bytes. As in Hitlab, only the part of B whose box lies over A is turned.
extern "C" void opencvRotatedCounts(int side, uchar *bytesA, uchar *bytesB, const PeerQuery *queries,
                                    size_t count, int *answers)
{
    const cv::Mat a(side, side, CV_8U, bytesA);
    const cv::Mat b(side, side, CV_8U, bytesB);
    const cv::Mat canvas(side, side, CV_8U);
    const double half = side / 2.0;
    for (const PeerQuery &query : std::span(queries, count)) {
        const double cosine = std::cos(query.angle * std::numbers::pi / 180);
        const double sine = std::sin(query.angle * std::numbers::pi / 180);
        const double reach = half * (std::abs(cosine) + std::abs(sine));
        const cv::Point2d middle(half + query.x, half + query.y);
        const cv::Rect window = cv::Rect(cv::Point(cvFloor(middle.x - reach), cvFloor(middle.y - reach)),
                                         cv::Point(cvCeil(middle.x + reach), cvCeil(middle.y + reach)))
                                & cv::Rect(0, 0, side, side);
        // OpenCV's pixel centres are whole numbers.
        const cv::Point2d first(window.x + 0.5 - middle.x, window.y + 0.5 - middle.y);
        const cv::Matx23d toB(cosine, sine, cosine * first.x + sine * first.y + half - 0.5, -sine, cosine,
                              cosine * first.y - sine * first.x + half - 0.5);
        cv::Mat turned(window.size(), CV_8U, canvas.data);
        cv::warpAffine(b, turned, toB, window.size(), cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
        cv::bitwise_and(turned, a(window), turned);
        *answers++ = cv::countNonZero(turned);
    }
}
