#include "app/workspaces/animate/key_inspector.h"

#include "app/document/hitbox_commands.h"
#include "app/document/key_commands.h"
#include "app/document/stage_edits.h"
#include "app/style/controls.h"
#include "app/style/icons.h"
#include "app/workbench/pivot_rows.h"
#include "app/workbench/property_editor.h"
#include "core/analysis/frame_data.h"
#include "core/base/limits.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace hitlab {

namespace {

QList<PropertyEditor::Suggestion> attackProperties(const Document::State &state)
{
    const Track *track = state.currentTrack();
    if (!track || state.project.kinds[track->kind].role != Role::Attack)
        return {};
    return {{"damage", Tr::tr("a number")},
            {"knockback", Tr::tr("x, y")},
            {"hitstun", Tr::tr("ticks")},
            {"blockstun", Tr::tr("ticks")}};
}

/// Returns the names of the animations that reuse the frame now shown, at steps other than the current one.
/// Empty if no animation is chosen, because an edit then changes every use of the frame at once.
QStringList otherUsesOfShownFrame(const Document::State &state)
{
    const Sprite *sprite = state.currentSprite();
    const StepRef shown = sprite ? state.stepOf(*sprite) : StepRef();
    if (shown.isFrameItself() || !state.project.assetOf(*sprite).hasStepWork())
        return {};
    QStringList names;
    for (const StepRef &use : state.project.assetOf(*sprite).usesOf(shown.frame)) {
        if (use != shown)
            names += use.id.animation;
    }
    names.removeDuplicates();
    return names;
}

/// The shape with its width or height set to `length`. The top left corner of its bounds stays fixed.
Shape withSide(const Shape &shape, double Vec2::*side, double length)
{
    OrientedBox placement = placementOf(shape);
    placement.size.*side = length;
    const Shape resized = placedIn(shape, placement);
    return movedBy(resized, boundsOf(shape).topLeft() - boundsOf(resized).topLeft());
}

} // namespace

KeyInspector::KeyInspector(const Workbench &bench)
    : m_bench(bench), m_name(new QLineEdit),
      m_kind(newChoice("trackKind", tr("Hitbox type (applies to all frames)"))),
      m_note(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted)), m_keyPage(newKeyPage()),
      m_pivotPage(newPivotPage()), m_sharing(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted)),
      m_applyButton(newActionButton(bench.registry.action(ActionId::ApplyToEveryUse), Qt::ToolButtonTextOnly))
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(4, 4, 6, 4);
    layout->addWidget(m_keyPage);
    layout->addWidget(m_pivotPage);
    m_sharing->setObjectName("sharingNote");
    layout->addWidget(m_sharing);
    layout->addWidget(m_applyButton);
    layout->addStretch();
    setAccessibleName(tr("The selected hitbox or point"));
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_name->isModified())
            return;
        m_name->setModified(false);
        m_bench.document.edit(tr("Rename Track"), edits::retitleSelectedTracks(m_name->text().trimmed(), {}));
        follow();
    });
    connect(m_kind, &QComboBox::textActivated, this, [this](const QString &kind) {
        m_bench.document.edit(tr("Set Type"), edits::retitleSelectedTracks({}, kind));
    });
    bench.document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::Kinds
                              | Part::View,
                          this, &KeyInspector::follow);
}

QWidget *KeyInspector::newKeyPage()
{
    m_name->setObjectName("trackName");
    m_name->setAccessibleName(tr("Name (applies to all frames)"));
    m_note->setObjectName("keyNote");
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(m_name, 0, 0, 1, 2);
    grid->addWidget(m_kind, 0, 2);
    const QStringList ids{"key-x", "key-y", "key-width", "key-height"};
    const QStringList names{tr("Left edge, measured from the pivot"),
                            tr("Top edge, measured from the pivot. Negative values are above the pivot"),
                            tr("Width"), tr("Height")};
    for (const Field which : {X, Y, Width, Height}) {
        NumberField *field = m_fields.at(which) = new NumberField(
            names[which], which < Width ? -limits::hitboxReach : 0.01, limits::hitboxReach, 2);
        field->setObjectName(ids[which]);
        connect(field, &NumberField::valueChanged, this,
                [this, which](double value) { setField(which, value); });
        grid->addWidget(field, 1 + which / 2, 1 + which % 2);
        grid->setColumnStretch(1 + which % 2, 1);
    }
    grid->addWidget(new QLabel(tr("From pivot")), 1, 0);
    grid->addWidget(new QLabel(tr("Size")), 2, 0);
    m_note->reserveLines(1);
    grid->addWidget(m_note, 3, 0, 1, 3);

    auto *buttons = new QGridLayout;
    for (int place = 0; const ActionId id : {ActionId::Follow, ActionId::FollowEverywhere,
                                             ActionId::SwitchOnEverywhere, ActionId::InBetweens}) {
        buttons->addWidget(newActionButton(m_bench.registry.action(id), Qt::ToolButtonTextOnly), place / 2,
                           place % 2);
        ++place;
    }
    grid->addLayout(buttons, 4, 0, 1, 3);
    grid->setRowMinimumHeight(5, 4);
    grid->addWidget(new PropertyEditor(m_bench.document, PropertyEditor::Subject::Tracks, attackProperties),
                    6, 0, 1, 3);
    return page;
}

QWidget *KeyInspector::newPivotPage()
{
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    new PivotRows(m_bench.document, *grid);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    for (const ActionId id :
         {ActionId::PivotAtFeet, ActionId::FacesLeft, ActionId::FillFrames, ActionId::TakeSetUp})
        grid->addWidget(newActionButton(m_bench.registry.action(id), Qt::ToolButtonTextOnly),
                        grid->rowCount(), 0, 1, 3);
    grid->addWidget(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted,
                                   tr("Select a hitbox or a point to see its position and properties.")),
                    grid->rowCount(), 0, 1, 3);
    return page;
}

void KeyInspector::rename()
{
    m_name->setFocus();
    m_name->selectAll();
}

void KeyInspector::setField(Field field, double value)
{
    const Document::State &state = m_bench.document.state();
    const std::optional<Key> key = state.currentKey();
    if (!key)
        return;
    const auto axis = field % 2 == 0 ? &Vec2::x : &Vec2::y;
    // A typed position is for the current keyframe, and the other selected keyframes move by the same
    // distance. A typed width or height is given to all of them.
    Vec2 by;
    by.*axis = value - (key->bounds().topLeft() - state.frameOf(*state.currentSprite()).pivot()).*axis;
    m_bench.document.edit(field < Width ? tr("Move Hitbox") : tr("Resize Hitbox"),
                          field < Width ? edits::moveKeys(by)
                                        : edits::eachSelectedShape([=](const hitlab::Shape &shape) {
                                              return withSide(shape, axis, value);
                                          }),
                          Document::Merge::WithSame);
    follow();
}

void KeyInspector::showSharing()
{
    const Document::State &state = m_bench.document.state();
    const QStringList others = otherUsesOfShownFrame(state);
    m_sharing->setText(
        tr("This frame is also shown in %1. Editing its hitboxes here does not change them there.")
            .arg(listText(others, 4)));
    m_sharing->setVisible(!others.isEmpty());
    m_applyButton->setVisible(!others.isEmpty());
}

void KeyInspector::follow()
{
    const Document::State &state = m_bench.document.state();
    if (!state.view.rules.editsTracks)
        return;
    const Track *track = state.currentTrack();
    m_keyPage->setVisible(track != nullptr);
    m_pivotPage->setVisible(!track && state.currentSprite());
    showSharing();
    if (!track)
        return;

    showText(*m_name, track->name);
    QList<Choice> kinds;
    for (const HitboxKind &kind : state.project.kinds.kinds())
        kinds.append({kind.name, kind.name, kind.color});
    showChoices(*m_kind, track->kind.isEmpty() ? QList<Choice>{{tr("point"), QString()}} : kinds,
                track->kind);
    m_kind->setEnabled(!track->kind.isEmpty());

    const std::optional<Key> key = state.currentKey();
    const Vec2 place = key ? key->bounds().topLeft() - state.frameOf(*state.currentSprite()).pivot() : Vec2{};
    const Vec2 size = key && key->shape() ? placementOf(*key->shape()).size : Vec2{};
    const std::array values{place.x, place.y, size.x, size.y};
    for (const Field field : {X, Y, Width, Height}) {
        m_fields.at(field)->setEnabled(key && (field < Width || key->shape()));
        if (m_fields.at(field)->isEnabled())
            m_fields.at(field)->showValue(values.at(field));
        else
            m_fields.at(field)->showNothing();
    }
    const bool isUnsure = key && key->origin == KeyOrigin::Unsure;
    m_note->setText(isUnsure
                        ? tr("This keyframe may be misplaced. Correct it, and choose Follow the Art again.")
                    : key ? QString()
                          : tr("This hitbox is turned off on this frame."));
    m_note->setTone(isUnsure ? Tone::Warning : Tone::Muted);
}

ExchangeLine::ExchangeLine(const Document &document) : PlainLabel(Overflow::Elide), m_document(document)
{
    setObjectName("exchange");
    setBold(1.1);
    // The line begins with the animation's name, which the list beside the canvas also shows.
    setElideMode(Qt::ElideLeft);
    setContentsMargins(6, 5, 6, 3);
    document.follow(Part::Selection | Part::Sprites | Part::Playheads | Part::Art | Part::Work | Part::Kinds
                        | Part::View,
                    this, &ExchangeLine::follow);
}

void ExchangeLine::follow()
{
    const Document::State &state = m_document.state();
    if (!state.view.rules.stagesOneCharacter)
        return;
    const Sprite *character = state.currentSprite();
    const Sprite *opponent = edits::currentOpponent(state);
    const Exchange exchange =
        opponent ? describeExchange(state.posed(*character), state.animationOf(*character).name,
                                    state.posed(*opponent), state.animationOf(*opponent).name)
                 : Exchange{.text = character ? character->name : tr("Import a character to begin")};
    setText(exchange.text);
    setToolTip(plainToolTip(exchange.text));
    setTone(exchange.outcome == Exchange::Outcome::Hit ? Tone::Hit : Tone::Plain);
}

} // namespace hitlab
