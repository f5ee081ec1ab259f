#include "core/formats/godot/godot_body.h"
#include "core/export/writing.h"
#include "core/formats/godot/godot_resources.h"

namespace hitlab::exporters {

namespace {

/// Mass is computed at 32 pixels per metre, the editor's default scale.
constexpr double squarePixelsPerMeter = 32 * 32;

bool hasMaterial(const ExportJob &job)
{
    return anyHitbox(job, [](const EngineHitbox &one) {
        return !one.isSensor && (one.physics.friction || one.physics.restitution);
    });
}

/// Returns the body's mass properties. They are written out because Godot 4 would otherwise compute the
/// centre of mass from the origins of the shape nodes, not from the shapes.
GodotText::Properties massProperties(const Frame &frame, const KindTable &kinds, const GodotText &text)
{
    constexpr double leastMass = 0.001;
    const Mass mass = massOf(frame, kinds);
    const double amount = std::max(leastMass, mass.amount / squarePixelsPerMeter);
    if (!text.isFour())
        return {{"mass", GodotText::real(amount)}};
    constexpr auto custom = "1";
    return {{"mass", GodotText::real(amount)},
            {"center_of_mass_mode", custom},
            {"center_of_mass", GodotText::vector(mass.center - frame.pivot())},
            {"inertia", GodotText::real(mass.amount > 0 ? mass.inertia * amount / mass.amount : 0)}};
}

QStringList rootWarnings(const ExportJob &job, GodotRoot kind)
{
    QStringList warnings;
    if (kind != GodotRoot::Area && job.asset.hasHitboxes()
        && !anyHitbox(job, [](const EngineHitbox &one) { return !one.isSensor; }))
        warnings += Tr::tr("it has no solid hitbox, so its root has no shape: it falls through floors and "
                           "nothing is stopped by it. Draw one of the type '%1'")
                        .arg(job.kinds.solidKind());
    if (hasMaterial(job) && (kind == GodotRoot::Character || kind == GodotRoot::Area))
        warnings += Tr::tr("in Godot only a static or a dynamic body has friction and bounce");
    const auto typeOf = [&](const Frame &frame) { return bodyTypeOf(frame, job.kinds); };
    if (std::ranges::any_of(job.asset.frames, [&](const Frame &frame) {
            return !frame.hitboxes.isEmpty() && typeOf(frame) != typeOf(job.asset.frames.first());
        }))
        warnings += Tr::tr(
            "its frames differ in their body type, but the scene is one body of the first frame's type");
    const auto filterOf = [](const Physics &own) {
        return Physics{.category = own.category, .mask = own.mask};
    };
    const auto allOf = [](const Physics &own) {
        return Physics{.friction = own.friction,
                       .restitution = own.restitution,
                       .category = own.category,
                       .mask = own.mask};
    };
    return warnings
           + mixedBodyWarnings(
               job, job.asset.type == AssetType::Level && kind == GodotRoot::Static ? +filterOf : +allOf);
}

} // namespace

ExportOption rootOption()
{
    return {.flag = "root",
            .key = "root",
            .label = Tr::tr("Root node"),
            .help = Tr::tr("The scene's root node; auto chooses it from the body type"),
            .maximum = static_cast<double>(GodotRoot::Area),
            .choiceIds = {"auto", "static", "character", "rigid", "area"},
            .choiceLabels = {Tr::tr("From the body type"), Tr::tr("StaticBody2D: a wall or a floor"),
                             Tr::tr("CharacterBody2D: moved by your script"),
                             Tr::tr("RigidBody2D: falls and rolls"),
                             Tr::tr("Area2D: only reports overlaps")}};
}

GodotRoot rootKindOf(const ExportJob &job)
{
    if (const auto chosen = static_cast<GodotRoot>(static_cast<int>(job.options.value(rootOption().key)));
        chosen != GodotRoot::Auto)
        return chosen;
    constexpr std::array byBodyType{GodotRoot::Static, GodotRoot::Rigid, GodotRoot::Character,
                                    GodotRoot::Area};
    return byBodyType.at(static_cast<size_t>(bodyTypeOf(job.asset.frames.first(), job.kinds)));
}

CollisionFilter solidFilterOf(const ExportJob &job)
{
    const bool isArea = rootKindOf(job) == GodotRoot::Area;
    std::optional<CollisionFilter> all;
    for (const EngineFrame &frame : job.shapes) {
        for (const EngineHitbox &one : frame.hitboxes) {
            const CollisionFilter sofar = all.value_or(CollisionFilter());
            if (!one.isSensor || (isArea && job.kinds[one.hitbox.kind].role == Role::Solid))
                all = CollisionFilter{sofar.category | one.filter.category, sofar.mask | one.filter.mask};
        }
    }
    return all.value_or(filterOfKind(job.kinds.solidKind(), job.kinds));
}

FrameNode godotRootNode(const ExportJob &job, GodotText &text, QStringList &warnings)
{
    const GodotRoot kind = rootKindOf(job);
    const std::map<GodotRoot, QString> types{
        {GodotRoot::Static, "StaticBody2D"},
        {GodotRoot::Character, text.pick("KinematicBody2D", "CharacterBody2D")},
        {GodotRoot::Rigid, "RigidBody2D"},
        {GodotRoot::Area, "Area2D"}};
    FrameNode root{GodotText::plainName(job.baseName), types.at(kind)};
    const CollisionFilter shared = solidFilterOf(job);
    const bool takesMaterial = hasMaterial(job) && (kind == GodotRoot::Rigid || kind == GodotRoot::Static);
    QStringList names;
    std::map<int, PropertyMap> properties;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        const Physics body = Physics::ofBody(frame, job.kinds);
        names += GodotText::string(frame.name);
        properties[index] = frame.properties;
        GodotText::Properties &own = root.frames[index] = godotLayers(body.over(shared));
        if (takesMaterial)
            own.append({"physics_material_override", addGodotMaterial(text, body)});
        if (kind == GodotRoot::Rigid)
            own += massProperties(frame, job.kinds, text);
    }
    describeNode(root, text, {{"frame_names", text.array("String", names.join(u", "))}}, properties);
    warnings += rootWarnings(job, kind);
    return root;
}

ExportJob centredOnMass(ExportJob job)
{
    const Frame first = job.asset.frames.first();
    const Vec2 shift = massOf(first, job.kinds).center - first.pivot();
    for (Frame &frame : job.asset.frames)
        frame.givenPivot = frame.pivot() + shift;
    return job;
}

} // namespace hitlab::exporters
