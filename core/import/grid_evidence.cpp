#include "core/import/grid_evidence.h"

#include "core/base/limits.h"
#include "core/mask/pixel_rows.h"

#include <cmath>
#include <numeric>

namespace hitlab {
namespace {

constexpr int smallestGuessedCell = 8;
constexpr double ruledOutGrid = -100;
/// Limits on how much art the grid lines may cut through, as a fraction of what randomly placed lines would
/// cut. cleanGridCut applies where cells should be cleanly separated. toleratedGridCut applies where
/// neighbouring figures may touch.
constexpr double cleanGridCut = 0.2;
constexpr double toleratedGridCut = 0.65;

/// How a grid divides the width, or the height, of a sheet.
struct AxisDivision {
    int cell = 0;
    int cells = 1;
    int margin = 0;
    int spacing = 0;
    double cut = 0;
    double score = 0;

    int start(int index) const { return margin + index * (cell + spacing); }
};

bool haveSimilarColor(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) < 24;
}

double pixelTotal(std::span<const int> counts)
{
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

/// Measures how much art lies on the grid lines, or in the gaps between cells if the grid has spacing.
/// Returns 0 for none, and 1 for as much as would lie on randomly placed lines.
double shareCutBy(const GridEvidence::Profile &profile, const AxisDivision &axis)
{
    const std::span counts(axis.spacing == 0 ? profile.joined : profile.visible);
    double cut = 0;
    for (int i = 1; i < axis.cells; ++i) {
        cut += axis.spacing == 0
                   ? counts[axis.start(i)]
                   : pixelTotal(counts.subspan(axis.start(i) - axis.spacing, axis.spacing)) / axis.spacing;
    }
    return cut / (axis.cells - 1) / std::max(pixelTotal(counts) / static_cast<double>(counts.size()), 1e-9);
}

/// Measures how alike two non-blank cells are, from the number of visible pixels in each of their columns (or
/// rows). Returns 1 if all counts match, and 0 if no column has pixels in both cells.
double profileLikeness(std::span<const int> first, std::span<const int> second)
{
    double shared = 0;
    for (size_t i = 0; i < first.size(); ++i)
        shared += std::sqrt(static_cast<double>(first[i]) * second[i]);
    const double a = pixelTotal(first);
    const double b = pixelTotal(second);
    return shared * shared / (a * b) * std::pow(std::min(a, b) / std::max(a, b), 0.15);
}

double scoreCellContents(const GridEvidence::Profile &profile, const AxisDivision &axis)
{
    if (axis.cells == 1)
        return 0;
    const auto cellAt = [&](int i) { return std::span(profile.visible).subspan(axis.start(i), axis.cell); };
    std::vector<int> used;
    for (int i = 0; i < axis.cells; ++i) {
        if (pixelTotal(cellAt(i)) > 0)
            used.push_back(i);
    }
    if (used.size() < 2)
        return ruledOutGrid;

    const auto count = static_cast<double>(used.size());
    double likeness = 0;
    for (size_t i = 1; i < used.size(); ++i)
        likeness += profileLikeness(cellAt(used[i - 1]), cellAt(used[i])) / (count - 1);
    // Blank cells at the end are usual. Blank cells between figures mean that the cells are too small.
    const double blankBetween = (used.back() - used.front() + 1 - count) / axis.cells;
    const double blankAround = (axis.cells - count) / axis.cells - blankBetween;
    const double cut = shareCutBy(profile, axis);
    // Cells that look unalike lower the score. Limit that penalty when the grid lines cut no art, because the
    // frames of an effect such as an explosion really do differ.
    const double likenessScore = std::max(4 * (likeness - 0.7), -0.9 - 20 * cut);
    // Penalise cuts more heavily when the grid has few lines, because one or two lines can pass through a
    // narrow part of a single figure by chance.
    const double cutWeight = 4.5 + 4.0 / (axis.cells - 1);
    return std::log(count) + likenessScore - cutWeight * cut - 8 * blankBetween - 2 * blankAround;
}

/// Scores one way of dividing an axis into cells. It subtracts a point if cells of a half or a third of the
/// size score about as well. Without that penalty, cells that each hold two or three figures would look as
/// good as the true cells.
double scoreDivision(const GridEvidence::Profile &profile, const AxisDivision &axis)
{
    const double score = scoreCellContents(profile, axis);
    const int pitch = axis.cell + axis.spacing;
    for (const int parts : {2, 3}) {
        const AxisDivision finer{pitch / parts - axis.spacing, axis.cells * parts, axis.margin, axis.spacing};
        if (axis.cells > 1 && pitch % parts == 0 && finer.cell >= smallestGuessedCell
            && scoreCellContents(profile, finer) > std::max(score - 0.5, 1.0))
            return score - 1;
    }
    return score;
}

/// Lists every way to divide the axis into cells, including a single cell.
std::vector<AxisDivision> divisionsOf(const GridEvidence::Profile &profile, int margin, int spacing)
{
    const auto length = static_cast<int>(profile.visible.size());
    std::vector<AxisDivision> divisions;
    if (length - 2 * margin >= smallestGuessedCell)
        divisions.push_back({length - 2 * margin});
    for (int cell = smallestGuessedCell; margin + 2 * cell + spacing <= length; ++cell) {
        AxisDivision axis{cell, (length - margin + spacing) / (cell + spacing), margin, spacing};
        const int trailing = length + spacing - axis.start(axis.cells);
        if (trailing != 0 && trailing != margin && trailing != spacing && trailing != margin + spacing)
            continue;
        axis.cut = shareCutBy(profile, axis);
        if (axis.cut > toleratedGridCut)
            continue;
        axis.score = scoreDivision(profile, axis);
        divisions.push_back(axis);
    }
    return divisions;
}

/// True if the grid lines cut through little art on both axes. A grid of square cells needs only one clean
/// axis, with at least four cells, because tiles often join their neighbours along the other axis.
bool hasCleanEdges(const AxisDivision &across, const AxisDivision &down)
{
    const AxisDivision &cleaner = across.cut < down.cut ? across : down;
    return std::max(across.cut, down.cut) <= cleanGridCut
           || (across.cell == down.cell && cleaner.cut <= cleanGridCut && cleaner.cells >= 4);
}

/// Returns a score adjustment for the grid's shape. Artists mostly pick square cells, often in multiples of
/// 8, and seldom long thin ones. A grid of two cells is often one figure in two pieces.
double gridShapeBonus(QSize cell, int cells)
{
    if (cells == 1)
        return 0;
    const double stretch = std::abs(std::log(static_cast<double>(cell.width()) / cell.height()));
    return (cell.width() == cell.height() ? 0.6 : 0) + (cell.width() % 8 == 0 ? 0.1 : 0)
           + (cell.height() % 8 == 0 ? 0.1 : 0) - std::max(0.0, stretch - 0.7) - (cells == 2 ? 0.6 : 0);
}

} // namespace

GridEvidence::GridEvidence(const QImage &sheet, Parting parting)
    : m_columns{std::vector<int>(sheet.width()), std::vector<int>(sheet.width())},
      m_rows{std::vector<int>(sheet.height()), std::vector<int>(sheet.height())}, m_parting(parting)
{
    const auto continues = [&](QRgb before, QRgb pixel) {
        return qAlpha(before) != 0 && (parting == Parting::Transparency || haveSimilarColor(before, pixel));
    };
    const PixelView pixels(sheet);
    const QSize size = sheet.size();
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QRgb pixel = pixels.at(x, y);
            if (qAlpha(pixel) == 0)
                continue;
            ++m_columns.visible[x];
            ++m_rows.visible[y];
            m_columns.joined[x] += x > 0 && continues(pixels.at(x - 1, y), pixel) ? 1 : 0;
            m_rows.joined[y] += y > 0 && continues(pixels.at(x, y - 1), pixel) ? 1 : 0;
        }
    }
}

double GridEvidence::scoreOf(QSize cell) const
{
    const QSize sheet(static_cast<int>(m_columns.visible.size()), static_cast<int>(m_rows.visible.size()));
    Q_ASSERT(dividesSheet(cell, sheet));
    const AxisDivision across{cell.width(), sheet.width() / cell.width()};
    const AxisDivision down{cell.height(), sheet.height() / cell.height()};
    return scoreDivision(m_columns, across) + scoreDivision(m_rows, down)
           + gridShapeBonus(cell, across.cells * down.cells);
}

ScoredGrid GridEvidence::bestGrid(int margin, int spacing) const
{
    // Sprites that are packed without spacing may touch each other, so grid lines may cut a little of their
    // art. That allowance is not made for a grid with spacing, or for tiles that are told apart only by
    // colour.
    const bool mayTouch = spacing == 0 && m_parting == Parting::Transparency;
    const std::vector<AxisDivision> rows = divisionsOf(m_rows, margin, spacing);
    ScoredGrid best{{{static_cast<int>(m_columns.visible.size()), static_cast<int>(m_rows.visible.size())}}};
    for (const AxisDivision &across : divisionsOf(m_columns, margin, spacing)) {
        for (const AxisDivision &down : rows) {
            const QSize cell(across.cell, down.cell);
            const int cells = across.cells * down.cells;
            const double score = across.score + down.score + gridShapeBonus(cell, cells);
            if (cells > 1 && cells <= limits::frames && score > best.score
                && (mayTouch || hasCleanEdges(across, down)))
                best = {{cell, {margin, margin}, {spacing, spacing}}, cells, score};
        }
    }
    return best;
}

bool dividesSheet(QSize cell, QSize sheet)
{
    return !cell.isEmpty() && !sheet.isEmpty() && sheet.width() % cell.width() == 0
           && sheet.height() % cell.height() == 0;
}

} // namespace hitlab
