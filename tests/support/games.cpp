#include "tests/support/games.h"
#include "core/edits/track_edits.h"
#include "core/games/write_back.h"
#include "core/import/import.h"
#include "tests/support/byte_writer.h"
#include "tests/support/project_runs.h"
#include "tests/support/suite.h"
#include <QFileInfo>

namespace hitlab::test {

namespace {

/// Whether the corners of each lie on the outline of the other.
bool coverTheSame(const Shape &one, const Shape &other)
{
    constexpr double margin = 0.05;
    const Ring ring = asPolygon(one).outline;
    const Ring otherRing = asPolygon(other).outline;
    const double slack = margin + 0.001 * boundsOf(one).width();
    return std::ranges::all_of(ring, [&](Vec2 point) { return distanceToRing(point, otherRing) < slack; })
           && std::ranges::all_of(otherRing, [&](Vec2 point) { return distanceToRing(point, ring) < slack; });
}

int tickCount(const Asset &asset, const QString &name)
{
    double length = 0;
    for (const AnimationStep &step : asset.animation(name).steps)
        length += step.duration;
    return name.isEmpty() ? asset.frameCount() : std::clamp(qRound(length * 0.06), 1, 600);
}

Shape randomShape(Dice &dice, Vec2 center, int types)
{
    const Vec2 size{1.0 * dice.between(2, 6), 1.0 * dice.between(2, 6)};
    const std::array<Shape, 6> shapes{
        Box::between(center - size, center + size),
        Polygon{{center - size, center + Vec2{size.x, 0}, center + Vec2{0, size.y}}},
        Polygon{{center - size, center, center + Vec2{size.x, -size.y}, center + Vec2{0, size.y}}},
        Circle{center, size.x},
        Capsule{center - size, center + Vec2{size.x, dice.oneIn(2) ? size.y : -size.y}, 2},
        OrientedBox{center, size * 2, 1.0 * dice.between(5, 80)}};
    return shapes.at(dice.between(0, types - 1));
}

} // namespace

QString copyOfGame(const Scratch &scratch, const QString &name)
{
    QString folder = copyOfCase(scratch, "games/" + name);
    if (name == u"mugen")
        scratch.write("mugen/hero.sff", sffWith(0, sffPixels));
    else if (name == u"gamemaker")
        scratch.write("gamemaker/page.png", solidImage(16, 16));
    else
        scratch.write(name + "/sheet.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
    return folder;
}

QByteArray sffWith(int format, const QByteArray &data, int depth)
{
    const QByteArray stored = format == 0 ? data : ByteWriter().little(4, {sffPixels.size()}).raw(data);
    return ByteWriter()
        .raw("ElecbyteSpr")
        .bytes({0, 0, 1, 0, 2})
        .zeros(20)
        .little(4, {68, 1, 96, 1, 112, 12 + stored.size(), 0, 0})
        .little(2, {0, 0, 6, 2, 3, 2, 0})
        .bytes({format, depth})
        .little(4, {12, stored.size()})
        .little(2, {0, 0})
        .little(2, {1, 1, 3, 0})
        .little(4, {0, 12})
        .bytes({9, 9, 9, 0, 255, 0, 0, 0, 0, 0, 255, 0})
        .raw(stored);
}

Scene projectOf(const QString &path)
{
    Scene scene;
    if (const Result<Imported> imported = importAsset(path))
        scene.project.addAsset(imported->asset);
    return scene;
}

QList<Hitbox> hitboxesAtTick(const Asset &asset, const QString &animation, int tick)
{
    StepRef shown = animation.isEmpty() ? tick : 0;
    const Animation played = asset.animation(animation);
    double start = 0;
    for (qsizetype entry = 0;
         !animation.isEmpty() && entry < played.steps.size() && start <= tick / 0.06 + 0.05; ++entry) {
        shown = played.stepRefs().at(entry);
        start += played.steps[entry].duration;
    }
    return asset.posed({}, shown, {}, {}).worldHitboxes();
}

QString firstDifference(const Asset &one, const Asset &other)
{
    QStringList names;
    for (const Animation &animation : one.art->animations)
        names += animation.name;
    const auto areAlike = [](const Hitbox &a, const Hitbox &b) {
        return a.kind == b.kind && coverTheSame(a.shape, b.shape);
    };
    for (const QString &name : names.isEmpty() || !one.hasStepWork() ? QStringList{QString()} : names) {
        for (int tick = 0; tick < tickCount(one, name); ++tick) {

            QList<Hitbox> left = hitboxesAtTick(other, name, tick);
            for (const Hitbox &wanted : hitboxesAtTick(one, name, tick)) {
                const auto found = std::ranges::find_if(
                    left, [&](const Hitbox &hitbox) { return areAlike(wanted, hitbox); });
                if (found == left.end())
                    return QStringLiteral("%1, tick %2: '%3' is missing")
                        .arg(name)
                        .arg(tick)
                        .arg(wanted.name);
                left.erase(found);
            }
            if (!left.isEmpty())
                return QStringLiteral("%1, tick %2: '%3' is extra")
                    .arg(name)
                    .arg(tick)
                    .arg(left.first().name);
        }
    }
    return {};
}

void editAtRandom(Asset &asset, Dice &dice)
{
    const QString suffix = QFileInfo(asset.recipe.sources.first()).suffix().toLower();
    const bool isScene = suffix == u"tscn";
    const bool isMugen = suffix == u"def";
    const bool isTiles = asset.type() == AssetType::Tileset;
    const QList<StepRef> steps = stepsInFile(asset);
    const StepRef &step = steps[dice.between(0, static_cast<int>(steps.size()) - 1)];
    const Frame frame = asset.frame(step);
    const Vec2 place = Vec2::of((frame.pivot() + Vec2{dice.real(-6, 6), dice.real(-6, 6)}).pixel());
    const Shape fresh = randomShape(dice, place, isScene ? 6 : isTiles ? 3 : 1);
    const QStringList kinds = isScene   ? QStringList{"hit", "hurt", "body"}
                              : isMugen ? QStringList{"hit", "hurt"}
                                        : QStringList{"body"};
    const int change = suffix == u"yy" ? 2 : dice.between(0, 4);
    if (change == 0 || frame.hitboxes.isEmpty()) {
        addHitbox(asset, step, kinds[dice.between(0, static_cast<int>(kinds.size()) - 1)], fresh);
        return;
    }
    const Hitbox &hitbox = frame.hitboxes[dice.between(0, static_cast<int>(frame.hitboxes.size()) - 1)];
    const auto track = std::ranges::find_if(asset.work.tracks.all(), [&](const Track &one) {
        return one.name == hitbox.name && one.kind == hitbox.kind && findKey(asset, step, one.id);
    });
    const TrackId id = track->id;
    const Shape own = *findKey(asset, step, id).value_or(Key()).shape();
    if (change == 1) {
        dropKey(asset, step, id);
        return;
    }
    OrientedBox placement = placementOf(own);
    placement.size = placement.size + Vec2{2, 2};
    const Shape changed = change == 2   ? fresh
                          : change == 3 ? placedIn(own, placement)
                                        : movedBy(own, {1.0 * dice.between(1, 5), -2});
    // Half of the edits are copied to all steps that have the hitbox.
    for (const StepRef &each : dice.oneIn(2) && !isTiles ? steps : QList{step}) {
        if (findKey(asset, each, id))
            putKey(asset, each,
                   {id, movedBy(changed,
                                Vec2::of((asset.art->frames[each.frame].pivot() - frame.pivot()).pixel()))});
    }
}

QString writeToGame(const Scene &scene)
{
    const WriteBack plan = planWriteBack(scene);
    return plan.refusals.isEmpty() ? errorOf(commitWriteBack(plan.files)) : plan.refusals.join(u'\n');
}

} // namespace hitlab::test
