#include "core/import/slicing.h"
#include "core/mask/islands.h"
#include "core/mask/pixel_rows.h"

#include <climits>
#include <numeric>

namespace hitlab {
namespace {

constexpr int smallestGuessedCell = 8;
/// A grid's lines may cut this share of what lines at random would.
constexpr double toleratedCut = 0.2;

/// For each column, or each row, of a sheet.
struct AxisProfile {
    explicit AxisProfile(int length) : visible(length), joined(length) {}

    /// Its pixels that are not fully transparent.
    std::vector<double> visible;
    /// Those that carry on from the line before it.
    std::vector<double> joined;
};

struct AxisGuess {
    int cell = 0;
    int cells = 1;
    double cut = 0;
};

/// Tiles that fill their cells part only by colour; figures part by transparency.
bool carriesOn(QRgb before, QRgb pixel, bool byColor)
{
    const auto difference = [&] {
        return std::abs(qRed(before) - qRed(pixel)) + std::abs(qGreen(before) - qGreen(pixel))
               + std::abs(qBlue(before) - qBlue(pixel));
    };
    return qAlpha(before) != 0 && (!byColor || difference() < 24);
}

std::pair<AxisProfile, AxisProfile> profilesOf(const QImage &sheet, bool byColor)
{
    AxisProfile columns(sheet.width());
    AxisProfile rows(sheet.height());
    const PixelView pixels(sheet);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (pixels.alphaAt(x, y) == 0)
                continue;
            ++columns.visible[x];
            ++rows.visible[y];
            columns.joined[x] += x > 0 && carriesOn(pixels.at(x - 1, y), pixels.at(x, y), byColor) ? 1 : 0;
            rows.joined[y] += y > 0 && carriesOn(pixels.at(x, y - 1), pixels.at(x, y), byColor) ? 1 : 0;
        }
    }
    return {columns, rows};
}

double meanOf(std::span<const double> values)
{
    return values.empty() ? 0
                          : std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// How much the lines between cells cut, or what the gutters lose, relative to any line. Infinite when
/// a good part of the cells would be empty.
double cutBy(const AxisProfile &profile, AxisGuess guess, int margin, int spacing, double meanOfAll)
{
    const std::span visible(profile.visible);
    double cut = 0;
    int used = 0;
    for (int i = 0; i < guess.cells; ++i) {
        const int start = margin + i * (guess.cell + spacing);
        used += meanOf(visible.subspan(start, guess.cell)) > 0 ? 1 : 0;
        if (i > 0)
            cut += spacing == 0 ? profile.joined[start] : meanOf(visible.subspan(start - spacing, spacing));
    }
    const bool mostlyUsed = used >= 2 && used * 4 >= guess.cells * 3;
    return mostlyUsed ? cut / (guess.cells - 1) / std::max(meanOfAll, 1e-9)
                      : std::numeric_limits<double>::infinity();
}

/// A guess has the same margin and spacing along both axes.
struct GuessedGaps {
    int margin = 0;
    int spacing = 0;
};

/// The smallest cell from `smallest` to `largest` that tiles the axis and cuts little, or else one cell.
AxisGuess guessAxis(const AxisProfile &profile, GuessedGaps gaps, int smallest, int largest, double tolerance)
{
    const auto length = static_cast<int>(profile.visible.size());
    const int margin = gaps.margin;
    const int spacing = gaps.spacing;
    const double meanOfAll = meanOf(spacing == 0 ? profile.joined : profile.visible);
    for (int cell = std::max(smallest, smallestGuessedCell);
         cell <= largest && margin + 2 * cell + spacing <= length; ++cell) {
        AxisGuess guess{cell, (length - margin + spacing) / (cell + spacing)};
        const int trailing = length - margin + spacing - guess.cells * (cell + spacing);
        if (trailing != 0 && trailing != margin && trailing != spacing && trailing != margin + spacing)
            continue;
        guess.cut = cutBy(profile, guess, margin, spacing, meanOfAll);
        if (guess.cut <= tolerance)
            return guess;
    }
    return {length - 2 * margin};
}

struct GridGuess {
    GridSlicing grid;
    int cells = 0;
    double score = 0;
};

GridGuess guessCells(const AxisProfile &columns, const AxisProfile &rows, GuessedGaps gaps)
{
    AxisGuess across = guessAxis(columns, gaps, smallestGuessedCell, INT_MAX, toleratedCut);
    AxisGuess down = guessAxis(rows, gaps, smallestGuessedCell, INT_MAX, toleratedCut);
    // Cells are mostly square, so a clear answer one way asks for less proof the other way.
    const auto trySquare = [&](AxisGuess &unclear, const AxisProfile &profile, const AxisGuess &clear) {
        const AxisGuess square = guessAxis(profile, gaps, clear.cell, clear.cell, 3 * toleratedCut);
        if (clear.cells >= 4 && square.cells > unclear.cells && square.cut > toleratedCut)
            unclear = square;
    };
    trySquare(across, columns, down);
    trySquare(down, rows, across);
    if (std::min(across.cell, down.cell) < smallestGuessedCell)
        return {};

    // More cells explain more of the sheet. Among near equals, people pick clean cuts, round and square
    // cells, and small gutters.
    const auto isRound = [](int cell) { return cell % 8 == 0 ? 0.1 : 0; };
    return {{{across.cell, down.cell}, {gaps.margin, gaps.margin}, {gaps.spacing, gaps.spacing}},
            across.cells * down.cells,
            2 + std::log(across.cells * down.cells) - 2 * (across.cut + down.cut) + isRound(across.cell)
                + isRound(down.cell) + (across.cell == down.cell ? 0.1 : 0)
                - 0.03 * (gaps.spacing + gaps.margin)};
}

/// No cells when no grid fits.
GridGuess guessGrid(const QImage &sheet)
{
    GridGuess best;
    for (const bool byColor : {false, true}) {
        const auto [columns, rows] = profilesOf(sheet, byColor);
        for (const int spacing : {0, 1, 2, 3, 4, 5, 6, 8, 10}) {
            for (const int margin : {0, spacing / 2, spacing}) {
                // Any drawing has a few straight changes of colour.
                const GridGuess guess = guessCells(columns, rows, {margin, spacing});
                if (guess.cells >= (byColor ? 9 : 2) && guess.score > best.score)
                    best = guess;
            }
        }
    }
    return best;
}

} // namespace

Slicing guessSlicing(const QImage &sheet)
{
    const std::vector<IntRect> islands = findIslands(BitMask::fromAlpha(sheet, 1), Connectivity::Eight).boxes;
    qint64 largest = 0;
    for (const IntRect &box : islands)
        largest = std::max(largest, box.area());
    // Sparks and stray pixels beside one sprite are no frames.
    const auto sizeable = std::ranges::count_if(
        islands, [&](const IntRect &box) { return box.area() * 50 >= largest && box.area() >= 16; });

    // A packed sheet often has a clean cut or two by chance.
    if (const GridGuess guess = guessGrid(sheet); guess.cells * 3 > sizeable)
        return guess.grid;
    return sizeable >= 2 ? Slicing(IslandSlicing{}) : Unsliced{};
}

} // namespace hitlab
