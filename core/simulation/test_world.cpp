#include "core/simulation/test_world.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edits/frame_fitter.h"
#include "core/export/exporter.h"
#include "core/export/frame_shaper.h"
#include "core/fit/fit.h"
#include "core/level/hitbox_merger.h"
#include "core/level/outlines.h"

namespace hitlab {

namespace {

/// Returns the sprite's current frame with the hitboxes that an export would write, positioned relative to
/// the pivot.
Frame bodyFrameOf(const Scene &scene, const Sprite &sprite, const Progress &progress)
{
    const KindTable &kinds = scene.project.kinds;
    const Asset &asset = scene.project.assetOf(sprite);
    Frame frame = scene.frameOf(sprite);
    frame.usualBody = usualBodyType(asset);
    const auto wantsBody = [&] {
        return asset.type() == AssetType::Sprite && !asset.art->saysWhatCollides
               && leavesBodyToPicture({frame}, kinds)
               && leavesBodyToPicture(FlatAsset::of(asset, kinds).frames, kinds);
    };
    if (asset.type() != AssetType::Level && (frame.hitboxes.isEmpty() ? !asset.hasHitboxes() : wantsBody())) {
        const qsizetype given = frame.hitboxes.size();
        appendHitboxes(frame.hitboxes, kinds.solidKind(),
                       FrameFitter(asset, {FitShape::Auto}).fit(frame.art, progress));
        for (qsizetype index = given; index < frame.hitboxes.size(); ++index)
            frame.hitboxes[index].properties =
                overlaid(kinds[kinds.solidKind()].properties, frame.properties);
    }
    Pose upright = sprite.pose;
    upright.position = {};
    upright.angle = 0;
    const Affine toBody = upright.toWorld(frame.pivot());
    for (Hitbox &hitbox : frame.hitboxes)
        hitbox = mapped(hitbox, toBody);
    frame.givenPivot = Vec2{};
    return frame;
}

struct PlannedBody {
    QString name;
    TestBody body;
    Frame frame;
};

/// Removes the solid hitboxes from all static bodies in `planned`, and returns one ground body that holds
/// them instead. Hitboxes of the same kind and properties are merged into outlines.
PlannedBody mergedGround(std::vector<PlannedBody> &planned, const KindTable &kinds)
{
    HitboxMerger merger;
    for (PlannedBody &one : planned) {
        const Affine toWorld = Affine::rotation(one.body.angle).then(Affine::translation(one.body.position));
        one.frame.hitboxes.removeIf([&](const Hitbox &hitbox) {
            if (!one.body.isStatic || isSensor(hitbox, kinds))
                return false;
            merger.shapesLike(hitbox).push_back(mapped(hitbox.shape, toWorld));
            return true;
        });
    }
    return {Tr::tr("the ground"), {.isStatic = true}, {.givenPivot = Vec2{}, .hitboxes = merger.outlines()}};
}

bool blockEachOther(const EngineHitbox &one, const EngineHitbox &other)
{
    const CollisionFilter &a = one.filter;
    const CollisionFilter &b = other.filter;
    return !one.isSensor && !other.isSensor
           && (a.group != 0 && a.group == b.group ? a.group > 0
                                                  : (a.mask & b.category) != 0 && (b.mask & a.category) != 0);
}

/// Returns a warning for each body that would fall through all static bodies, because its collision filter
/// matches none of them.
QStringList unsupportedWarnings(const std::vector<TestBody> &bodies, const Project &project)
{
    std::vector<const EngineHitbox *> ground;
    for (const TestBody &body : bodies) {
        for (const EngineHitbox &one : body.hitboxes) {
            if (body.isStatic && !one.isSensor
                && std::ranges::count(ground, one.filter, &EngineHitbox::filter) == 0)
                ground.push_back(&one);
        }
    }
    QStringList names;
    for (const TestBody &body : bodies) {
        const auto isCarried = [&](const EngineHitbox &one) {
            return std::ranges::any_of(
                ground, [&](const EngineHitbox *other) { return blockEachOther(one, *other); });
        };
        if (!body.isStatic && !ground.empty() && std::ranges::none_of(body.hitboxes, isCarried))
            names += project.findSprite(body.sprite)->name;
    }
    if (names.isEmpty())
        return {};
    return {Tr::tr("Because of their collision layers or group, these pass through every static body: %1.")
                .arg(names.mid(0, 10).join(u", "))};
}

} // namespace

TestWorld prepareWorld(Scene scene, const WorldSettings &settings, const Progress &progress)
{
    mergeOutlines(scene.project, progress.silent());
    // When the scene shows a level, leave out tileset sprites. They are on the canvas only for editing.
    if (scene.project.showsLevel())
        scene.project.sprites.removeIf(
            [&](const Sprite &sprite) { return scene.project.assetOf(sprite).type() == AssetType::Tileset; });
    const Project &project = scene.project;
    std::vector<PlannedBody> planned(project.sprites.size());
    forEachInParallel(static_cast<int>(planned.size()), progress.stage(0, 0.5), [&](int index) {
        const Sprite &sprite = project.sprites[index];
        Frame frame = bodyFrameOf(scene, sprite, progress.silent());
        const bool isStatic =
            frame.hitboxes.isEmpty() || bodyTypeOf(frame, project.kinds) != BodyType::Dynamic;
        for (Hitbox &hitbox : frame.hitboxes) {
            hitbox.properties["static"] = isStatic;
            // Copy the frame's extra collision filter bits into each solid hitbox's "mask" property, so that
            // they survive when static sprites are merged into one ground body.
            if (frame.extraMask != 0 && !isSensor(hitbox, project.kinds))
                hitbox.properties =
                    overlaid({{"mask", static_cast<double>(frame.extraMask)}}, hitbox.properties);
        }
        planned[index] = {sprite.name, {sprite.id, sprite.pose.position, sprite.pose.angle, isStatic}, frame};
    });
    if (progress.isCancelled())
        return {};
    if (settings.mergesGround)
        planned.push_back(mergedGround(planned, project.kinds));

    std::vector<EngineFrame> shapes(planned.size());
    forEachInParallel(static_cast<int>(planned.size()), progress.stage(0.5, 1), [&](int index) {
        ShapeRules rules = box2dRules();
        if (planned[index].body.sprite == SpriteId{})
            rules.polygons = ShapeRules::Polygons::Chains;
        shapes[index] = shapesForEngine(planned[index].frame, project.kinds, rules, settings.pixelsPerMeter);
    });

    TestWorld world{.pixelsPerMeter = settings.pixelsPerMeter, .engine = settings.engine};
    for (size_t index = 0; index < planned.size(); ++index) {
        if (!shapes[index].refusals.isEmpty()) {
            world.warnings +=
                Tr::tr("%1 is left out: %2").arg(planned[index].name, shapes[index].refusals.first());
            continue;
        }
        world.bodies.push_back(planned[index].body);
        world.bodies.back().hitboxes = shapes[index].hitboxes;
    }
    for (const Asset &asset : project.assets) {
        if (const Status whole = checkOutlines(asset); !whole)
            world.warnings += whole.error().message;
    }
    world.warnings += unsupportedWarnings(world.bodies, project);
    std::optional<Box> all;
    for (const Sprite &sprite : project.sprites) {
        const Box own = scene.posed(sprite).boxWithHitboxes();
        all = all.value_or(own).united(own);
    }
    const Box taken = all.value_or(Box{});
    const double margin = std::ceil(std::max(taken.width(), taken.height()) / 5);
    world.room = {std::floor(taken.left) - margin, taken.top, std::ceil(taken.right) + margin,
                  std::ceil(taken.bottom) + margin};
    return world;
}

} // namespace hitlab
