#include "app/panels/sprites/sprite_list.h"

#include "app/document/sprite_edits.h"
#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/base/inks.h"
#include "core/base/text.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace hitlab {
namespace {

constexpr int spriteThumbnailSide = 32;
/// The Qt item data role that marks the two sprites being tested. Its value is 0 for sprite A, 1 for sprite
/// B, and unset for other sprites.
constexpr int pairSideRole = Qt::UserRole;

class PairBadgeDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QVariant side = index.data(pairSideRole);
        const int size = option.fontMetrics.height();
        QStyleOptionViewItem narrowed = option;
        narrowed.rect.adjust(0, 0, side.isValid() ? -size - 8 : 0, 0);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        QStyledItemDelegate::paint(painter, narrowed, index);
        if (!side.isValid())
            return;

        const QRect badge(option.rect.right() - size - 4, option.rect.center().y() - size / 2, size, size);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(QColor(side == 0 ? inks::spriteA : inks::spriteB));
        painter->drawRoundedRect(badge, 3, 3);
        painter->setPen(Qt::black);
        painter->drawText(badge, Qt::AlignCenter, side == 0 ? SpriteList::tr("A") : SpriteList::tr("B"));
        painter->restore();
    }
};

} // namespace

class SpriteList::Model final : public QAbstractListModel
{
public:
    Model(Document &document, const Evaluator &evaluator, SpriteList *view)
        : QAbstractListModel(view), m_document(document), m_evaluator(evaluator), m_view(view)
    {
    }

    const QList<SpriteId> &ids() const { return m_ids; }

    void follow()
    {
        const QList<SpriteId> ids = edits::allSprites(m_document.project());
        if (ids == m_ids)
            return;
        beginResetModel();
        m_ids = ids;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }
    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Sprite *sprite = m_document.project().findSprite(m_ids.value(index.row()));
        if (!sprite)
            return {};
        const Asset &asset = m_document.project().assetOf(*sprite);
        const QImage &image = asset.art->frames[m_document.state().frameIndexOf(*sprite)].art.image();
        const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return sprite->name;
        if (role == Qt::DecorationRole && !asset.art->error.isEmpty())
            return icon("warning", Tone::Warning);
        if (role == Qt::DecorationRole)
            return thumbnail(image, spriteThumbnailSide, m_view->devicePixelRatio());
        if (role == Qt::ToolTipRole)
            return plainToolTip(
                QStringList{sprite->name, sizeText(image.width(), image.height()),
                            asset.art->error.isEmpty() ? asset.recipe.sources.value(0) : asset.art->error}
                    .join(u'\n'));
        if (role == pairSideRole && focus && focus->has(sprite->id))
            return sprite->id == focus->idA ? 0 : 1;
        return {};
    }

    bool setData(const QModelIndex &index, const QVariant &value, int role) override
    {
        const QString name = value.toString().trimmed();
        const SpriteId id = m_ids.value(index.row());
        return role == Qt::EditRole && !name.isEmpty() && m_document.project().findSprite(id)
               && m_document.edit(SpriteList::tr("Rename"),
                                  [&](Document::State &state) { state.project.renameSprite(id, name); });
    }

private:
    Document &m_document;
    const Evaluator &m_evaluator;
    const SpriteList *m_view;
    QList<SpriteId> m_ids;
};

SpriteList::SpriteList(Document &document, const Evaluator &evaluator)
    : m_document(document), m_model(new Model(document, evaluator, this))
{
    setObjectName("spriteList");
    setAccessibleName(tr("Sprites"));
    setModel(m_model);
    setItemDelegate(new PairBadgeDelegate(this));
    setIconSize({spriteThumbnailSide, spriteThumbnailSide});
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    // A click on the list leaves the keyboard focus on the canvas, so that the arrow keys still move the
    // selected sprites.
    setFocusPolicy(Qt::TabFocus);
    // A click deselects all hitboxes, so that Delete and Duplicate act on the sprite.
    connect(this, &QListView::pressed, this, [this] { m_document.selectTracks({}); });
    m_document.follow(Part::Sprites | Part::Selection, this, &SpriteList::follow);
    m_document.follow(Part::Art | Part::Playheads, viewport(), qOverload<>(&QWidget::update));
    connect(&evaluator, &Evaluator::sceneEvaluated, this,
            [this, &evaluator, badged = QList<SpriteId>()]() mutable {
                const std::optional<SpritePair> &focus = evaluator.scene().focus;
                const QList<SpriteId> now = focus ? QList{focus->idA, focus->idB} : QList<SpriteId>();
                if (std::exchange(badged, now) != now)
                    viewport()->update();
            });
}

void SpriteList::renameCurrent()
{
    if (const Sprite *sprite = m_document.currentSprite())
        edit(m_model->index(static_cast<int>(m_model->ids().indexOf(sprite->id))));
}

void SpriteList::follow()
{
    const QScopedValueRollback following(m_following, true);
    m_model->follow();
    QItemSelection rows;
    for (const SpriteId id : m_document.selection())
        rows.append(QItemSelectionRange(m_model->index(static_cast<int>(m_model->ids().indexOf(id)))));
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        selectionModel()->setCurrentIndex(rows.last().topLeft(), QItemSelectionModel::NoUpdate);
}

void SpriteList::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (m_following)
        return;
    QList<SpriteId> selection = m_document.selection();
    for (const QModelIndex &index : deselected.indexes())
        selection.removeAll(m_model->ids().value(index.row()));
    for (const QModelIndex &index : selected.indexes())
        selection.append(m_model->ids().value(index.row()));
    m_document.select(selection);
}

} // namespace hitlab
