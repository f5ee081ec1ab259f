#pragma once

#include "core/model/recipe.h"

#include <QImage>

#include <vector>

namespace hitlab {

struct ScoredGrid {
    GridSlicing grid;
    int cells = 1;
    /// 0 for the whole sheet as one cell. Above 0 the grid is the likelier reading.
    double score = 0;
};

/// Scores grids for one sheet. A good grid cuts through little, has its figures in the same place in cell
/// after cell, and leaves no blank cells between them.
class GridEvidence
{
public:
    /// Figures part by transparency; tiles that fill their cells part only by colour.
    enum class Parting { Transparency, Color };

    /// From this score up a grid is no accident, however many loose pieces its figures have.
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
