#include "app/workbench/work_preview.h"

#include "app/style/theme.h"
#include "core/base/inks.h"
#include "core/render/hitbox_painter.h"
#include "core/render/raster.h"

#include <QPainter>

namespace hitlab {
namespace {

void paintRuns(QPainter &painter, const RunSet &pixels, QRgb ink)
{
    QColor color(ink);
    color.setAlpha(150);
    for (const auto &[y, runs] : pixels.rows().asKeyValueRange()) {
        for (const Run run : runs)
            painter.fillRect(run.begin, y, run.end - run.begin, 1, color);
    }
}

} // namespace

WorkPreview::Content WorkPreview::Content::of(const QString &title, const FrameMemory &frame,
                                              const Asset &asset, const FrameWork &work)
{
    Content content{title, frame.size, RememberedPicture::of(frame)};
    if (frame.fingerprint.hash.isEmpty())
        content.absence = tr("The project has no saved copy of this picture.");
    for (const Key &key : work.allKeys()) {
        const Track &track = *asset.work.tracks.find(key.track);
        if (key.shape())
            content.hitboxes.append({track.name, track.kind, *key.shape()});
        else
            content.places.append(std::get<Vec2>(key.place));
    }
    content.maskEdits = work.maskEdits;
    if (work.pivot)
        content.places.append(*work.pivot);
    return content;
}

Box WorkPreview::Content::extent() const
{
    Box all = Box::of(IntRect::of(size.expandedTo({1, 1})));
    for (const Hitbox &hitbox : hitboxes)
        all = all.united(boundsOf(hitbox.shape));
    return all;
}

WorkPreview::WorkPreview()
{
    setMinimumSize(180, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void WorkPreview::display(const Content &content, const KindTable &kinds, const Box &extent)
{
    m_content = content;
    m_kinds = kinds;
    m_extent = extent;
    setAccessibleName(content.title);
    update();
}

void WorkPreview::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int margin = 12;
    QPainter painter(this);
    const int titleHeight = fontMetrics().height() + 4;
    painter.drawText(QRect(0, 0, width(), titleHeight), Qt::AlignCenter,
                     fontMetrics().elidedText(m_content.title, Qt::ElideMiddle, width()));
    const QRect area = rect().adjusted(0, titleHeight, 0, 0);
    paintCheckerboard(painter, area, area.topLeft(), QColor(isDark(palette()) ? 0x25282E : 0xDEE1E6));

    if (m_content.size.isValid() && !m_extent.isEmpty()) {
        const double fitting = std::min((area.width() - 2 * margin) / m_extent.width(),
                                        (area.height() - 2 * margin) / m_extent.height());
        painter.save();
        painter.setClipRect(area);
        centerOnWorld(painter, area, m_extent, fitting >= 2 ? std::floor(fitting) : fitting);
        if (!m_content.picture.image.isNull())
            paintImage(painter, m_content.picture.image, Box::of(m_content.picture.area));
        paintRuns(painter, m_content.maskEdits.added(), inks::found);
        paintRuns(painter, m_content.maskEdits.erased(), inks::falseMiss);
        {
            const MarkPainter marks(painter);
            marks.frame(Box::of(IntRect::of(m_content.size)), inks::guide, Qt::DotLine);
            for (const Hitbox &hitbox : std::as_const(m_content.hitboxes)) {
                marks.stroke(shapePath(marks, hitbox.shape), m_kinds.colorOf(hitbox.kind));
                if (!isAutomaticName(hitbox.name, hitbox.kind) && !isOutlineName(hitbox.name, hitbox.kind))
                    marks.label(marks.toView(boundsOf(hitbox.shape).topLeft()), hitbox.name,
                                m_kinds.colorOf(hitbox.kind));
            }
            for (const Vec2 place : std::as_const(m_content.places))
                marks.cross(place, inks::overlap);
        }
        painter.restore();
    }
    painter.setPen(toneColor(Tone::Muted, palette()));
    painter.drawText(area.adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_content.absence);
}

} // namespace hitlab
