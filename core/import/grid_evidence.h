#pragma once

#include "core/model/recipe.h"

#include <QImage>

#include <vector>

namespace hitlab {

struct ScoredGrid {
    GridSlicing grid;
    int cells = 1;
    /// Above 0, the grid is more likely than treating the whole sheet as one cell, which scores 0.
    double score = 0;
};

/// Scores grids for one sheet. A good grid cuts through little, has its figures in the same place in cell
/// after cell, and leaves no blank cells between them.
class GridEvidence
{
public:
    /// What separates neighbouring cells: transparency between figures, or only colour between tiles that
    /// fill their cells.
    enum class Parting { Transparency, Color };

    /// A grid with at least this score is accepted, however many loose pieces its figures have.
    static constexpr double convincing = 2;

    /// `sheet` is ARGB32.
    explicit GridEvidence(const QImage &sheet, Parting parting = Parting::Transparency);

    /// The score of a grid without gaps. `cell` must divide the sheet.
    double scoreOf(QSize cell) const;
    /// The best grid with this margin and spacing along both axes, or else the whole sheet.
    ScoredGrid bestGrid(int margin = 0, int spacing = 0) const;

    /// Pixel counts for each column, or each row, of a sheet.
    struct Profile {
        /// The pixels that are not fully transparent.
        std::vector<int> visible;
        /// The visible pixels that continue a shape from the column or row before.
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
