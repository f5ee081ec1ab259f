#include "app/workspaces/physics/material_panel.h"

#include "app/style/controls.h"
#include "core/base/text.h"
#include "core/model/physics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>

namespace hitlab {

namespace {

struct Material {
    QString name;
    /// The material's properties. Density is relative to water; friction and restitution are typical values
    /// for games.
    PropertyMap properties;
};

QList<Material> readyMaterials()
{
    const auto of = [](const QString &name, double density, double friction, double restitution) {
        return Material{name, {{"density", density}, {"friction", friction}, {"restitution", restitution}}};
    };
    return {of(Tr::tr("Wood"), 0.7, 0.5, 0.15),  of(Tr::tr("Stone"), 2.5, 0.7, 0.05),
            of(Tr::tr("Metal"), 7.8, 0.35, 0.1), of(Tr::tr("Rubber"), 1.1, 0.9, 0.8),
            of(Tr::tr("Glass"), 2.5, 0.25, 0.2), of(Tr::tr("Ice"), 0.9, 0.02, 0.05)};
}

QList<PropertyEditor::Suggestion> physicsSuggestions(const Document::State & /*state*/)
{
    const QString byEngine = Tr::tr("Default");
    return {{"density", byEngine}, {"friction", byEngine}, {"restitution", byEngine}};
}

} // namespace

MaterialPanel::MaterialPanel(Document &document)
    : m_document(document),
      m_properties(new PropertyEditor(document, PropertyEditor::Subject::PickedFrames, physicsSuggestions)),
      m_material(newChoice("material",
                           tr("Choose a material to set the density, friction and restitution (bounce)"))),
      m_bodyType(newChoice("bodyType", tr("How the body moves, in the drop test and in every export"))),
      m_sensor(new QCheckBox(tr("Sensor"))), m_oneWay(new QCheckBox(tr("One-way platform"))),
      m_category(new CollisionLayers("category", tr("Collision layer"))),
      m_mask(new CollisionLayers("mask", tr("Collides with"))),
      m_mass(new PlainLabel(PlainLabel::Overflow::Wrap))
{
    m_material->addItem(tr("Material…"));
    for (const Material &material : readyMaterials())
        m_material->addItem(material.name);
    const QList<std::pair<QString, QString>> types{
        {tr("Static"), tr("Never moves, like the ground")},
        {tr("Dynamic"), tr("Falls, rolls and bounces")},
        {tr("Kinematic"), tr("Moved by your game's code, not by gravity")},
        {tr("Sensor"), tr("Detects overlaps, but does not block movement")}};
    for (const auto &[name, help] : types) {
        m_bodyType->addItem(name);
        m_bodyType->setItemData(m_bodyType->count() - 1, help, Qt::ToolTipRole);
    }
    m_sensor->setToolTip(tr("Detects overlaps, but does not block movement"));
    m_mass->setObjectName("mass");

    auto *controls = new QWidget;
    auto *row = new QHBoxLayout(controls);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_material, 1);
    row->addWidget(m_bodyType, 1);
    row->addWidget(m_sensor);
    m_sensor->setObjectName("is-sensor");
    m_sensor->setFocusPolicy(Qt::TabFocus);
    connect(m_sensor, &QCheckBox::clicked, this, [this](bool isSet) {
        m_document.edit(tr("Set Property"), edits::setProperty(m_properties->scope(), "sensor", isSet));
        follow();
    });
    connect(m_bodyType, &QComboBox::activated, this,
            [this](int index) { chooseBodyType(static_cast<BodyType>(index)); });
    m_properties->addControls(controls);
    m_properties->addControls(newCollisionControls());
    m_properties->setLeftOut({"static", "kinematic", "sensor", "category", "mask", "one_way"});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_properties);
    m_mass->reserveLines(1);
    layout->addWidget(m_mass);

    connect(m_material, &QComboBox::activated, this, &MaterialPanel::chooseMaterial);
    connect(m_properties, &PropertyEditor::scopeChanged, this, &MaterialPanel::follow);
    document.follow(Part::Selection | Part::Sprites | Part::Playheads | Part::Art | Part::Work | Part::Kinds
                        | Part::Exports | Part::View,
                    this, &MaterialPanel::follow);
}

QWidget *MaterialPanel::newCollisionControls()
{
    auto *controls = new QWidget;
    auto *form = new QFormLayout(controls);
    form->setContentsMargins(0, 0, 0, 0);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto set = [this](const QString &name, const PropertyValue &value) {
        m_document.edit(tr("Set Property"), edits::setProperty(m_properties->scope(), name, value));
        follow();
    };
    for (CollisionLayers *layers : {m_category, m_mask}) {
        form->addRow(layers->accessibleName(), layers);
        connect(layers, &CollisionLayers::chosen, this,
                [set, layers](qint64 bits) { set(layers->objectName(), static_cast<double>(bits)); });
        connect(layers, &CollisionLayers::newLayerRequested, this, &MaterialPanel::newLayerRequested);
    }
    m_oneWay->setObjectName("one-way");
    m_oneWay->setFocusPolicy(Qt::TabFocus);
    m_oneWay->setToolTip(tr("Bodies land on this platform from above, but pass through it from below"));
    connect(m_oneWay, &QCheckBox::clicked, this, [set](bool isSet) { set("one_way", isSet); });
    form->addRow(m_oneWay);
    return controls;
}

void MaterialPanel::chooseMaterial(int index)
{
    const Material material = readyMaterials().value(index - 1);
    m_document.edit(tr("Set Material"), [&](Document::State &state) {
        for (const auto &[name, value] : material.properties.asKeyValueRange())
            edits::setProperty(m_properties->scope(), name, value)(state);
    });
    follow();
}

void MaterialPanel::chooseBodyType(BodyType type)
{
    m_document.edit(tr("Set Body Type"), [&](Document::State &state) {
        const PropertyMap inherited = edits::propertiesAt(state, m_properties->scope()).inherited;
        // Sets a boolean property. To turn it off, the property is normally just removed. An explicit false
        // is stored only if `isNeeded` is set, or if a value inherited from a wider scope must be overridden.
        const auto set = [&](const QString &name, bool isOn, bool isNeeded) {
            const bool isWritten = isOn || isNeeded || inherited.contains(name);
            edits::setProperty(m_properties->scope(), name,
                               isWritten ? std::optional<PropertyValue>(isOn) : std::nullopt)(state);
        };
        set("static", type == BodyType::Static, type == BodyType::Dynamic);
        set("kinematic", type == BodyType::Kinematic, false);
        set("sensor", type == BodyType::Sensor, false);
    });
    follow();
}

void MaterialPanel::follow()
{
    const Document::State &state = m_document.state();
    const Sprite *sprite = state.currentSprite();
    if (!sprite || !state.view.rules.showsMass)
        return;
    const edits::ScopedProperties found = edits::propertiesAt(state, m_properties->scope());
    const PropertyMap shown = overlaid(found.inherited, found.own);
    const QList<Material> materials = readyMaterials();
    const auto material = std::ranges::find_if(
        materials, [&](const Material &one) { return overlaid(shown, one.properties) == shown; });
    m_material->setCurrentIndex(
        material == materials.end() ? 0 : static_cast<int>(material - materials.begin()) + 1);
    // When editing a single hitbox, show the sensor tick box. For wider scopes, show the body type instead,
    // because that applies to the whole body.
    m_sensor->setVisible(m_properties->scope() == PropertyScope::Key);
    m_bodyType->setVisible(m_properties->scope() != PropertyScope::Key);
    m_sensor->setChecked(isSensor({.kind = state.kind, .properties = shown}, state.project.kinds));

    m_oneWay->setChecked(isOneWay({.properties = shown}));
    CollisionFilter usual = filterOfKind(state.kind, state.project.kinds);
    usual.mask |= state.project.assetOf(*sprite).type() == AssetType::Level ? groundMask : 0;
    const CollisionFilter filter = Physics::of(shown).over(usual);
    m_category->showLayers(filter.category, state.project.kinds);
    m_mask->showLayers(filter.mask, state.project.kinds);

    Frame frame = state.frameOf(*sprite);
    frame.usualBody = usualBodyType(state.project.assetOf(*sprite));
    m_bodyType->setCurrentIndex(static_cast<int>(bodyTypeOf(frame, state.project.kinds)));
    const Mass mass = massOf(frame, state.project.kinds);
    const Vec2 center = mass.center - frame.pivot();
    m_mass->setText(mass.amount > 0
                        ? tr("Mass: %1 kg. Centre of mass: %2 from the pivot")
                              .arg(numberText(mass.amount / std::pow(state.pixelsPerMeter(), 2)),
                                   pointText(std::round(center.x * 10) / 10, std::round(center.y * 10) / 10))
                    : state.frameOf(*sprite).hitboxes.isEmpty() ? tr("No collision shape yet")
                                                                : tr("No mass, because no hitbox is solid"));
}

} // namespace hitlab
