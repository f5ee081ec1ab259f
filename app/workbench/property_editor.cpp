#include "app/workbench/property_editor.h"

#include "app/style/controls.h"
#include "core/base/text.h"
#include "core/model/physics.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace hitlab {

PropertyEditor::PropertyEditor(Document &document, Subject subject, Suggestions suggestions)
    : m_document(document), m_subject(subject), m_suggestions(std::move(suggestions)),
      m_chosen(subject == Subject::Tracks ? PropertyScope::Animation : PropertyScope::Frame),
      m_scope(newChoice("propertyScope", tr("What the properties apply to"))), m_grid(new QGridLayout),
      m_newName(new QLineEdit)
{
    m_newName->setObjectName("newProperty");
    m_newName->setAccessibleName(tr("Name of a new property"));
    m_newName->setPlaceholderText(tr("Add a property by name"));
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(1, 3);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    auto *scopeRow = new QHBoxLayout;
    scopeRow->addWidget(new QLabel(tr("Applies to")));
    scopeRow->addWidget(m_scope, 1);
    layout->addLayout(scopeRow);
    layout->addLayout(m_grid);
    layout->addWidget(m_newName);

    connect(m_scope, &QComboBox::activated, this, [this] {
        m_chosen = scope();
        follow();
        emit scopeChanged();
    });
    connect(m_newName, &QLineEdit::returnPressed, this, &PropertyEditor::takeNewName);
    document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::Kinds | Part::View,
                    this, &PropertyEditor::follow);
}

PropertyScope PropertyEditor::scope() const
{
    return static_cast<PropertyScope>(m_scope->currentData().toInt());
}

void PropertyEditor::addControls(QWidget *controls)
{
    static_cast<QBoxLayout *>(layout())->insertWidget(1, controls);
}

QString PropertyEditor::pickedFramesText(const Document::State &state)
{
    const Asset &asset = state.project.assetOf(*state.currentSprite());
    if (const qsizetype count = state.subjects().size(); count > 1)
        return tr("%1 selected frames").arg(countText(count));
    return asset.frameCount() == 1
               ? asset.name
               : (hasTiles(asset) ? tr("Tile %1") : tr("Frame %1"))
                     .arg(asset.art->frames[state.frameIndexOf(*state.currentSprite())].name);
}

void PropertyEditor::listScopes()
{
    const Document::State &state = m_document.state();
    const Asset &asset = state.project.assetOf(*state.currentSprite());
    const QList<TrackId> tracks = state.selectedTracks();
    const Track *track = state.currentTrack();
    QList<Choice> scopes;
    const auto offer = [&](PropertyScope scope, const QString &text) {
        scopes.append({text, static_cast<int>(scope)});
    };
    if (m_subject == Subject::PickedFrames) {
        // With one platform of a level selected, a tick must not change the whole level.
        if (asset.type() != AssetType::Level || !state.currentHitbox())
            offer(PropertyScope::Frame, pickedFramesText(state));
        if (state.currentHitbox())
            offer(PropertyScope::Key, tr("Selected hitbox only"));
    } else if (track) {
        if (const QString animation = state.stepOf(*state.currentSprite()).id.animation;
            !animation.isEmpty() && asset.hasStepWork())
            offer(PropertyScope::Animation, tracks.size() > 1
                                                ? tr("Selected hitboxes, in animation %1").arg(animation)
                                                : tr("%1, in animation %2").arg(track->name, animation));
        offer(PropertyScope::Track,
              tracks.size() > 1 ? tr("Selected hitboxes") : tr("%1, in all animations").arg(track->name));
        if (state.currentKey() && asset.frameCount() > 1)
            offer(PropertyScope::Key,
                  state.entries.isEmpty() ? tr("This frame only") : tr("Selected frames only"));
    }
    if (!track || !track->kind.isEmpty() || m_subject == Subject::PickedFrames) {
        if (asset.frameCount() > 1 || m_subject == Subject::Tracks)
            offer(PropertyScope::Asset, tr("Whole sprite: %1").arg(asset.name));
        offer(PropertyScope::Kind,
              tr("Every %1 hitbox").arg(track && !track->kind.isEmpty() ? track->kind : state.kind));
    }
    const QVariant chosen = static_cast<int>(m_chosen);
    showChoices(*m_scope, scopes,
                std::ranges::count(scopes, chosen, &Choice::value) > 0 ? chosen : scopes.first().value);
}

PropertyEditor::Row &PropertyEditor::row(qsizetype index)
{
    if (index < m_rows.size())
        return m_rows[index];
    const Row made{new PlainLabel(PlainLabel::Overflow::Elide), new QLineEdit};
    m_grid->addWidget(made.label, static_cast<int>(index), 0);
    m_grid->addWidget(made.field, static_cast<int>(index), 1);
    setTabOrder(m_rows.isEmpty() ? static_cast<QWidget *>(m_scope) : m_rows.last().field, made.field);
    connect(made.field, &QLineEdit::editingFinished, this, [this, made] { takeValue(made); });
    return m_rows.emplace_back(made);
}

void PropertyEditor::follow()
{
    const Document::State &state = m_document.state();
    const ViewRules &rules = state.view.rules;
    if (!state.currentSprite() || !(m_subject == Subject::Tracks ? rules.editsTracks : rules.picksFrames))
        return;
    listScopes();
    const edits::ScopedProperties found = edits::propertiesAt(state, scope());
    QList<Suggestion> listed = m_suggestions(state);
    QStringList others = found.own.keys() + found.inherited.keys() + found.overridden << m_awaited;
    others.sort();
    for (const QString &name : std::as_const(others)) {
        if (!name.isEmpty() && !m_leftOut.contains(name)
            && std::ranges::count(listed, name, &Suggestion::name) == 0)
            listed.append({name, {}});
    }
    for (qsizetype index = 0; index < std::max(listed.size(), m_rows.size()); ++index) {
        const auto [label, field] = row(index);
        label->setVisible(index < listed.size());
        field->setVisible(index < listed.size());
        const auto [name, example] = listed.value(index);
        const bool isOverridden = found.overridden.contains(name);
        label->setText(name);
        label->setTone(isOverridden ? Tone::Warning : Tone::Plain);
        label->setToolTip(plainToolTip(isOverridden ? tr("Some frames or hitboxes have their own value for "
                                                         "%1, which overrides the value shown here.")
                                                          .arg(name)
                                                    : name));
        field->setObjectName("property-" + name);
        field->setAccessibleName(name);
        field->setPlaceholderText(found.inherited.contains(name) ? propertyText(found.inherited[name])
                                                                 : example);
        showText(*field, found.own.contains(name) ? propertyText(found.own[name]) : QString());
    }
}

Status PropertyEditor::check(const QString &name, const PropertyValue &value, const QString &text) const
{
    if (Status valid = checkPhysicsProperty(name, value); !valid)
        return valid;
    if (value != PropertyValue(text))
        return Success{};
    // The input was parsed as plain text. If the property normally holds a number, that is probably a typo,
    // so reject it. The user can put the text in quotes to store it anyway.
    const edits::ScopedProperties found = edits::propertiesAt(m_document.state(), scope());
    const PropertyMap known = overlaid(found.inherited, found.own);
    const bool isNumeric =
        known.contains(name)
            ? std::holds_alternative<double>(known[name]) || std::holds_alternative<Vec2>(known[name])
            : std::ranges::count(m_suggestions(m_document.state()), name, &Suggestion::name) > 0;
    if (isNumeric)
        return Error{
            tr("%1 must be a number, but “%2” is not a number. To store it as text, put it in quotes.")
                .arg(name, text)};
    return Success{};
}

void PropertyEditor::takeValue(const Row &row)
{
    if (!row.field->isModified())
        return;
    row.field->setModified(false);
    const QString text = row.field->text().trimmed();
    const std::optional<PropertyValue> value =
        text.isEmpty() ? std::nullopt : std::optional(parseProperty(text));
    m_awaited.clear();
    if (const Status valid = value ? check(row.label->text(), *value, text) : Success{}; valid)
        m_document.edit(tr("Set Property"), edits::setProperty(scope(), row.label->text(), value));
    else
        emit m_document.refused(valid.error().message);
    follow();
}

void PropertyEditor::takeNewName()
{
    m_awaited = m_newName->text().trimmed();
    m_newName->clear();
    follow();
    for (const Row &one : std::as_const(m_rows)) {
        if (!m_awaited.isEmpty() && one.label->text() == m_awaited)
            one.field->setFocus();
    }
}

} // namespace hitlab
