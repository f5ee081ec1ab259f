#include "app/workspaces/animate/track_sheet.h"

#include "app/document/key_commands.h"
#include "app/style/widgets.h"
#include "core/edits/track_edits.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QScrollBar>
#include <QToolTip>

namespace hitlab {

namespace {

/// The integers from `first` to `last` inclusive, in that order, counting down if necessary.
QList<int> countedFrom(int first, int last)
{
    QList<int> numbers;
    for (int step = 0; step <= std::abs(last - first); ++step)
        numbers.append(last < first ? first - step : first + step);
    return numbers;
}

} // namespace

TrackSheet::TrackSheet(Document &document, Player &player) : m_document(document), m_player(player)
{
    setObjectName("trackSheet");
    setAccessibleName(tr("Tracks and frames"));
    setFrameShape(NoFrame);
    // A click leaves the keyboard focus on the canvas, so that the arrow keys nudge the selection.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(TrackGrid::headerHeight);
    verticalScrollBar()->setSingleStep(TrackGrid::rowHeight);
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.touches(Part::Selection | Part::Art | Part::Work | Part::Kinds | Part::View | Part::Rate))
            follow();
        else if (changes.touches(Part::Playheads))
            followPlayhead();
    });
}

/// Repaints only the columns that the playhead has left and entered, unless the animation has changed.
void TrackSheet::followPlayhead()
{
    const Document::State &state = m_document.state();
    if (m_grid.columnCount() == 0 || state.animationOf(*state.currentSprite()) != m_grid.animation()) {
        follow();
        return;
    }
    const int column = state.entryOf(*state.currentSprite());
    if (column == m_shownColumn)
        return;
    reveal(-1, column);
    for (const int changed : {std::exchange(m_shownColumn, column), column})
        viewport()->update(cellRect(-1, changed).x(), 0, cellRect(-1, changed).width(), viewport()->height());
}

void TrackSheet::follow()
{
    const Document::State &state = m_document.state();
    const int rows = m_grid.rowCount();
    m_grid.follow(state.view.rules.editsTracks ? state : Document::State{});
    updateRanges();
    if (m_grid.columnCount() > 0) {
        const int column = state.entryOf(*state.currentSprite());
        const bool hasNewRow = m_grid.rowCount() == rows + 1;
        if (std::exchange(m_shownColumn, column) != column || hasNewRow)
            reveal(hasNewRow ? rows : -1, column);
    }
    viewport()->update();
}

void TrackSheet::updateRanges()
{
    const QSize beyond = (m_grid.size() - viewport()->size()).expandedTo({0, 0});
    horizontalScrollBar()->setRange(0, beyond.width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, beyond.height());
    verticalScrollBar()->setPageStep(viewport()->height());
}

QPoint TrackSheet::scroll() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void TrackSheet::reveal(int row, int column)
{
    const QRect cell = cellRect(row, column);
    const auto bringIn = [](QScrollBar *bar, int before, int beyond) {
        bar->setValue(bar->value() + (before > 0 ? -before : std::max(beyond, 0)));
    };
    bringIn(horizontalScrollBar(), TrackGrid::labelWidth - cell.x(), cell.right() + 1 - viewport()->width());
    if (row >= 0)
        bringIn(verticalScrollBar(), TrackGrid::headerHeight - cell.y(),
                cell.bottom() + 1 - viewport()->height());
}

TrackSheet::Spot TrackSheet::spotAt(QPoint inViewport) const
{
    if (m_grid.columnCount() == 0)
        return {};
    const QPoint at = inViewport + scroll();
    Spot spot{Zone::None, m_grid.rowCount() > 0 ? m_grid.rowAt(at.y()) : 0, m_grid.columnAt(at.x())};
    const int fromLabelsEnd = TrackGrid::labelWidth - inViewport.x();
    if (inViewport.y() < TrackGrid::headerHeight)
        spot.zone = fromLabelsEnd <= 0 && at.x() < m_grid.size().width() ? Zone::Header : Zone::None;
    else if (at.y() >= m_grid.size().height() || at.x() >= m_grid.size().width())
        spot.zone = Zone::None;
    else if (fromLabelsEnd > 2 * TrackGrid::switchWidth)
        spot.zone = Zone::Label;
    else if (fromLabelsEnd > 0)
        spot.zone = fromLabelsEnd > TrackGrid::switchWidth ? Zone::HideSwitch : Zone::LockSwitch;
    else
        spot.zone = zoneInCell(spot.row, spot.column, at.x());
    return spot;
}

TrackSheet::Zone TrackSheet::zoneInCell(int row, int column, int x) const
{
    constexpr int reach = 2 * TrackGrid::barInset;
    const QRect cell = m_grid.cellRect(row, column);
    if (!m_grid.keyAt(row, column) || !m_document.state().isEditable(m_grid.tracks()[row].id))
        return Zone::Cell;
    if (x - cell.left() < reach && !m_grid.keyAt(row, column - 1))
        return Zone::RunStart;
    if (cell.right() - x < reach && !m_grid.keyAt(row, column + 1))
        return Zone::RunEnd;
    return std::abs(x - cell.center().x()) <= reach && isSelected({Zone::Cell, row, column})
               ? Zone::SelectedKey
               : Zone::Cell;
}

bool TrackSheet::isSelected(const Spot &spot) const
{
    const Document::State &state = m_document.state();
    return (spot.zone == Zone::Label || state.selectedEntries().contains(spot.column))
           && (spot.zone == Zone::Header || state.selectedTracks().contains(m_grid.tracks()[spot.row].id));
}

QString TrackSheet::hintAt(const Spot &spot) const
{
    switch (spot.zone) {
    case Zone::None:
        return {};
    case Zone::Header:
        return tr("Frame %1 of the sprite. Drag to select several frames.")
            .arg(m_grid.asset().art->frames[m_grid.animation().steps[spot.column].frame].name);
    case Zone::Label:
        return tr("%1\nClick to select this track on all the frames shown. Double-click to rename the track.")
            .arg(m_grid.tracks()[spot.row].name);
    case Zone::HideSwitch:
        return tr("Hide or show this track. A hidden track still collides and is exported.");
    case Zone::LockSwitch:
        return tr("Lock or unlock this track.");
    case Zone::SelectedKey:
        return tr("Drag to move the selected keyframes. Hold Ctrl to copy them.");
    case Zone::RunStart:
    case Zone::RunEnd:
        return tr("Drag to turn the hitbox on or off for more frames.");
    case Zone::Cell:
        break;
    }
    const std::optional<Key> key = m_grid.keyAt(spot.row, spot.column);
    const QStringList origins{
        tr("This keyframe was placed by hand. The commands Follow the Art and Interpolate use it as a "
           "starting point."),
        tr("This keyframe was copied from another frame."),
        tr("This position is interpolated between two keyframes."),
        tr("This keyframe was placed by the Follow the Art command."),
        tr("This keyframe may be misplaced. Correct it, and choose Follow the Art again.")};
    return key ? origins[static_cast<int>(key->origin)]
               : tr("This track is turned off on this frame. Double-click to turn it on.");
}

bool TrackSheet::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString hint = hintAt(spotAt(help->pos()));
    QToolTip::showText(help->globalPos(), hint.isEmpty() ? hint : plainToolTip(hint), viewport());
    return true;
}

void TrackSheet::paintEvent(QPaintEvent *event)
{
    m_painter.paint(*viewport(), scroll(), event->region());
}

void TrackSheet::resizeEvent(QResizeEvent * /*event*/)
{
    updateRanges();
}

void TrackSheet::selectUpTo(const Spot &spot)
{
    const Document::State &state = m_document.state();
    const int lastColumn = m_grid.columnCount() - 1;
    QList<TrackId> tracks;
    if (m_anchor.zone == Zone::Header || m_grid.rowCount() == 0) {
        tracks = state.selectedTracks();
    } else {
        for (const int row : countedFrom(std::min(m_anchor.row, m_grid.rowCount() - 1), spot.row))
            tracks.append(m_grid.tracks()[row].id);
    }
    if (m_anchor.zone != Zone::Label) {
        m_document.selectCells(tracks, countedFrom(std::min(m_anchor.column, lastColumn), spot.column),
                               spot.column);
        return;
    }
    // When a whole row is selected, show a frame on which the track has a key, so that there is something to
    // edit.
    const QList<int> all = countedFrom(0, lastColumn);
    const auto keyed =
        std::ranges::find_if(all, [&](int column) { return m_grid.keyAt(spot.row, column).has_value(); });
    m_document.selectCells(
        tracks, all, keyed == all.end() || m_grid.keyAt(spot.row, m_shownColumn) ? m_shownColumn : *keyed);
}

void TrackSheet::toggleSelection(const Spot &spot)
{
    QList<TrackId> tracks = m_document.state().selectedTracks();
    QList<int> entries = m_document.state().selectedEntries();
    const bool isOtherRow = spot.zone != Zone::Header && !tracks.contains(m_grid.tracks()[spot.row].id);
    const bool isOtherColumn = spot.zone != Zone::Label && !entries.contains(spot.column);
    if (isOtherRow)
        tracks.append(m_grid.tracks()[spot.row].id);
    if (isOtherColumn)
        entries.append(spot.column);
    if (!isOtherRow && !isOtherColumn) {
        if (spot.zone != Zone::Label && entries.size() > 1)
            entries.removeOne(spot.column);
        else if (spot.zone != Zone::Header)
            tracks.removeOne(m_grid.tracks()[spot.row].id);
    }
    m_document.selectCells(
        tracks, entries, !isOtherColumn && entries.contains(m_shownColumn) ? m_shownColumn : entries.last());
}

void TrackSheet::toggleSwitch(const Spot &spot)
{
    m_document.changeView([&, track = m_grid.tracks()[spot.row].id](View &view) {
        QList<TrackId> &list = spot.zone == Zone::HideSwitch ? view.hiddenTracks : view.lockedTracks;
        if (!list.removeOne(track))
            list.append(track);
    });
}

void TrackSheet::stretchRun(const Spot &end, int column)
{
    const int outward = end.zone == Zone::RunEnd ? 1 : -1;
    m_document.updateGesture([&](Document::State &state) {
        const TrackId track = state.selectedTracks().value(0);
        const QList<StepRef> run = state.animationOf(*state.currentSprite()).stepRefs();
        Asset &asset = state.project.editAsset(state.currentSprite()->asset);
        int last = end.column;
        for (; (column - last) * outward > 0; last += outward)
            switchOn(asset, track, {run[last], run[last + outward]}, {run[last + outward]});
        // If the user dragged the end of the bar inwards, shorten the bar by removing the keyframes that the
        // drag passed over. Always leave at least one keyframe.
        for (; last != column && findKey(asset, run[last - outward], track); last -= outward)
            dropKey(asset, run[last], track);
        edits::selectCells(state, {track}, {last}, last);
    });
}

void TrackSheet::mousePressEvent(QMouseEvent *event)
{
    emit touched();
    m_document.cancelGesture();
    m_pressed = {};
    m_hasDragged = false;
    const Spot spot = spotAt(event->position().toPoint());
    const bool isLeft = event->button() == Qt::LeftButton;
    if (spot.zone == Zone::HideSwitch || spot.zone == Zone::LockSwitch) {
        if (isLeft)
            toggleSwitch(spot);
        return;
    }
    if (spot.zone == Zone::None) {
        m_document.selectTracks({});
        return;
    }
    m_player.setPlaying(m_document.currentSprite()->id, false);
    if (!isLeft && isSelected(spot))
        return;
    if (spot.zone != Zone::SelectedKey) {
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            toggleSelection(spot);
            return;
        }
        const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
        m_anchor = extends ? Spot{spot.zone, m_anchor.row,
                                  m_anchor.zone == Zone::None || m_document.state().entries.isEmpty()
                                      ? m_shownColumn
                                      : m_anchor.column}
                           : spot;
        selectUpTo(spot);
        if (extends)
            return;
    }
    m_pressed = isLeft ? spot : Spot{};
    if (m_pressed.zone >= Zone::SelectedKey)
        m_document.beginGesture(Document::Frames::Held);
}

void TrackSheet::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Spot spot = spotAt(event->position().toPoint());
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier
        || (spot.zone != Zone::Label && spot.zone < Zone::Cell))
        mousePressEvent(event);
    else if (spot.zone == Zone::Label)
        emit renameRequested();
    else
        m_document.edit(tr("Turn On or Off"), edits::toggleSelected);
}

void TrackSheet::mouseMoveEvent(QMouseEvent *event)
{
    const Spot spot = spotAt(event->position().toPoint());
    if (m_pressed.zone == Zone::None || !event->buttons().testFlag(Qt::LeftButton)
        || m_pressed.column >= m_grid.columnCount()) {
        viewport()->setCursor(spot.zone == Zone::SelectedKey  ? Qt::OpenHandCursor
                              : spot.zone > Zone::SelectedKey ? Qt::SizeHorCursor
                                                              : Qt::ArrowCursor);
        return;
    }
    m_hasDragged = m_hasDragged || spot.column != m_pressed.column;
    const bool copies = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (m_pressed.zone == Zone::SelectedKey)
        m_document.updateGesture(edits::shiftSelected(spot.column - m_pressed.column,
                                                      copies ? Shifting::Copies : Shifting::Moves));
    else if (m_pressed.zone > Zone::SelectedKey)
        stretchRun(m_pressed, spot.column);
    else
        selectUpTo(spot);
}

void TrackSheet::mouseReleaseEvent(QMouseEvent *event)
{
    const Spot pressed = std::exchange(m_pressed, {});
    if (pressed.zone < Zone::SelectedKey)
        return;
    m_document.commitGesture(pressed.zone == Zone::SelectedKey ? tr("Move Keyframes") : tr("Turn On or Off"));
    // If a selected keyframe was pressed and released without a drag, treat it as a click.
    if (const Spot spot = spotAt(event->position().toPoint());
        pressed.zone == Zone::SelectedKey && !m_hasDragged && spot.zone >= Zone::Cell) {
        m_anchor = spot;
        if (event->modifiers().testFlag(Qt::ControlModifier))
            toggleSelection(spot);
        else
            selectUpTo(spot);
    }
}

void TrackSheet::keyPressEvent(QKeyEvent *event)
{
    static const QMap<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    event->setAccepted(steps.contains(event->key()) && m_grid.columnCount() > 0);
    if (!event->isAccepted())
        return;
    const QList<TrackId> selected = m_document.state().selectedTracks();
    const auto current = std::ranges::find(m_grid.tracks(), selected.value(selected.size() - 1), &Track::id);
    const Spot from{Zone::Cell,
                    current == m_grid.tracks().end() ? 0
                                                     : static_cast<int>(current - m_grid.tracks().begin()),
                    m_shownColumn};
    const QPoint step = steps[event->key()];
    const Spot to{
        Zone::Cell,
        std::clamp(from.row + (selected.isEmpty() ? 0 : step.y()), 0, std::max(m_grid.rowCount() - 1, 0)),
        std::clamp(from.column + step.x(), 0, m_grid.columnCount() - 1)};
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = to;
    else if (m_document.state().keys.size() <= 1)
        m_anchor = from;
    selectUpTo(to);
    reveal(m_grid.rowCount() > 0 ? to.row : -1, to.column);
}

} // namespace hitlab
