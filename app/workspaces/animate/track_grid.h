#pragma once

#include "app/document/document.h"

#include <QRect>

namespace hitlab {

/// The contents and layout of the track sheet for the current sprite: a row for each track, and a column for
/// each step of its animation. Positions are in pixels of the whole sheet, ignoring scrolling.
class TrackGrid
{
public:
    static constexpr int labelWidth = 168;
    static constexpr int headerHeight = 52;
    static constexpr int rowHeight = 22;
    /// The width of each of the two toggles (hide and lock) at the end of a row's label.
    static constexpr int switchWidth = 22;
    /// The gap between the end of a bar and the edge of its cell. A bar marks consecutive frames on which a
    /// track has keys.
    static constexpr int barInset = 5;

    void follow(const Document::State &state);

    const Asset &asset() const { return m_asset; }
    const Animation &animation() const { return m_animation; }
    const QList<Track> &tracks() const { return m_tracks; }
    int rowCount() const { return static_cast<int>(tracks().size()); }
    int columnCount() const { return static_cast<int>(m_animation.steps.size()); }
    QSize size() const { return {m_edges.last(), headerHeight + rowCount() * rowHeight}; }

    /// Returns a cell's rectangle. Row -1 is the header.
    QRect cellRect(int row, int column) const;
    /// columnAt() and rowAt() return the nearest column or row. The grid must have at least one.
    int columnAt(int x) const;
    int rowAt(int y) const { return std::clamp((y - headerHeight) / rowHeight, 0, rowCount() - 1); }
    /// True if this column's frame is also shown by another step, in any animation.
    bool isShared(int column) const { return m_useCounts.value(m_steps[column].frame) > 1; }
    /// The key in this cell. Empty if the track has no key there, or the cell is outside the grid.
    std::optional<Key> keyAt(int row, int column) const;

private:
    Asset m_asset;
    Animation m_animation;
    QList<Track> m_tracks;
    QList<StepRef> m_steps;
    /// How many steps show each frame, over all animations.
    QHash<int, int> m_useCounts;
    /// The left edge of each column, and the right edge of the last.
    QList<int> m_edges{labelWidth};
};

} // namespace hitlab
