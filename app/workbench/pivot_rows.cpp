#include "app/workbench/pivot_rows.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QStandardItemModel>
#include <QToolButton>

namespace hitlab {

PivotRows::PivotRows(Document &document, QGridLayout &grid)
    : QObject(&grid), m_document(document), m_scope(new QComboBox),
      m_reset(newIconButton("undo", tr("Remove this pivot"))),
      m_differs(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Warning)),
      m_adopt(new QPushButton(tr("Use This Pivot for the Whole Sprite")))
{
    const int row = grid.rowCount();
    grid.addWidget(new QLabel(tr("Pivot")), row, 0);
    for (const bool isX : {true, false}) {
        NumberField *field = m_fields.at(isX ? 0 : 1) =
            new NumberField(isX ? tr("Pivot X") : tr("Pivot Y"), -limits::position, limits::position, 3);
        field->setObjectName(isX ? "pivot-x" : "pivot-y");
        grid.addWidget(field, row, isX ? 1 : 2);
        connect(field, &NumberField::valueChanged, this, [this, isX](double value) {
            setCoordinate(isX ? &Vec2::x : &Vec2::y, value, isX ? tr("Set Pivot X") : tr("Set Pivot Y"));
        });
    }

    m_scope->setObjectName("pivotScope");
    m_scope->setAccessibleName(tr("What the pivot applies to"));
    m_scope->setToolTip(tr("Choose what is affected when you drag the pivot or type its position. Exports "
                           "ignore a pivot that is set for only one instance of the sprite."));
    m_scope->addItems({tr("Whole sprite"), QString(), tr("This frame"), tr("This instance only")});
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->setFocusPolicy(Qt::TabFocus);
    m_reset->setObjectName("resetPivot");
    m_reset->setFocusPolicy(Qt::TabFocus);
    m_differs->setObjectName("pivotDiffers");
    m_adopt->setObjectName("adoptPivot");
    auto *scopeRow = new QHBoxLayout;
    scopeRow->addWidget(new QLabel(tr("Applies to")));
    scopeRow->addWidget(m_scope, 1);
    scopeRow->addWidget(m_reset);
    grid.addLayout(scopeRow, row + 1, 0, 1, 3);
    grid.addWidget(m_differs, row + 2, 0, 1, 3);
    grid.addWidget(m_adopt, row + 3, 0, 1, 3);

    connect(m_scope, &QComboBox::activated, this,
            [this](int index) { m_document.choosePivotScope(static_cast<PivotScope>(index)); });
    connect(m_reset, &QToolButton::clicked, this,
            [this] { editPivot(tr("Remove Pivot"), m_document.state().pivotScope(), std::nullopt); });
    connect(m_adopt, &QPushButton::clicked, this, [this] {
        m_document.choosePivotScope(PivotScope::Asset);
        editPivot(tr("Set Pivot"), PivotScope::Asset, m_document.currentSprite()->pose.pivot);
    });
    document.follow(Part::Selection | Part::Sprites | Part::Playheads | Part::Art | Part::Work, this,
                    &PivotRows::follow);
}

/// Sets one coordinate of the pivot. The sprite's position stays fixed, so its art shifts on the canvas. This
/// differs from dragging the pivot's handle, which leaves the art in place.
void PivotRows::setCoordinate(double Vec2::*axis, double value, const QString &text)
{
    if (!m_document.currentSprite())
        return;
    const auto change = [&](Document::State &state) {
        const Sprite sprite = *state.currentSprite();
        Vec2 pivot = state.posed(sprite).pivot();
        pivot.*axis = value;
        setPivot(state, sprite.id, state.pivotScope(), pivot);
        state.project.editSprite(sprite.id).pose.position = sprite.pose.position;
    };
    if (!m_document.edit(text, change, Document::Merge::WithSame))
        follow();
}

void PivotRows::editPivot(const QString &text, PivotScope scope, std::optional<Vec2> pivot)
{
    m_document.edit(text,
                    [&](Document::State &state) { setPivot(state, state.selection.last(), scope, pivot); });
}

void PivotRows::follow()
{
    const Document::State &state = m_document.state();
    const Sprite *sprite = state.currentSprite();
    if (!sprite)
        return;
    const Asset &asset = state.project.assetOf(*sprite);
    const Vec2 ofArt = asset.pivot(state.frameIndexOf(*sprite));
    const Vec2 pivot = sprite->pose.pivot.value_or(ofArt);
    m_fields[0]->showValue(pivot.x);
    m_fields[1]->showValue(pivot.y);

    const QString animation = pivotAnimationOf(state, *sprite);
    const auto item = [this](PivotScope scope) {
        return static_cast<QStandardItemModel *>(m_scope->model())->item(static_cast<int>(scope));
    };

    item(PivotScope::Animation)
        ->setText(animation.isEmpty() ? tr("This animation") : tr("Animation '%1'").arg(animation));
    item(PivotScope::Animation)->setEnabled(!animation.isEmpty());
    item(PivotScope::Frame)->setEnabled(asset.frameCount() > 1);
    const PivotScope scope = state.pivotScope();
    m_scope->setCurrentIndex(static_cast<int>(scope));
    const std::array isSet{asset.work.pivot.has_value(), asset.work.animationPivots.contains(animation),
                           asset.work.frames.value(state.keyRef({}).frame).pivot.has_value(),
                           sprite->pose.pivot.has_value()};
    m_reset->setEnabled(isSet.at(static_cast<size_t>(scope)));

    m_differs->setText(
        tr("This pivot applies only to this instance. Exports use the sprite's shared pivot, at %1.")
            .arg(pointText(ofArt.x, ofArt.y)));
    m_differs->setVisible(pivot != ofArt);
    m_adopt->setVisible(pivot != ofArt);
}

} // namespace hitlab
