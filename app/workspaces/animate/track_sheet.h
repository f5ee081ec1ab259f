#pragma once

#include "app/document/player.h"
#include "app/workspaces/animate/track_painter.h"

#include <QAbstractScrollArea>

namespace hitlab {

/// A grid with a row for each of the character's tracks and a column for each frame of its animation. The
/// user can select ranges of cells, drag the selected keys, and drag either end of a run of consecutive keys
/// to change its length.
class TrackSheet : public QAbstractScrollArea
{
    Q_OBJECT

public:
    TrackSheet(Document &document, Player &player);

    /// Returns a cell's rectangle in viewport coordinates. Row -1 is the header.
    QRect cellRect(int row, int column) const { return m_grid.cellRect(row, column).translated(-scroll()); }
    QSize sizeHint() const override { return {600, TrackGrid::headerHeight + 6 * TrackGrid::rowHeight}; }
    QSize minimumSizeHint() const override
    {
        return {TrackGrid::labelWidth + 140, TrackGrid::headerHeight + 2 * TrackGrid::rowHeight};
    }

signals:
    /// Emitted on a mouse press, before the selection changes.
    void touched();
    void renameRequested();

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Zone { None, Header, Label, HideSwitch, LockSwitch, Cell, SelectedKey, RunStart, RunEnd };
    struct Spot {
        Zone zone = Zone::None;
        int row = 0;
        int column = 0;
    };

    void follow();
    void followPlayhead();
    void updateRanges();
    QPoint scroll() const;
    /// Returns the part of the track sheet at this viewport point. The result always has the nearest row and
    /// column, even if the point is outside every cell.
    Spot spotAt(QPoint inViewport) const;
    Zone zoneInCell(int row, int column, int x) const;
    QString hintAt(const Spot &spot) const;
    bool isSelected(const Spot &spot) const;
    /// Selects the range of cells from m_anchor to this spot.
    void selectUpTo(const Spot &spot);
    void toggleSelection(const Spot &spot);
    void toggleSwitch(const Spot &spot);
    void stretchRun(const Spot &end, int column);
    void reveal(int row, int column);

    Document &m_document;
    Player &m_player;
    TrackGrid m_grid;
    TrackPainter m_painter{m_document, m_grid};
    /// The cell at which the selected range began, and the spot at which the mouse button was pressed.
    Spot m_anchor;
    Spot m_pressed;
    bool m_hasDragged = false;
    int m_shownColumn = -1;
};

} // namespace hitlab
