#include "core/import/grid_evidence.h"
#include "core/import/picture_names.h"
#include "core/import/slicing.h"
#include "core/mask/islands.h"

namespace hitlab {
namespace {

/// The best grid with any of the usual margins and spacings. One cell when no grid fits.
ScoredGrid bestGridWithGaps(const GridEvidence &evidence)
{
    ScoredGrid best = evidence.bestGrid();
    for (const int spacing : {1, 2, 3, 4, 5, 6, 8, 10}) {
        for (const int margin : {0, spacing / 2, spacing}) {
            ScoredGrid gapped = evidence.bestGrid(margin, spacing);
            // Penalise grids with gaps, because the blank border around any figure could be mistaken for a
            // gutter.
            gapped.score -= 1 + 0.03 * (spacing + margin);
            if (gapped.score > best.score)
                best = gapped;
        }
    }
    return best;
}

ScoredGrid guessGrid(const QImage &sheet)
{
    const ScoredGrid figures = bestGridWithGaps(GridEvidence(sheet));
    const ScoredGrid tiles = bestGridWithGaps(GridEvidence(sheet, GridEvidence::Parting::Color));
    // Prefer the grid found from colour edges (tiles) to the grid found from transparency (figures) only if
    // it has many cells and a clearly better score. Any drawing has a few straight colour edges.
    return tiles.cells >= 9 && tiles.score > figures.score + 0.5 ? tiles : figures;
}

/// Counts the sheet's islands of pixels, ignoring small ones such as sparks and stray pixels beside a sprite.
qsizetype countSizeableIslands(const QImage &sheet)
{
    const std::vector<IntRect> islands = findIslands(BitMask::fromAlpha(sheet, 1), Connectivity::Eight).boxes;
    qint64 largest = 0;
    for (const IntRect &box : islands)
        largest = std::max(largest, box.area());
    return std::ranges::count_if(
        islands, [&](const IntRect &box) { return box.area() * 50 >= largest && box.area() >= 16; });
}

} // namespace

Slicing guessSlicing(const QImage &sheet, const QString &fileName)
{
    if (const std::optional<QSize> cell = cellInName(fileName, sheet.size()))
        return *cell == sheet.size() ? Slicing(Unsliced{}) : GridSlicing{*cell};

    const ScoredGrid guess = guessGrid(sheet);
    if (guess.score >= GridEvidence::convincing)
        return guess.grid;
    // Reject a grid that has far fewer cells than the sheet has islands of pixels. Such a sheet is probably
    // packed irregularly, and its one or two grid lines miss the art only by chance.
    const qsizetype islands = countSizeableIslands(sheet);
    if (guess.cells > 1 && guess.cells * 3 > islands)
        return guess.grid;
    return islands >= 2 ? Slicing(IslandSlicing{}) : Unsliced{};
}

} // namespace hitlab
