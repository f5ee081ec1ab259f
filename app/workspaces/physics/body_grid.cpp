#include "app/workspaces/physics/body_grid.h"

#include "app/style/icons.h"
#include "app/style/theme.h"
#include "core/base/text.h"
#include "core/render/hitbox_painter.h"
#include "core/render/raster.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <set>

namespace hitlab {

namespace {

QString titleOf(const Asset &asset, const Frame &frame)
{
    if (asset.frameCount() == 1)
        return asset.name;
    // Prefix a tile's name with its asset's name, because a tile is usually named only by its number.
    return asset.type() == AssetType::Tileset ? QString(asset.name + u' ' + frame.name) : frame.name;
}

class BodyDelegate final : public QStyledItemDelegate
{
public:
    BodyDelegate(const Document &document, const FrameListModel &model, QObject *parent)
        : QStyledItemDelegate(parent), m_document(document), m_model(model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {side + 26, side + 2 * option.fontMetrics.height() + 8};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Asset &asset = m_model.assetAt(index);
        const Frame frame = asset.frame(m_model.frameAt(index).frame);
        const QRect cell = option.rect.adjusted(1, 1, -1, -1);
        painter->save();
        painter->setClipRect(cell);
        painter->fillRect(cell, option.state.testFlag(QStyle::State_Selected)
                                    ? toneBackground(Tone::Info, option.palette)
                                    : option.palette.color(QPalette::AlternateBase));
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::Highlight), 3));
            painter->drawRect(cell);
        }

        const FitScore &score = m_model.scoreAt(index);
        const bool isBare = score.solid > 0 && score.missed == score.solid && score.extra == 0;
        const QRect name(cell.x() + 2, cell.y() + side + 4, cell.width() - 4, option.fontMetrics.height());
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(
            name, Qt::AlignCenter | Qt::TextSingleLine,
            option.fontMetrics.elidedText(titleOf(asset, frame), Qt::ElideMiddle, name.width()));

        const QString label = asset.type() == AssetType::Level ? BodyGrid::tr("level")
                              : m_model.isUnusedAt(index)      ? BodyGrid::tr("not in map")
                              : isWholeCellSolid(asset, m_model.frameAt(index).frame)
                                  ? BodyGrid::tr("solid tile")
                              : m_model.isOfOtherKindAt(index) ? frame.hitboxes.first().kind
                                                               : QString();
        painter->setPen(toneColor(
            label.isEmpty() && (isBare || score.wrongShare() > poorShare) ? Tone::Warning : Tone::Muted,
            option.palette));
        painter->drawText(name.translated(0, name.height()), Qt::AlignCenter | Qt::TextSingleLine,
                          !label.isEmpty()   ? label
                          : score.solid == 0 ? BodyGrid::tr("no pixels")
                          : isBare           ? BodyGrid::tr("no shape")
                                   : BodyGrid::tr("fit error %1").arg(percentText(score.wrongShare())));
        paintBody(*painter, QRect(cell.center().x() - side / 2, cell.y() + 4, side, side), frame,
                  asset.art->level().get());
        painter->restore();
    }

private:
    static constexpr int side = 60;
    static constexpr double poorShare = 0.1;
    /// Shapes with more vertices than this, such as a level's outlines, are not drawn: in a thumbnail they
    /// would be noise.
    static constexpr int mostDrawnVertices = 2000;

    void paintBody(QPainter &painter, const QRect &area, const Frame &frame, const Level *level) const
    {
        const Box whole = level ? level->area : Box::of(IntRect::of(frame.art.size()));
        const QImage &picture = level && !level->overview.isNull() ? level->overview : frame.art.image();
        const double zoom = side / std::max(whole.width(), whole.height());
        if (zoom < 1)
            painter.drawPixmap(area.topLeft(),
                               thumbnail(picture, side, painter.device()->devicePixelRatio()));
        painter.translate(QRectF(area).center());
        painter.scale(zoom, zoom);
        painter.translate(-whole.center().toQt());
        if (zoom >= 1)
            paintImage(painter, frame.art.image(), whole);
        const MarkPainter marks(painter);
        int vertices = 0;
        for (const Hitbox &hitbox : frame.hitboxes) {
            vertices += vertexCount(hitbox.shape);
            if (vertices <= mostDrawnVertices)
                marks.stroke(shapePath(marks, hitbox.shape), m_document.project().kinds.colorOf(hitbox.kind),
                             1);
        }
    }

    const Document &m_document;
    const FrameListModel &m_model;
};

} // namespace

BodyGrid::BodyGrid(const Workbench &bench) : m_bench(bench), m_model(new FrameListModel(this))
{
    setObjectName("bodyGrid");
    setAccessibleName(tr("All frames, with the worst-fitting shapes first"));
    setModel(m_model);
    setItemDelegate(new BodyDelegate(bench.document, *m_model, this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setDragEnabled(false);
    setFrameShape(NoFrame);
    setMinimumHeight(60);

    // Also refresh when an undo step is added. The grid ignores changes during a drag, so it would otherwise
    // miss the drag's final result.
    connect(&bench.document.history(), &QUndoStack::indexChanged, this, &BodyGrid::follow);
    bench.document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::View, this,
                          &BodyGrid::follow);
}

void BodyGrid::sortAgain()
{
    m_model->sortAgain();
    follow();
    scrollToTop();
}

void BodyGrid::follow()
{
    const Document::State &state = m_bench.document.state();
    const bool isShown = state.view.rules.picksFrames;
    if (m_isFollowing || m_bench.document.isInGesture())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->show(isShown ? state.project : Project{}, {.worstFitOf = state.kind});
    std::set<std::pair<AssetId, int>> subjects;
    for (const FrameRef one : isShown ? state.subjects() : QList<FrameRef>())
        subjects.insert({one.asset, one.frame});
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex index = m_model->index(row);
        if (!subjects.contains({m_model->frameAt(index).asset, m_model->frameAt(index).frame}))
            continue;
        if (!rows.isEmpty() && rows.last().bottom() == row - 1)
            rows.last() = {rows.last().topLeft(), index};
        else
            rows.append(QItemSelectionRange(index));
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    // Turn off auto-scroll, so that the worst frames stay in view after sorting.
    setAutoScroll(false);
    if (const Sprite *sprite = isShown ? state.currentSprite() : nullptr)
        selectionModel()->setCurrentIndex(m_model->indexOf({sprite->asset, state.frameIndexOf(*sprite)}),
                                          QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
}

void BodyGrid::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    QList<FrameRef> frames;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        frames.append(m_model->frameAt(index));
    // Drop frames that no longer exist. The grid does not refresh during a drag, so it may be out of date.
    frames.removeIf([&](FrameRef one) {
        const Asset *asset = m_bench.document.project().findAsset(one.asset);
        return !asset || one.frame >= asset->frameCount();
    });
    if (frames.isEmpty())
        m_bench.document.select({});
    else
        m_bench.document.pickFrames(frames, currentIndex().isValid()
                                                    && frames.contains(m_model->frameAt(currentIndex()))
                                                ? m_model->frameAt(currentIndex())
                                                : frames.last());
    if (const Sprite *sprite = m_bench.document.currentSprite(); sprite && frames.size() == 1)
        m_bench.canvas.reveal(m_bench.document.state().posed(*sprite).box());
}

/// Starts editing the shapes of the frame that the first click selected. The mouse position is ignored,
/// because that click may have opened the seam view and so shifted the thumbnails.
void BodyGrid::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && selectionModel()->hasSelection())
        editShapesOfCurrentSprite(m_bench);
}

void editShapesOfCurrentSprite(const Workbench &bench)
{
    const Sprite *sprite = bench.document.currentSprite();
    if (!sprite)
        return;
    const PosedSprite posed = bench.document.state().posed(*sprite);
    bench.canvas.fit(posed.boxWithHitboxes());
    bench.tools.choose(ActionId::ToolHitbox);
    if (!posed.frame().hitboxes.isEmpty())
        bench.document.selectTracks({posed.frame().hitboxes.first().track});
    bench.canvas.setFocus();
}

} // namespace hitlab
