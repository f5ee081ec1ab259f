// Fits boxes by repeatedly cutting one box straight across into two (a guillotine cut). As in a decision
// tree, each cut is the one that best separates solid pixels from empty ones.

#include "core/fit/fit_boxes.h"

#include "core/fit/mirror.h"

#include <array>
#include <queue>

namespace hitlab {
namespace {

/// More boxes than this cost a game more than one polygon would.
constexpr size_t mostAutomaticBoxes = 12;

/// A box that tightly encloses some solid pixels, and the number of those pixels.
struct Piece {
    IntRect box;
    qint64 solid = 0;

    qint64 extra() const { return box.area() - solid; }
    Piece joined(const Piece &other) const { return {box.united(other.box), solid + other.solid}; }
    /// Returns the cost that a cut tries to reduce: the number of empty pixels in the box, times one plus the
    /// box's share of solid pixels. That factor makes a cut worthwhile if it separates a mostly solid part
    /// from a mostly empty one, even when it removes no empty pixels. The first cut of a hollow rectangle is
    /// such a cut.
    double impurity() const
    {
        return solid == 0 ? 0
                          : static_cast<double>(extra())
                                * (1 + static_cast<double>(solid) / static_cast<double>(box.area()));
    }
};

struct Cut {
    Piece whole;
    std::array<Piece, 2> halves;
    double gain = 0;

    bool operator<(const Cut &other) const
    {
        return std::tuple(gain, other.whole.box.y, other.whole.box.x)
               < std::tuple(other.gain, whole.box.y, whole.box.x);
    }
};

/// Returns a Piece for each column of the box, and a Piece for each row.
std::array<std::vector<Piece>, 2> linesOf(const BitMask &mask, const IntRect &box)
{
    std::array lines{std::vector<Piece>(box.width), std::vector<Piece>(box.height)};
    const BitMask part = mask.cropped(box);
    for (int y = 0; y < box.height; ++y) {
        for (const Run run : part.runs(y)) {
            lines[1][y] = lines[1][y].joined(
                {{box.x + run.begin, box.y + y, run.end - run.begin, 1}, run.end - run.begin});
            for (int x = run.begin; x < run.end; ++x) {
                Piece &column = lines[0][x];
                const int top = column.solid++ == 0 ? box.y + y : column.box.y;
                column.box = {box.x + x, top, 1, box.y + y + 1 - top};
            }
        }
    }
    return lines;
}

Cut bestCut(const BitMask &mask, const Piece &whole)
{
    Cut best{whole, {}, -1};
    if (whole.extra() == 0)
        return best;
    for (const std::vector<Piece> &lines : linesOf(mask, whole.box)) {
        std::vector<Piece> after(lines.size() + 1);
        for (size_t i = lines.size(); i-- > 0;)
            after[i] = after[i + 1].joined(lines[i]);
        Piece before;
        for (size_t i = 1; i < lines.size(); ++i) {
            before = before.joined(lines[i - 1]);
            if (const double gain = whole.impurity() - before.impurity() - after[i].impurity();
                gain > best.gain)
                best = {whole, {before, after[i]}, gain};
        }
    }
    return best;
}

/// Trims up to `reach` rows or columns off each side of the box, where they are more empty than solid.
IntRect trimmedBox(const BitMask &mask, IntRect box, int reach)
{
    for (const size_t axis : {0, 1}) {
        const std::vector<Piece> lines = linesOf(mask, box).at(axis);
        const int breadth = axis == 0 ? box.height : box.width;
        const auto bestTrim = [&](auto line, int most) {
            std::pair<qint64, int> best;
            qint64 gain = 0;
            for (int count = 1; count <= std::min(most, reach); ++count, ++line)
                best = std::max(best, {gain += breadth - 2 * line->solid, -count});
            return -best.second;
        };
        const int length = static_cast<int>(lines.size());
        const int front = bestTrim(lines.begin(), (length - 1) / 2);
        const int back = bestTrim(lines.rbegin(), (length - 1) / 2);
        (axis == 0 ? box.x : box.y) += front;
        (axis == 0 ? box.width : box.height) -= front + back;
    }
    return box;
}

std::vector<IntRect> cutIntoBoxes(const BitMask &mask, const FitOptions &options, size_t most)
{
    const Piece all{mask.bounds(), mask.count()};
    const bool automatic = !options.vertices && !options.tolerance;

    const auto isGoodEnough = [&](const Cut &cut) {
        // A box needs no cut if its empty pixels would fit in a strip that is `tolerance` pixels deep and as
        // long as the box's shorter side.
        const double allowed =
            options.tolerance.value_or(0) * std::min(cut.whole.box.width, cut.whole.box.height);
        return static_cast<double>(cut.whole.extra()) <= allowed || cut.halves[0].solid == 0
               || (automatic && cut.gain < 0.03 * static_cast<double>(all.solid));
    };

    std::vector<IntRect> boxes;
    std::priority_queue<Cut> open;
    open.push(bestCut(mask, all));
    while (!open.empty()) {
        const Cut cut = open.top();
        const bool isLast = boxes.size() + open.size() >= most || isGoodEnough(cut);
        open.pop();
        if (!isLast) {
            open.push(bestCut(mask, cut.halves[0]));
            open.push(bestCut(mask, cut.halves[1]));
        } else {
            const int reach =
                options.cover ? 0 : static_cast<int>(std::min(options.tolerance.value_or(1e9), 1e9));
            boxes.push_back(trimmedBox(mask, cut.whole.box, reach));
        }
    }
    return boxes;
}

/// Completes the boxes of the top left half or quarter with their mirror images. A box that reaches a mirror
/// axis is joined with its image.
std::vector<IntRect> withMirrorImages(const std::vector<IntRect> &boxes, const Mirrors &mirrors)
{
    std::vector<IntRect> all;
    for (const IntRect &one : boxes) {
        Box box = Box::of(one);
        if (mirrors.leftRight && 2 * box.right >= mirrors.size.x)
            box.right = mirrors.size.x - box.left;
        if (mirrors.upDown && 2 * box.bottom >= mirrors.size.y)
            box.bottom = mirrors.size.y - box.top;
        const auto first = std::ssize(all);
        for (int i = 0; i < mirrors.imageCount(); ++i) {
            const IntRect image =
                Box::between(mirrors.image(box.topLeft(), i), mirrors.image({box.right, box.bottom}, i))
                    .roundedOutward();
            if (std::find(all.begin() + first, all.end(), image) == all.end())
                all.push_back(image);
        }
    }
    return all;
}

/// Boxes that share the art's symmetry. Empty if `most` allows too few boxes for that.
std::vector<IntRect> symmetricBoxes(const BitMask &mask, const Mirrors &mirrors, const FitOptions &options,
                                    size_t most)
{
    const BitMask part = mask.cropped({0, 0, mirrors.leftRight ? (mask.width() + 1) / 2 : mask.width(),
                                       mirrors.upDown ? (mask.height() + 1) / 2 : mask.height()});
    for (size_t count = most; count > 0;) {
        const std::vector<IntRect> boxes = cutIntoBoxes(part, options, count);
        std::vector<IntRect> all = withMirrorImages(boxes, mirrors);
        if (all.size() <= most)
            return all;
        count = boxes.size() - std::max<size_t>(1, (all.size() - most) / mirrors.imageCount());
    }
    return {};
}

} // namespace

std::vector<IntRect> fitBoxes(const BitMask &mask, const FitOptions &options)
{
    const size_t most =
        options.vertices || options.tolerance ? options.vertices.value_or(INT_MAX) / 4 : mostAutomaticBoxes;
    const Mirrors mirrors = Mirrors::of(mask);
    std::vector<IntRect> boxes =
        mirrors.any() ? symmetricBoxes(mask, mirrors, options, most) : std::vector<IntRect>();
    if (boxes.empty())
        boxes = cutIntoBoxes(mask, options, most);
    std::ranges::sort(boxes, {}, [](const IntRect &box) { return std::pair(box.y, box.x); });
    return boxes;
}

} // namespace hitlab
