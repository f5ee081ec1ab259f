#include "app/workspaces/animate/track_painter.h"

#include "app/style/icons.h"
#include "core/base/text.h"

#include <QPainter>
#include <QWidget>

#include <numeric>

namespace hitlab {

namespace {

constexpr int trackThumbnailSide = 48;

/// Draws a key's mark: a filled diamond if Key::isAnchor() is true, a dot for an automatically tracked key, a
/// ring for an interpolated key, and a question mark for an uncertain key.
void paintKeyMark(QPainter &painter, QPointF middle, KeyOrigin origin, const QColor &color,
                  const QPalette &palette)
{
    painter.setPen(QPen(palette.text(), 1));
    painter.setBrush(color);
    switch (origin) {
    case KeyOrigin::Drawn:
    case KeyOrigin::Fitted:
    case KeyOrigin::FromFile:
        painter.drawPolygon(QPolygonF({{-6, 0}, {0, -6}, {6, 0}, {0, 6}}).translated(middle));
        break;
    case KeyOrigin::Copied:
        painter.drawRect(QRectF(middle - QPointF(3, 3), QSizeF(6, 6)));
        break;
    case KeyOrigin::InBetween:
        painter.setBrush(palette.base());
        painter.drawEllipse(middle, 4, 4);
        break;
    case KeyOrigin::Followed:
        painter.drawEllipse(middle, 3.5, 3.5);
        break;
    case KeyOrigin::Unsure:
        painter.setBrush(toneColor(Tone::Warning, palette));
        painter.drawEllipse(middle, 8, 8);
        painter.setPen(palette.color(QPalette::Base));
        painter.drawText(QRectF(middle - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                         QStringLiteral("?"));
    }
}

QColor trackColor(const Track &track, const KindTable &kinds)
{
    return track.kind.isEmpty() ? QColor(170, 176, 186) : QColor(kinds.colorOf(track.kind));
}

QColor selectionWash(const QPalette &palette, int alpha)
{
    QColor color = palette.color(QPalette::Active, QPalette::Highlight);
    color.setAlpha(alpha);
    return color;
}

/// Shortens a name that is a node's path, such as "States/Jab/Area/Shape", to the parts that the other
/// tracks' paths do not all have.
QString distinctPartOf(const Track &track, const QList<Track> &all)
{
    if (!track.name.contains(u'/'))
        return track.name;
    QStringList parts = track.name.split(u'/');
    parts.removeIf([&](const QString &part) {
        return std::ranges::all_of(all, [&](const Track &one) {
            return !one.name.contains(u'/') || one.name.split(u'/').contains(part);
        });
    });
    return parts.isEmpty() ? track.name : parts.join(u'/');
}

} // namespace

void TrackPainter::paint(QWidget &viewport, QPoint scroll, const QRegion &dirty)
{
    const Document::State &state = m_document.state();
    if (m_grid.columnCount() == 0 || !state.currentSprite())
        return;
    m_palette = viewport.palette();
    QPainter painter(&viewport);
    painter.setRenderHint(QPainter::Antialiasing);
    const QList<int> entries = state.selectedEntries();
    const QList<TrackId> tracks = state.selectedTracks();
    const auto span = [](int first, int last) {
        std::vector<int> all(last - first + 1);
        std::iota(all.begin(), all.end(), first);
        return all;
    };
    std::vector<int> columns =
        span(m_grid.columnAt(scroll.x()), m_grid.columnAt(scroll.x() + viewport.width()));
    std::erase_if(columns, [&](int column) {
        const QRect header = m_grid.cellRect(-1, column);
        return !dirty.intersects(QRect(header.x() - scroll.x(), 0, header.width(), viewport.height()));
    });
    const std::vector<int> rows =
        m_grid.rowCount() == 0 ? std::vector<int>()
                               : span(m_grid.rowAt(scroll.y()), m_grid.rowAt(scroll.y() + viewport.height()));

    painter.setTransform(QTransform::fromTranslate(-scroll.x(), -scroll.y()));
    const QRect shown = m_grid.cellRect(-1, state.entryOf(*state.currentSprite()));
    painter.fillRect(shown.x(), 0, shown.width(), m_grid.size().height(), selectionWash(m_palette, 22));
    for (const int row : rows) {
        for (const int column : columns)
            paintCell(painter, row, column,
                      tracks.contains(m_grid.tracks()[row].id)
                          && std::ranges::binary_search(entries, column));
    }

    painter.setTransform(QTransform::fromTranslate(-scroll.x(), 0));
    for (const int column : columns)
        paintHeader(painter, column, std::ranges::binary_search(entries, column));
    painter.fillRect(shown.x(), shown.bottom() - 2, shown.width(), 3, selectionWash(m_palette, 255));

    if (dirty.boundingRect().left() >= TrackGrid::labelWidth && m_grid.rowCount() > 0)
        return;
    painter.setTransform(QTransform::fromTranslate(0, -scroll.y()));
    for (const int row : rows)
        paintLabel(painter, row, tracks.contains(m_grid.tracks()[row].id));

    painter.resetTransform();
    const QRect corner(0, 0, TrackGrid::labelWidth, TrackGrid::headerHeight);
    painter.fillRect(corner, m_palette.window());
    painter.setPen(toneColor(Tone::Muted, m_palette));
    painter.drawText(corner.adjusted(6, 3, -6, -3), Qt::AlignRight | Qt::AlignTop, tr("frame"));
    painter.drawText(corner.adjusted(6, 3, -6, -4), Qt::AlignRight | Qt::AlignBottom, tr("ticks"));
    if (m_grid.rowCount() == 0)
        painter.drawText(viewport.rect().adjusted(8, TrackGrid::headerHeight, -8, 0),
                         Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Click a hitbox type in the toolbar, and drag a box over the character. Each "
                            "hitbox gets a row here."));
}

void TrackPainter::paintCell(QPainter &painter, int row, int column, bool isSelected) const
{
    const QRect cell = m_grid.cellRect(row, column);
    if (isSelected)
        painter.fillRect(cell, selectionWash(m_palette, 96));
    painter.fillRect(cell.right(), cell.y(), 1, cell.height(), m_palette.window());
    painter.fillRect(cell.x(), cell.bottom(), cell.width(), 1, m_palette.window());
    const std::optional<Key> key = m_grid.keyAt(row, column);
    if (!key)
        return;

    const QColor color = trackColor(m_grid.tracks()[row], m_document.project().kinds);
    const int left = cell.x() + (m_grid.keyAt(row, column - 1) ? 0 : TrackGrid::barInset);
    const int right = cell.x() + cell.width() - (m_grid.keyAt(row, column + 1) ? 0 : TrackGrid::barInset);
    const QPointF middle = QRectF(cell).center();
    painter.setOpacity(m_document.state().isEditable(key->track) ? 1 : 0.35);
    painter.fillRect(QRectF(left, middle.y() - 3, right - left, 6),
                     color.darker(isDark(m_palette) ? 135 : 112));
    paintKeyMark(painter, middle, key->origin, color, m_palette);
    painter.setOpacity(1);
    if (!key->properties.isEmpty())
        painter.drawText(cell.adjusted(cell.width() / 2 + 8, -2, 0, 0), Qt::AlignTop, QStringLiteral("*"));
}

void TrackPainter::paintHeader(QPainter &painter, int column, bool isSelected)
{
    const QRect cell = m_grid.cellRect(-1, column);
    const Asset &asset = m_grid.asset();
    const AnimationStep &step = m_grid.animation().steps[column];
    const int frame = step.frame;
    painter.fillRect(cell, m_palette.window());
    painter.fillRect(cell.adjusted(0, 0, -1, -1), m_palette.alternateBase());
    if (isSelected)
        painter.fillRect(cell.adjusted(0, 0, -1, -1), selectionWash(m_palette, 64));
    painter.drawPixmap(cell.x() + std::max((cell.width() - trackThumbnailSide) / 2, 18), 1,
                       thumbnailOf(frame, painter.device()->devicePixelRatio())
                           .transformed(QTransform::fromScale(step.placement.flipH ? -1 : 1,
                                                              step.placement.flipV ? -1 : 1)));

    const double ticks = step.shownFor(asset.art->frames) * m_document.project().ticksPerSecond / 1000;
    const QRect text = cell.adjusted(3, 3, -3, -4);
    painter.setPen(m_palette.color(QPalette::Text));
    painter.drawText(text, Qt::AlignTop, QString::number(column + 1));
    painter.setPen(toneColor(Tone::Muted, m_palette));
    painter.drawText(text, Qt::AlignBottom, numberText(ticks, 1));
    if (asset.work.newFrames.contains(asset.frameId(frame)) && asset.keysOf(frame).isEmpty())
        icon("warning", Tone::Warning).paint(&painter, cell.right() - 17, 2, 16, 16);
    if (m_grid.isShared(column))
        icon("shared-frame", Tone::Muted).paint(&painter, cell.x() + 2, cell.center().y() - 7, 14, 14);
}

void TrackPainter::paintLabel(QPainter &painter, int row, bool isSelected) const
{
    const Track &track = m_grid.tracks()[row];
    const View &view = m_document.state().view;
    const QRect label(0, m_grid.cellRect(row, 0).y(), TrackGrid::labelWidth, TrackGrid::rowHeight);
    painter.fillRect(label, m_palette.window());
    if (isSelected)
        painter.fillRect(label, selectionWash(m_palette, 96));
    if (track.kind.isEmpty())
        icon("tool-point").paint(&painter, 4, label.y() + 3, 16, 16);
    else
        painter.fillRect(6, label.y() + 5, 12, 12, trackColor(track, m_document.project().kinds));

    const int switches = TrackGrid::labelWidth - 2 * TrackGrid::switchWidth;
    const QRect room(24, label.y(), switches - 26, label.height());
    const QFontMetrics metrics = painter.fontMetrics();
    painter.setPen(m_palette.color(QPalette::Text));
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextSingleLine,
        metrics.elidedText(distinctPartOf(track, m_grid.tracks()), Qt::ElideMiddle, room.width()));
    painter.setPen(toneColor(Tone::Muted, m_palette));
    if (!isAutomaticName(track.name, track.kind)
        && metrics.horizontalAdvance(track.name + "  " + track.kind) <= room.width())
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, track.kind);

    const bool isHidden = view.hiddenTracks.contains(track.id);
    const bool isLocked = view.lockedTracks.contains(track.id);
    icon(isHidden ? "track-hidden" : "track-shown", isHidden ? Tone::Warning : Tone::Muted)
        .paint(&painter, switches + 3, label.y() + 3, 16, 16);
    icon(isLocked ? "track-locked" : "track-open", isLocked ? Tone::Warning : Tone::Muted)
        .paint(&painter, switches + TrackGrid::switchWidth + 3, label.y() + 3, 16, 16);
}

QPixmap TrackPainter::thumbnailOf(int frame, double pixelRatio)
{
    // Thumbnails are cropped to one common area only if the animation has at most this many frames. A longer
    // one is probably a whole atlas, whose frames have little in common.
    constexpr int longestAnimation = 256;
    const QList<Frame> &all = m_grid.asset().art->frames;
    const QList<int> frames = m_grid.animation().frames();
    if (const std::tuple source{m_grid.asset().art, frames, pixelRatio};
        std::exchange(m_thumbnailSource, source) != source) {
        m_thumbnails.clear();
        m_crop = {};
        for (const int other : frames.size() <= longestAnimation ? frames : QList<int>())
            m_crop = m_crop.united(all[other].art.fingerprint().box);
    }
    if (m_thumbnails.size() > longestAnimation)
        m_thumbnails.clear();
    QPixmap &picture = m_thumbnails[frame];
    const QImage &image = all[frame].art.image();
    if (picture.isNull())
        picture =
            thumbnail(m_crop.isEmpty() ? image : image.copy(m_crop.x, m_crop.y, m_crop.width, m_crop.height),
                      trackThumbnailSide, pixelRatio);
    return picture;
}

} // namespace hitlab
