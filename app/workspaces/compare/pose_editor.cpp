#include "app/workspaces/compare/pose_editor.h"

#include "app/workbench/pivot_rows.h"
#include "core/base/limits.h"

#include <QGridLayout>
#include <QToolButton>

namespace hitlab {

PoseEditor::PoseEditor(Document &document) : m_document(document)
{
    const auto place = [](const QString &name) {
        return new NumberField(name, -limits::position, limits::position, 3);
    };
    const auto factor = [](const QString &name) {
        auto *field = new NumberField(name, limits::minScale, limits::maxScale, 6);
        field->setSingleStep(0.25);
        return field;
    };
    auto *angle = new NumberField(tr("Angle"), -3600, 3600, 3);
    angle->setSuffix(tr("°"));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    const QStringList titles{tr("Position"), tr("Angle"), tr("Scale")};
    for (int row = 0; row < titles.size(); ++row)
        grid->addWidget(new QLabel(titles[row]), row, 0);
    grid->addWidget(addField("x", place(tr("Position X")), [](Pose &p) -> double & { return p.position.x; }),
                    0, 1);
    grid->addWidget(addField("y", place(tr("Position Y")), [](Pose &p) -> double & { return p.position.y; }),
                    0, 2);
    grid->addWidget(addField("angle", angle, [](Pose &p) -> double & { return p.angle; }), 1, 1);

    auto *flips = new QHBoxLayout;
    flips->setSpacing(2);
    flips->addWidget(addFlip("flip-h", tr("Flip Horizontally"), &Pose::flipH));
    flips->addWidget(addFlip("flip-v", tr("Flip Vertically"), &Pose::flipV));
    grid->addLayout(flips, 1, 2);

    grid->addWidget(addField("scale-x", factor(tr("Scale X")), [](Pose &p) -> double & { return p.scale.x; }),
                    2, 1);
    grid->addWidget(addField("scale-y", factor(tr("Scale Y")), [](Pose &p) -> double & { return p.scale.y; }),
                    2, 2);
    new PivotRows(document, *grid);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);

    m_document.follow(Part::Selection | Part::Sprites, this, &PoseEditor::follow);
}

NumberField *PoseEditor::addField(const QString &id, NumberField *widget,
                                  std::function<double &(Pose &)> value)
{
    widget->setObjectName(id);
    connect(widget, &NumberField::valueChanged, this, [this, widget, value](double typed) {
        editPose(
            tr("Set %1").arg(widget->accessibleName()), [&](Pose &pose) { value(pose) = typed; },
            Document::Merge::WithSame);
    });
    m_fields.push_back({widget, std::move(value)});
    return widget;
}

QToolButton *PoseEditor::addFlip(const QString &iconName, const QString &name, bool Pose::*flag)
{
    auto *button = newIconButton(iconName, name);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, [this, name, flag](bool flipped) {
        editPose(
            name, [&](Pose &pose) { pose.*flag = flipped; }, Document::Merge::No);
    });
    m_flips.emplace_back(button, flag);
    return button;
}

void PoseEditor::editPose(const QString &text, const std::function<void(Pose &)> &change,
                          Document::Merge merge)
{
    const Sprite *sprite = m_document.currentSprite();
    if (sprite
        && !m_document.edit(
            text, [&, id = sprite->id](Document::State &state) { change(state.project.editSprite(id).pose); },
            merge))
        follow();
}

void PoseEditor::follow()
{
    const Sprite *sprite = m_document.currentSprite();
    if (!sprite)
        return;
    Pose pose = sprite->pose;

    for (const Field &field : m_fields)
        field.widget->showValue(field.value(pose));
    for (const auto &[button, flag] : m_flips)
        button->setChecked(pose.*flag);
}

} // namespace hitlab
