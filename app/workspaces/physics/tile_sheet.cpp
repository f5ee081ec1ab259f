#include "app/workspaces/physics/tile_sheet.h"
#include "app/document/property_commands.h"
#include "app/document/tile_commands.h"
#include "app/workspaces/physics/body_grid.h"
#include "core/export/sheet_layout.h"
#include "core/model/physics.h"
#include "core/render/hitbox_painter.h"
#include "core/render/raster.h"
#include <QBoxLayout>
#include <QHeaderView>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace hitlab {

namespace {

/// Returns each tile's column and row in its sheet. Tiles that have no sheet are laid out in rows of 16.
QList<QPoint> placesOnSheet(const Asset &asset)
{
    static const QRegularExpression godotName(R"(\A(\d+)/(\d{1,3}):(\d{1,3})\z)");
    QList<QPoint> places;
    if (const std::optional<SheetLayout> sheet = sourceSheetOf(FlatAsset::of(asset))) {
        const auto columns =
            static_cast<int>(std::ranges::count(sheet->cells, sheet->cells.front().y, &IntRect::y));
        for (int frame = 0; frame < asset.frameCount(); ++frame)
            places.append({frame % columns, frame / columns});
        return places;
    }
    // Lay out the atlases of a Godot TileSet side by side in rows, and put any other tiles below them.
    QString source;
    QPoint corner;
    int right = 0;
    int bottom = 0;
    QList<qsizetype> others;
    for (const Frame &frame : asset.art->frames) {
        const QRegularExpressionMatch match = godotName.match(frame.name);
        if (!match.hasMatch()) {
            others += places.size();
            places.emplace_back();
            continue;
        }
        if (std::exchange(source, match.captured(1)) != match.captured(1)) {
            corner = right < 12 ? QPoint(right, corner.y()) : QPoint(0, bottom);
            right = corner.x();
        }
        places.append(corner + QPoint(match.captured(2).toInt(), match.captured(3).toInt()));
        right = std::max(right, places.last().x() + 1);
        bottom = std::max(bottom, places.last().y() + 1);
    }
    for (int index = 0; index < others.size(); ++index)
        places[others[index]] = {index % 16, bottom + index / 16};
    return places;
}

} // namespace

class TileSheetModel final : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const Asset &shown, const KindTable &shownKinds)
    {
        const bool isOther = shown.id != asset.id || shown.art != asset.art;
        if (isOther)
            beginResetModel();
        asset = shown;
        kinds = shownKinds;
        if (!isOther)
            return;
        places = placesOnSheet(asset);
        m_frames.clear();
        m_size = {0, 0};
        for (int frame = 0; frame < places.size(); ++frame) {
            m_frames[{places[frame].y(), places[frame].x()}] = frame;
            m_size = m_size.expandedTo({places[frame].x() + 1, places[frame].y() + 1});
        }
        endResetModel();
    }
    /// Returns the frame index of the tile in this cell, or -1 if the cell has no tile.
    int frameAt(const QModelIndex &index) const { return m_frames.value({index.row(), index.column()}, -1); }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_size.height(); }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_size.width();
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::AccessibleTextRole && frameAt(index) >= 0 ? asset.art->frames[frameAt(index)].name
                                                                     : QVariant();
    }

    Asset asset;
    KindTable kinds;
    QList<QPoint> places;

private:
    QHash<std::pair<int, int>, int> m_frames;
    QSize m_size{0, 0};
};

namespace {

class TileDelegate final : public QStyledItemDelegate
{
public:
    explicit TileDelegate(TileSheetModel &model) : QStyledItemDelegate(&model), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (m_model.frameAt(index) < 0)
            return;
        const Frame frame = m_model.asset.frame(m_model.frameAt(index));
        const Box cell = Box::of(IntRect::of(frame.art.size()));
        painter->save();
        painter->setClipRect(option.rect);
        centerOnWorld(*painter, option.rect, cell,
                      option.rect.height() / std::max(cell.width(), cell.height()));
        paintImage(*painter, frame.art.image(), cell);
        for (const Hitbox &hitbox : frame.hitboxes) {
            const MarkPainter marks(*painter);
            marks.stroke(shapePath(marks, hitbox.shape), m_model.kinds.colorOf(hitbox.kind), 2,
                         isOneWay(hitbox) ? Qt::DotLine : Qt::SolidLine);
        }
        painter->restore();
        QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
        tint.setAlpha(110);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, tint);
    }

private:
    const TileSheetModel &m_model;
};

} // namespace

TileSheet::TileSheet(const Workbench &bench)
    : m_bench(bench), m_model(new TileSheetModel(this)), m_view(new QTableView)
{
    constexpr int side = 32;
    setObjectName("tileSheet");
    m_view->setObjectName("tileSheetView");
    m_view->setAccessibleName(tr("The tiles, arranged as on the tileset's image"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new TileDelegate(*m_model));
    m_view->setTabKeyNavigation(false);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QHeaderView *header : {m_view->horizontalHeader(), m_view->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(side);
        header->setDefaultSectionSize(side + 1);
    }

    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addButton = [row](const char *name, const QString &text, const QString &help) {
        auto *button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    const auto addShape = [&](edits::TileShape shape, const char *name, const QString &text,
                              const QString &help) {
        connect(addButton(name, text, help), &QToolButton::clicked, this,
                [this, shape] { m_bench.document.edit(tr("Set Tile Shapes"), edits::shapeTiles(shape)); });
    };
    addShape(edits::TileShape::Full, "tileFull", tr("Full"), tr("Make the selected tiles completely solid"));
    addShape(edits::TileShape::Half, "tileHalf", tr("Half"),
             tr("Make half of each selected tile solid. Click again to choose a different half"));
    addShape(edits::TileShape::Slope, "tileSlope", tr("Slope"),
             tr("Give the selected tiles a slope from corner to corner. Click again to turn the slope"));
    addShape(edits::TileShape::FlatTop, "tileFlatTop", tr("Flat Top"),
             tr("Make each selected tile solid from the ground surface in its art down to its bottom edge"));
    addShape(edits::TileShape::Empty, "tileEmpty", tr("Empty"),
             tr("Remove the collision shapes of the selected tiles"));
    m_oneWay = addButton("tileOneWay", tr("One-way"),
                         tr("Bodies land on this platform from above, but pass through it from below"));
    m_oneWay->setCheckable(true);
    connect(m_oneWay, &QToolButton::clicked, this,
            [this](bool isSet) { m_bench.document.edit(tr("Set Property"), edits::makeTilesOneWay(isSet)); });
    QToolButton *asProps =
        addButton("tilesAsProps", tr("Copy as Props"),
                  tr("Copy each selected tile into a sprite of its own, to export it as a separate body"));
    // In a narrow window its label is shortened.
    asProps->setMinimumWidth(asProps->sizeHint().height());
    connect(asProps, &QToolButton::clicked, this, [this] {
        m_bench.document.edit(tr("Copy Tiles as Props"), edits::copyTilesAsProps);
        m_bench.fitScene();
    });
    row->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 0);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(m_view, 1);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TileSheet::pickSelected);
    connect(m_view, &QTableView::doubleClicked, this, [bench] { editShapesOfCurrentSprite(bench); });
    bench.document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::Kinds
                              | Part::View,
                          this, &TileSheet::follow);
}

void TileSheet::follow()
{
    const Document::State &state = m_bench.document.state();
    const Sprite *sprite = state.view.rules.picksFrames ? state.currentSprite() : nullptr;
    setVisible(sprite && hasTiles(state.project.assetOf(*sprite)));
    if (isHidden() || !sprite)
        return;
    const bool wasFollowing = m_isFollowing;
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->show(state.project.assetOf(*sprite), state.project.kinds);
    m_view->viewport()->update();
    m_oneWay->setChecked(edits::propertiesAt(state, PropertyScope::Frame).own.value("one_way")
                             == PropertyValue(true)
                         || std::ranges::any_of(state.frameOf(*sprite).hitboxes, isOneWay));
    if (wasFollowing)
        return;
    const auto cellOf = [this](int frame) {
        return m_model->index(m_model->places[frame].y(), m_model->places[frame].x());
    };
    QItemSelection cells;
    for (const FrameRef tile : state.subjects()) {
        if (tile.asset == sprite->asset)
            cells.append(QItemSelectionRange(cellOf(tile.frame)));
    }
    m_view->selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
    m_view->selectionModel()->setCurrentIndex(cellOf(state.frameIndexOf(*sprite)),
                                              QItemSelectionModel::NoUpdate);
}

void TileSheet::pickSelected()
{
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    QList<FrameRef> tiles;
    for (const QModelIndex &index : m_view->selectionModel()->selectedIndexes()) {
        if (m_model->frameAt(index) >= 0)
            tiles.append({m_model->asset.id, m_model->frameAt(index)});
    }
    const FrameRef current{m_model->asset.id, m_model->frameAt(m_view->currentIndex())};
    if (!tiles.isEmpty())
        m_bench.document.pickFrames(tiles, tiles.contains(current) ? current : tiles.last());
}

} // namespace hitlab
