#pragma once

#include "core/model/recipe.h"

#include <QImage>

#include <vector>

namespace hitlab {

struct ScoredGrid {
    GridSlicing grid;
    int cells = 1;
    /// The grid's score. Treating the whole sheet as one cell scores 0, so a positive score means that the
    /// grid is more likely.
    double score = 0;
};

/// Scores candidate grids for one sprite sheet. A good grid cuts through little art, has its figures at the
/// same position in each cell, and leaves no blank cells between them.
class GridEvidence
{
public:
    /// How the borders between cells are detected: as transparent gaps between sprites, or as changes of
    /// colour between tiles that fill their cells.
    enum class Parting { Transparency, Color };

    /// A grid that scores at least this is accepted at once. A grid with a lower score must also have a
    /// plausible number of cells, compared with the number of separate patches of pixels on the sheet.
    static constexpr double convincing = 2;

    /// `sheet` must be in ARGB32 format.
    explicit GridEvidence(const QImage &sheet, Parting parting = Parting::Transparency);

    /// The score of a grid without gaps. `cell` must divide the sheet.
    double scoreOf(QSize cell) const;
    /// Returns the best grid with this margin and spacing on both axes. If no grid fits, returns the whole
    /// sheet as one cell.
    ScoredGrid bestGrid(int margin = 0, int spacing = 0) const;

    /// Pixel counts for each column, or each row, of a sheet.
    struct Profile {
        /// The number of pixels that are not fully transparent.
        std::vector<int> visible;
        /// For each column (or row), the number of visible pixels that join up with the pixel to their left
        /// (or above them). A grid line there would cut the art at that many pixels.
        std::vector<int> joined;
    };

private:
    Profile m_columns;
    Profile m_rows;
    Parting m_parting;
};

/// True if whole cells of this size cover the sheet exactly.
bool dividesSheet(QSize cell, QSize sheet);

} // namespace hitlab
