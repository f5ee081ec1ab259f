#include "app/panels/analyse/reach_panel.h"

#include "app/style/icons.h"
#include "core/base/inks.h"
#include "core/base/text.h"
#include "core/collision/evaluate.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace hitlab {

namespace {

/// Outlines the selected cell instead of filling it, because a cell's colour shows its result.
class OutliningDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        QStyledItemDelegate::paint(painter, plain, index);
        if (!option.state.testFlag(QStyle::State_Selected))
            return;
        painter->save();
        painter->setPen(QPen(option.palette.text(), 2));
        painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        painter->restore();
    }
};

} // namespace

/// The table of collision results, with a row for each frame of A and a column for each frame of B.
class ReachModel final : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void display(const std::array<ReachSide, 2> &sides, const ReachGrid &grid,
                 const std::array<QList<FrameFlag>, 2> &flags)
    {
        beginResetModel();
        m_sides = sides;
        m_grid = grid;
        m_flags = flags;
        endResetModel();
    }

    void setByHitboxes(bool byHitboxes)
    {
        if (std::exchange(m_isByHitboxes, byHitboxes) != byHitboxes)
            display(m_sides, m_grid, m_flags);
    }
    bool isByHitboxes() const { return m_isByHitboxes; }

    int frameAt(size_t side, int entry) const { return m_sides.at(side).steps.value(entry).frame; }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_grid.size());
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return rowCount(parent) == 0 ? 0 : static_cast<int>(m_grid.front().size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const ReachCell &cell = m_grid[index.row()][index.column()];
        const bool collides = cell.pixels > 0;
        QRgb color = inks::bothHit;
        const QString letters = m_isByHitboxes ? cell.letters().remove(u'P') : cell.letters();
        if (!m_isByHitboxes && cell.hitboxes == hitIf(!collides))
            color = collides ? inks::falseMiss : inks::falseHit;
        if (role == Qt::DisplayRole)
            return letters;
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        if (role == Qt::BackgroundRole && !letters.isEmpty())
            return QColor(color);
        if (role == Qt::ForegroundRole)
            return QColor(color == inks::falseHit ? Qt::black : Qt::white);
        if (role == Qt::ToolTipRole)
            return Tr::tr("Frame %1 of A against frame %2 of B. Colliding: %3. Hitbox verdict: %4")
                .arg(QString::number(frameAt(0, index.row())), QString::number(frameAt(1, index.column())),
                     pixelsText(cell.pixels), verdictText(cell.hitboxes));
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const size_t side = orientation == Qt::Vertical ? 0 : 1;
        const int frame = frameAt(side, section);
        const bool isFlagged = std::ranges::count(m_flags.at(side), frame, &FrameFlag::frame) > 0;
        if (role == Qt::DisplayRole)
            return QString::number(frame) + (isFlagged && m_sides.at(side).asset.hasHitboxes() ? "!" : "");
        return role == Qt::ToolTipRole ? plainToolTip(m_sides.at(side).asset.art->frames.value(frame).name)
                                       : QVariant();
    }

private:
    std::array<ReachSide, 2> m_sides;
    ReachGrid m_grid;
    std::array<QList<FrameFlag>, 2> m_flags;
    bool m_isByHitboxes = false;
};

ReachPanel::ReachPanel(Document &document, Evaluator &evaluator, Player &player)
    : PairPanel(document, evaluator), m_player(player), m_model(new ReachModel(this)),
      m_table(new QTableView), m_legend(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted)),
      m_flags(new QListWidget)
{
    setObjectName("reachPanel");
    m_table->setObjectName("reachGrid");
    m_table->setAccessibleName(tr("Which frames collide"));
    m_table->setModel(m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setItemDelegate(new OutliningDelegate(m_table));
    for (QHeaderView *header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setMinimumSectionSize(0);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("PHab") + 10);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    m_flags->setObjectName("reachFlags");
    m_flags->setAccessibleName(tr("Frames with possible hitbox problems"));
    m_flags->setWordWrap(true);
    m_flags->setIconSize({16, 16});
    m_flags->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 6, 4);
    layout->addWidget(m_table, 0, 0, 3, 1);
    layout->addWidget(m_legend, 3, 0, 1, 3);
    for (size_t side = 0; side < 2; ++side) {
        m_names.at(side) = new PlainLabel(PlainLabel::Overflow::Elide);
        QComboBox *animations = m_animations.at(side) = new QComboBox;
        animations->setObjectName(side == 0 ? "reachRows" : "reachColumns");
        animations->setAccessibleName(side == 0 ? tr("A's animation") : tr("B's animation"));
        animations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        layout->addWidget(m_names.at(side), static_cast<int>(side), 1);
        layout->addWidget(animations, static_cast<int>(side), 2);
        connect(animations, &QComboBox::activated, this, [this, side, animations] {
            if (holdPair())
                m_player.chooseAnimation(idOf(side), animations->currentData().toString());
        });
    }
    layout->addWidget(m_flags, 2, 1, 1, 2);
    for (int column = 0; column < 3; ++column)
        layout->setColumnStretch(column, column == 0 ? 7 : 2);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &cell) {
                if (cell.isValid() && holdPair()) {
                    m_player.showEntry(idOf(0), cell.row());
                    m_player.showEntry(idOf(1), cell.column());
                }
            });
    connect(m_flags, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        const QVariant place = item->data(Qt::UserRole);
        if (place.isValid() && holdPair())
            m_player.showFrame(idOf(place.toPoint().x()), place.toPoint().y());
    });
}

void ReachPanel::listAnimations(size_t side, const Asset &asset, const Sprite &sprite)
{
    m_names.at(side)->setText(
        (side == 0 ? tr("Rows: frames of %1 (A)") : tr("Columns: frames of %1 (B)")).arg(sprite.name));
    QComboBox &list = *m_animations.at(side);
    list.clear();
    list.addItem(tr("All frames"), QString());
    for (const Animation &animation : asset.playableAnimations())
        list.addItem(animation.name, animation.name);
    list.setCurrentIndex(
        std::max(list.findData(evaluator().scene().state.playheads.value(sprite.id).animation), 0));
    list.setEnabled(list.count() > 1);
}

void ReachPanel::follow()
{
    if (!focus()) {
        job().cancel();
        m_asked.reset();
        showGrid({}, Error{noPairText()}, {});
        return;
    }
    if (m_model->isByHitboxes() != evaluator().goesByHitboxes())
        m_asked.reset();
    m_model->setByHitboxes(evaluator().goesByHitboxes());
    const Project &project = evaluator().scene().state.project;
    Sides sides;
    for (size_t side = 0; side < 2; ++side) {
        const Sprite &sprite = *project.findSprite(idOf(side));
        const Asset &asset = project.assetOf(sprite);
        sides.at(side) = {asset, sprite.name, sprite.pose, project.kinds,
                          evaluator().scene().state.animationOf(sprite).stepRefs()};
        if (!m_asked || m_asked->at(side) != sides.at(side))
            listAnimations(side, asset, sprite);
    }
    if (m_asked && !std::ranges::equal(*m_asked, sides, {}, &ReachSide::steps, &ReachSide::steps))
        showGrid({}, Error{tr("Measuring…")}, {});
    markCurrentCell();
    if (std::exchange(m_asked, sides) == sides)
        return;
    job().start([this, sides](const Progress &progress, const LatestJob::Publish &publish) {
        const Result<ReachGrid> grid = measureReach(sides[0], sides[1], progress);
        const Flags flags{flagFrames(sides[0].asset, sides[0].steps),
                          flagFrames(sides[1].asset, sides[1].steps)};
        publish([this, sides, grid, flags] { showGrid(sides, grid, flags); });
    });
}

void ReachPanel::showGrid(const Sides &sides, const Result<ReachGrid> &grid, const Flags &flags)
{
    m_model->display(sides, grid ? *grid : ReachGrid(), flags);
    const QString hitboxLegend = tr("H means that the hitboxes collide, a that sprite A's attack hits, and b "
                                    "that sprite B's attack hits.");
    m_legend->setText(grid ? tr("%1 Click a cell to see its two frames.")
                                 .arg(m_model->isByHitboxes() ? hitboxLegend : reachLegend(*grid))
                           : QString());
    markCurrentCell();
    m_flags->clear();
    const auto note = [this](Tone tone, const QString &text) {
        return new QListWidgetItem(icon(tone == Tone::Info ? "info" : "warning", tone), text, m_flags);
    };
    if (!grid) {
        note(Tone::Info, grid.error().message);
        return;
    }
    for (int side = 0; side < 2; ++side) {
        const ReachSide &own = sides.at(side);
        if (!own.asset.hasHitboxes()) {
            note(Tone::Info, tr("%1 has no hitboxes.").arg(own.name));
            continue;
        }
        for (const FrameFlag &flag : flags.at(side))
            note(Tone::Warning,
                 tr("%1, frame %2: %3.").arg(own.name, QString::number(flag.frame), flag.reason))
                ->setData(Qt::UserRole, QPoint(side, flag.frame));
    }
    if (m_flags->count() == 0)
        note(Tone::Info, tr("Every frame has a hitbox, and no hitbox jumps suddenly between frames."));
}

void ReachPanel::markCurrentCell()
{
    if (!focus())
        return;
    const auto placeOf = [this](size_t side) {
        const Scene &scene = evaluator().scene().state;
        return scene.entryOf(*scene.project.findSprite(idOf(side)));
    };
    const QSignalBlocker blocker(m_table->selectionModel());
    m_table->setCurrentIndex(m_model->index(placeOf(0), placeOf(1)));
    m_table->viewport()->update();
}

} // namespace hitlab
