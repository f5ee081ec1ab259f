#include "app/workspaces/physics/seam_view.h"

#include "app/style/theme.h"
#include "core/base/text.h"
#include "core/render/hitbox_painter.h"
#include "core/render/raster.h"

#include <QPainter>

namespace hitlab {

SeamView::SeamView(const Document &document) : m_document(document)
{
    setObjectName("seamView");
    setAccessibleName(tr("The tile between its neighbours"));
    setMinimumWidth(180);
    document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::Kinds | Part::View,
                    this, &SeamView::follow);
}

void SeamView::follow()
{
    const Document::State &state = m_document.state();
    const Sprite *sprite = state.view.rules.picksFrames ? state.currentSprite() : nullptr;
    const bool isTile = sprite && hasTiles(state.project.assetOf(*sprite));
    setVisible(isTile);
    const std::pair question = isTile ? std::pair(state.project.assetOf(*sprite), state.frameIndexOf(*sprite))
                                      : std::pair(Asset{}, 0);
    if (std::exchange(m_question, question) == question || !isTile)
        return;
    m_job.start([this, question, project = state.project](const Progress &progress,
                                                          const LatestJob::Publish &publish) {
        const TileNeighbours placed = placedNeighbours(project, {question.first.id, question.second});
        publish([this, question,
                 seams = findSeams(question.first, question.second, project.kinds, placed, progress)] {
            std::tie(m_asset, m_tile) = question;
            m_seams = seams;
            setAccessibleDescription(summary());
            update();
        });
    });
}

QString SeamView::summary() const
{
    QStringList lines;
    for (const Seam &seam : m_seams) {
        if (seam.flaws.empty())
            continue;
        const SeamFlaw &worst = *std::ranges::max_element(
            seam.flaws, {}, [](const SeamFlaw &flaw) { return flaw.to - flaw.from; });
        lines += (worst.kind == SeamFlaw::Kind::Step ? tr("Step of %1 px at the seam with tile %2")
                                                     : tr("Gap of %1 px along the seam with tile %2"))
                     .arg(numberText(worst.to - worst.from), m_asset.art->frames[seam.neighbour].name);
    }
    if (!lines.isEmpty())
        return lines.join(u'\n');
    if (m_asset.keysOf(m_tile).isEmpty())
        return tr("This tile has no collision shape.");
    return m_seams.empty() ? tr("No neighbouring tile has a collision shape.")
                           : tr("The shapes line up at every seam.");
}

void SeamView::paintEvent(QPaintEvent * /*event*/)
{
    if (m_asset.frameCount() == 0)
        return;
    QPainter painter(this);
    const QRect picture(2, 2, std::min(height(), width() * 3 / 5) - 4, height() - 4);
    const bool isFlush = std::ranges::all_of(m_seams, [](const Seam &seam) { return seam.flaws.empty(); });
    painter.setPen(toneColor(isFlush ? Tone::Muted : Tone::Warning, palette()));
    painter.drawText(rect().adjusted(picture.right() + 8, 4, -2, 0), Qt::TextWordWrap, summary());
    painter.setClipRect(picture);
    paintCheckerboard(painter, picture, {}, palette().color(QPalette::Base));

    // Scale the view to show half of each neighbouring tile, which is enough to see the seams.
    const Box tile = Box::of(IntRect::of(m_asset.art->frames[m_tile].art.size()));
    centerOnWorld(painter, picture, tile,
                  std::min(picture.width() / tile.width(), picture.height() / tile.height()) / 2);
    const std::array<Vec2, 4> offsets{
        {{-tile.width(), 0}, {0, -tile.height()}, {tile.width(), 0}, {0, tile.height()}}};
    std::vector<std::pair<int, Vec2>> shown{{m_tile, {}}};
    for (const Seam &seam : m_seams)
        shown.emplace_back(seam.neighbour, offsets.at(static_cast<size_t>(seam.side)));
    for (const auto &[frame, at] : shown)
        paintImage(painter, m_asset.art->frames[frame].art.image(), Affine::translation(at).mapBox(tile));
    const MarkPainter marks(painter);
    for (const auto &[frame, at] : shown) {
        for (const Hitbox &hitbox : m_asset.frame(frame).hitboxes)
            marks.stroke(shapePath(marks, movedBy(hitbox.shape, at)),
                         m_document.project().kinds.colorOf(hitbox.kind), 1);
    }
    for (const Seam &seam : m_seams) {
        const Vec2 start{seam.side == TileSide::Right ? tile.right : 0,
                         seam.side == TileSide::Bottom ? tile.bottom : 0};
        const Vec2 along =
            seam.side == TileSide::Left || seam.side == TileSide::Right ? Vec2{0, 1} : Vec2{1, 0};
        for (const SeamFlaw &flaw : seam.flaws) {
            QPainterPath ring;
            ring.addRoundedRect(
                QRectF(marks.toView(start + along * flaw.from), marks.toView(start + along * flaw.to))
                    .adjusted(-6, -6, 6, 6),
                6, 6);
            marks.stroke(ring, QColor(255, 90, 60), 2);
        }
    }
}

} // namespace hitlab
