#include "app/panels/hitboxes/hitbox_panel.h"

#include "app/style/icons.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/track_edits.h"
#include "core/fit/fit_score.h"

#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>

namespace hitlab {
namespace {

std::array<double *, 5> numbersOf(OrientedBox &box)
{
    return {&box.center.x, &box.center.y, &box.size.x, &box.size.y, &box.angle};
}

TrackId trackOf(const QListWidgetItem &item)
{
    return TrackId{item.data(Qt::UserRole).toInt()};
}

QString hitboxScoreText(const Document::State &state, const PosedSprite &sprite, const QString &kind)
{
    const std::vector<Shape> shapes = shapesOfKind(sprite.frame().hitboxes, kind);
    if (sprite.frame().hitboxes.isEmpty())
        return HitboxPanel::tr(
            "This frame has no hitbox. Draw one with the tools on the left, or click Auto-Fit.");
    if (shapes.empty() || !sprite.kinds()[kind].followsArt)
        return {};
    const FitScore score = scoreFit(state.scoredPixels(kind)->mask(), shapes);
    return HitboxPanel::tr("Pixels: %1 missed (violet), %2 extra (yellow). Fit error: %3")
        .arg(countText(score.missed), countText(score.extra), percentText(score.wrongShare()));
}

} // namespace

HitboxPanel::HitboxPanel(Document &document)
    : m_document(document), m_list(new QListWidget), m_kind(new QComboBox),
      m_score(new PlainLabel(PlainLabel::Overflow::Wrap))
{
    m_list->setObjectName("hitboxList");
    m_list->setAccessibleName(tr("Hitboxes of this frame"));
    m_list->setToolTip(tr("Double-click a hitbox to rename it"));
    m_list->setFixedHeight(4 * (fontMetrics().height() + 2) + 4);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_kind->setObjectName("hitboxKind");
    m_kind->setAccessibleName(tr("Type"));
    m_kind->setToolTip(tr("The type of the selected hitbox. New hitboxes also get this type"));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setFocusPolicy(Qt::TabFocus);
    m_score->setObjectName("fitScore");

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    grid->addWidget(m_list, 0, 0, 1, 2);
    grid->addWidget(m_kindLabel = new QLabel, 1, 0);
    grid->addWidget(m_kind, 1, 1);
    grid->addWidget(m_placement = placementFields(), 2, 0, 1, 2);
    grid->addWidget(m_score, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_list, &QListWidget::pressed, this, &HitboxPanel::clicked);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &HitboxPanel::selectFromList);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        const QString name = item->text().trimmed();
        m_document.selectTracks({trackOf(*item)});
        m_listed.clear();
        retitle(tr("Rename Hitbox"),
                [name](edits::Extent extent) { return edits::renameHitbox(name, extent); });
        follow();
    });
    connect(m_kind, &QComboBox::textActivated, this, [this](const QString &kind) {
        retitle(tr("Set Type"), [kind](edits::Extent extent) { return edits::setKind(kind, extent); });
    });
    m_document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::Kinds, this,
                      &HitboxPanel::follow);
}

void HitboxPanel::selectFromList()
{
    // Put the current row's track last, because the panel shows the values of the track selected last.
    QList<TrackId> tracks;
    for (const QListWidgetItem *item : m_list->selectedItems())
        tracks.insert(item == m_list->currentItem() ? tracks.size() : 0, trackOf(*item));
    m_document.selectTracks(tracks);
    emit hitboxPicked();
}

void HitboxPanel::retitle(const QString &text, const std::function<Document::Change(edits::Extent)> &change)
{
    const Project before = m_document.project();
    qsizetype frames = 0;
    for (const KeyRef &key : m_document.state().keys)
        frames = std::max(frames, stepsWithKey(*before.findAsset(key.asset), key.track).size());
    m_document.edit(text, change(edits::Extent::WholeTrack));
    if (frames < 2 || m_document.project() == before)
        return;

    const auto onlyHere = [&document = m_document, text, change, after = m_document.project()] {
        // Do nothing if the project has changed since the notice was posted. The undo below would then revert
        // some other edit, and not the change of name or kind.
        if (document.project() != after)
            return;
        document.undo();
        document.edit(text, change(edits::Extent::KeyOnly));
    };
    emit noticed(
        {Tone::Info,
         {tr("The change was applied to this hitbox on all %1 of its frames.").arg(countText(frames))},
         tr("Change Only This Frame"),
         onlyHere});
}

QWidget *HitboxPanel::placementFields()
{
    auto *fields = new QWidget;
    auto *grid = new QGridLayout(fields);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    const QStringList titles{tr("Centre"), tr("Size"), tr("Angle")};
    const QStringList ids{"hitbox-x", "hitbox-y", "hitbox-width", "hitbox-height", "hitbox-angle"};
    const QStringList names{tr("Hitbox Centre X"), tr("Hitbox Centre Y"), tr("Hitbox Width"),
                            tr("Hitbox Height"), tr("Hitbox Angle")};
    for (int i = 0; i < ids.size(); ++i) {
        NumberField *field = m_fields.at(i) =
            new NumberField(names[i], i / 2 == 1 ? 0.01 : -limits::hitboxReach, limits::hitboxReach, 2);
        field->setObjectName(ids[i]);
        connect(field, &NumberField::valueChanged, this, [this, i](double value) { setPlacement(i, value); });
        if (i % 2 == 0)
            grid->addWidget(new QLabel(titles[i / 2]), i / 2, 0);
        grid->addWidget(field, i / 2, 1 + i % 2);
        grid->setColumnStretch(1 + i % 2, 1);
    }
    return fields;
}

void HitboxPanel::setPlacement(size_t field, double value)
{
    const auto change = [&](Document::State &state) {
        if (const std::optional<Hitbox> hitbox = state.currentHitbox()) {
            OrientedBox placement = placementOf(hitbox->shape);
            *numbersOf(placement).at(field) = value;
            edits::setHitboxShape(state, placedIn(hitbox->shape, placement));
        }
    };
    m_document.edit(tr("Set %1").arg(m_fields.at(field)->accessibleName()), change,
                    Document::Merge::WithSame);
    follow();
}

void HitboxPanel::listKinds()
{
    const KindTable &kinds = m_document.project().kinds;
    if (std::exchange(m_listedKinds, kinds) == kinds)
        return;
    m_kind->clear();
    for (const HitboxKind &kind : kinds.kinds())
        m_kind->addItem(swatch(kind.color), kind.name);
    m_listed.clear();
}

void HitboxPanel::listHitboxes(const QList<Hitbox> &hitboxes)
{
    while (m_list->count() > hitboxes.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int i = 0; i < hitboxes.size(); ++i) {
        if (i == m_list->count())
            m_list->addItem(QString());
        QListWidgetItem *item = m_list->item(i);
        item->setText(hitboxes[i].name);
        item->setIcon(swatch(m_listedKinds->colorOf(hitboxes[i].kind)));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
}

void HitboxPanel::follow()
{
    const Document::State &state = m_document.state();
    if (!state.currentSprite())
        return;
    const PosedSprite sprite = state.posed(*state.currentSprite());
    const QSignalBlocker blocker(m_list);
    listKinds();
    m_kind->setCurrentText(state.kind);
    m_kindLabel->setText(state.currentHitbox() ? tr("Hitbox type") : tr("New hitbox type"));

    const QList<Hitbox> &hitboxes = sprite.frame().hitboxes;
    const bool changed = std::exchange(m_listed, hitboxes) != hitboxes || hitboxes.isEmpty();
    if (changed)
        listHitboxes(hitboxes);
    const std::optional<Hitbox> current = state.currentHitbox();
    for (int row = 0; row < hitboxes.size(); ++row) {
        QListWidgetItem *item = m_list->item(row);
        item->setData(Qt::UserRole, static_cast<int>(hitboxes[row].track));
        item->setSelected(state.keys.contains(state.keyRef(hitboxes[row].track)));
        if (current && current->track == hitboxes[row].track)
            m_list->setCurrentItem(item, QItemSelectionModel::NoUpdate);
    }

    if (const std::tuple scored{sprite.frame().art, sprite.threshold(), state.kind};
        std::exchange(m_scored, scored) != scored || changed)
        m_score->setText(hitboxScoreText(m_document.state(), sprite, state.kind));

    m_placement->setVisible(state.currentHitbox().has_value());
    if (const std::optional<Hitbox> hitbox = state.currentHitbox()) {
        OrientedBox placement = placementOf(hitbox->shape);
        for (size_t i = 0; i < m_fields.size(); ++i)
            m_fields.at(i)->showValue(*numbersOf(placement).at(i));
    }
}

} // namespace hitlab
