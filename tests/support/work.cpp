#include "tests/support/work.h"

#include "core/base/overloaded.h"
#include "core/model/review.h"
#include "tests/support/sprites.h"

#include <QDebug>

namespace hitlab::test {
namespace {

template <typename... Values>
QString line(const Values &...values)
{
    QString text;
    QDebug stream(&text);
    stream << qSetRealNumberPrecision(12);
    ((stream << values), ...);
    return text;
}

QString textOf(const std::optional<Vec2> &point)
{
    return point ? line(point->x + 0.0, point->y + 0.0) : "none";
}

QString textOf(const PropertyMap &properties)
{
    QString text;
    for (const auto &[name, value] : properties.asKeyValueRange())
        text += name + line(value.index())
                + std::visit(Overloaded{[](Vec2 pair) { return textOf(pair); },
                                        [](const auto &other) { return line(other); }},
                             value);
    return text;
}

QString textOf(const Shape &shape)
{
    QString text = line(shape.index());
    const Polygon polygon = asPolygon(shape, 8);
    for (size_t i = 0; i < polygon.ringCount(); ++i) {
        // A box is saved by its width, which rounds.
        for (const Vec2 point : polygon.ring(i))
            text += textOf((point * 1e6 + Vec2{0.123, 0.123}).rounded());
        text += u';';
    }
    return text;
}

QString textOf(const Pose &pose)
{
    return textOf(pose.position) + line(pose.angle + 0.0, pose.flipH, pose.flipV) + textOf(pose.scale)
           + textOf(pose.pivot);
}

QString textOf(const RunSet &pixels)
{
    QString text;
    for (const auto &[y, runs] : pixels.rows().asKeyValueRange()) {
        for (const Run run : runs)
            text += line(y, run.begin, run.end);
    }
    return text;
}

QString textOf(const FrameMemory &memory)
{
    return line(memory.name, memory.size, memory.fingerprint.hash, memory.fingerprint.box.toQt(),
                qHash(memory.sketch()));
}

QString frameName(const Asset &asset, FrameId id)
{
    if (const std::optional<int> index = asset.art->indexOf(id))
        return asset.art->frames[*index].name;
    return "lost " + textOf(asset.work.lostFrames.value(id).before);
}

QString textOf(const QList<Key> &unsorted, const TrackList &tracks)
{
    // Hitboxes have an order and so have points, but nothing depends on how the two interleave.
    QList<Key> keys = unsorted;
    std::stable_partition(keys.begin(), keys.end(), [](const Key &key) { return key.shape() != nullptr; });
    QString text;
    for (const Key &key : std::as_const(keys)) {
        const Track &track = *tracks.find(key.track);
        text += line(track.name, track.kind, static_cast<int>(key.origin)) + textOf(key.properties)
                + (key.shape() ? textOf(*key.shape()) : textOf(std::get<Vec2>(key.place)));
        if (key.fit)
            text += line("fit", static_cast<int>(key.fit->options.shape), key.fit->unionOf.value_or("each"));
    }
    return text;
}

QString textOf(const FrameWork &own, const TrackList &tracks)
{
    QString text = line(own.isCleared) + textOf(own.pivot) + textOf(own.properties)
                   + textOf(own.maskEdits.added()) + u'/' + textOf(own.maskEdits.erased())
                   + textOf(own.keys, tracks);
    for (const ReplacedHitbox &replaced : own.replaced)
        text += line("replaced", replaced.hitbox.name, replaced.hitbox.kind);
    for (const auto &[id, step] : own.steps.asKeyValueRange()) {
        QStringList off;
        for (const TrackId track : step.switchedOff)
            off += tracks.find(track)->name;
        off.sort();
        text += line("step", id.animation, id.repeat, off) + textOf(step.keys, tracks);
    }
    return text;
}

QStringList describeWork(const Asset &asset)
{
    const Work &work = asset.work;
    QStringList lines;
    for (const Track &track : work.tracks.all()) {
        lines += line("track", track.name, track.kind) + textOf(track.properties);
        for (const auto &[animation, properties] : track.animationProperties.asKeyValueRange())
            lines.last() += animation + textOf(properties);
    }
    work.frames.forEach(
        [&](FrameId id, const FrameWork &own) { lines += frameName(asset, id) + textOf(own, work.tracks); });
    for (const auto &[id, guess] : work.guesses.asKeyValueRange())
        lines += line("guess", guess.offset) + frameName(asset, id) + textOf(guess.before);
    for (const ReviewItem &item : reviewItems(asset)) {
        if (item.cause == ReviewItem::Cause::Lost || item.cause == ReviewItem::Cause::New)
            lines +=
                line("review", static_cast<int>(item.cause), item.isAccepted) + frameName(asset, item.frame);
    }
    // Frames are in the order of their ids.
    lines.sort();
    lines += "pivot " + textOf(work.pivot) + textOf(work.properties);
    lines += line("animations", work.hiddenAnimations, work.animationOrder);
    lines += line("facing", work.facing ? static_cast<int>(*work.facing) : -1, "own outlines",
                  work.hasOwnOutlines);
    for (const auto &[layer, use] : work.layerUses.asKeyValueRange())
        lines += line("layer", layer, static_cast<int>(use));
    for (const auto &[animation, pivot] : work.animationPivots.asKeyValueRange())
        lines += line("pivot of", animation) + textOf(pivot);
    for (const OwnAnimation &animation : work.animations) {
        lines += line("animation", animation.name, static_cast<int>(animation.direction), animation.loops,
                      animation.passes, animation.source);
        for (const OwnStep &step : animation.steps)
            lines += frameName(asset, step.frame)
                     + line(step.duration, step.placement.flipH, step.placement.flipV)
                     + textOf(step.placement.offset);
    }
    return lines;
}

QStringList describeCheck(const Check &check)
{
    QStringList lines{line("check", check.name, check.options)};
    for (const CheckedSprite &checked : check.sprites) {
        const FrameDigest digest = checked.digest.value_or(FrameDigest{});
        lines += line(checked.sprite, checked.asset, checked.frame, checked.step.animation,
                      checked.step.repeat, digest.size, digest.solid, digest.pixels, digest.hitboxes)
                 + textOf(checked.pose);
    }
    const auto claimLine = Overloaded{
        [](const VerdictClaim &own) { return line(own.method, own.hits, own.hitbox, own.sprite); },
        [](const MoveClaim &own) { return line(own.animation, own.ticksPerSecond, own.figures); },
        [](const CoverageClaim &own) { return line(own.sprite, own.kind, own.percent); },
        [](const FairnessClaim &own) { return line(own.method, own.isAboutFalseHits, own.pixels); }};
    for (const Claim &claim : check.claims)
        lines += std::visit(claimLine, claim);
    return lines;
}

} // namespace

Asset assetOf(const QString &name, QList<Frame> frames)
{
    Asset asset{.name = name};
    QList<QList<Hitbox>> hitboxes;
    for (Frame &frame : frames)
        hitboxes.append(std::exchange(frame.hitboxes, {}));
    asset.setArt(shareArt({.frames = frames}));
    for (int frame = 0; frame < asset.frameCount(); ++frame)
        setHitboxes(asset, frame, hitboxes[frame]);
    return asset;
}

QStringList describe(const Scene &scene)
{
    const Project &project = scene.project;
    QStringList lines{line("options", project.options, project.ticksPerSecond)};
    for (const HitboxKind &kind : project.kinds.kinds())
        lines += line("kind", kind.name, kind.color, kind.meets, static_cast<int>(kind.role), kind.followsArt)
                 + textOf(kind.properties);
    for (const Asset &asset : project.assets) {
        const ImportSettings &settings = asset.recipe.settings;
        const auto *sliced = std::get_if<GridSlicing>(&settings.slicing);
        const GridSlicing grid = sliced ? *sliced : GridSlicing{};
        const ColorKey key = settings.colorKey.value_or(ColorKey{});
        lines +=
            line("asset", asset.name, asset.recipe.sources, rowsOf(asset.recipe.pasted), settings.threshold,
                 settings.layers.only, settings.layers.without, settings.layers.givesHitboxes,
                 static_cast<int>(settings.openAs), settings.tileset, key.color, key.tolerance,
                 settings.slicing.index(), grid.cell, grid.margin, grid.spacing);
        lines += describeWork(asset);
    }
    for (const Sprite &sprite : project.sprites) {
        const Asset &asset = project.assetOf(sprite);
        lines += line("sprite", sprite.name, asset.name, asset.art->frames[scene.frameIndexOf(sprite)].name,
                      scene.playheads.value(sprite.id).animation,
                      project.isOpponent(sprite) ? project.findSprite(sprite.opponentOf)->name : QString())
                 + textOf(sprite.pose);
    }
    for (const ExportTarget &target : project.exports) {
        lines += line("export", target.format, target.folder, target.options);
        for (const AssetId id : target.assets)
            lines += project.findAsset(id)->name;
    }
    for (const Check &check : project.checks)
        lines += describeCheck(check);
    return lines;
}

QStringList describeFrames(const Asset &asset, const KindTable &kinds)
{
    QStringList lines;
    for (const Frame &frame : FlatAsset::of(asset, kinds).frames) {
        lines += frame.name + textOf(frame.pivot())
                 + rowsOf(frame.art.silhouette(asset.recipe.settings.threshold)->mask()).join(u'/');
        for (const Hitbox &hitbox : frame.hitboxes)
            lines += line(hitbox.name, hitbox.kind) + textOf(hitbox.shape) + textOf(hitbox.properties);
        for (const NamedPoint &point : frame.points)
            lines += point.name + textOf(point.position) + textOf(point.properties);
    }
    return lines;
}

} // namespace hitlab::test
