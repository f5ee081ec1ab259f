#include "core/edits/animation_edits.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace hitlab {

namespace {

QString freeAnimationName(const Asset &asset, const QString &wanted, const QString &owner = {})
{
    UniqueNames names;
    for (const Animation &animation : asset.playableAnimations()) {
        if (animation.name != owner)
            names.claim(animation.name);
    }
    // One whose frames are all lost is not playable, and keeps its name.
    for (const OwnAnimation &animation : asset.work.animations) {
        if (animation.name != owner && asset.animation(animation.name).name.isEmpty())
            names.claim(animation.name);
    }
    return names.claim(wanted);
}

void takeFrames(OwnAnimation &own, const Asset &asset, const Animation &animation)
{
    own.frames.clear();
    for (const int frame : animation.frames)
        own.frames.append(asset.frameId(frame));
    own.durations =
        animation.durations.count(0.0) == animation.durations.size() ? QList<double>() : animation.durations;
}

void retargetPlayheads(Scene &scene, AssetId id, const QString &from, const QString &to)
{
    for (const Sprite &sprite : std::as_const(scene.project.sprites)) {
        if (sprite.asset == id && scene.playheads.value(sprite.id).animation == from)
            scene.playheads[sprite.id].animation = to;
    }
}

/// Where the new frame goes in the animation, if anywhere.
std::optional<qsizetype> entryForNewFrame(const Asset &asset, const OwnAnimation &own, int frame,
                                          const std::function<bool(int)> &isNew)
{
    const auto placeOf = [&](int other) {
        return other >= 0 && other < asset.frameCount() ? own.frames.indexOf(asset.frameId(other)) : -1;
    };
    int next = frame + 1;
    while (next < asset.frameCount() && isNew(next))
        ++next;
    const qsizetype before = placeOf(frame - 1);
    const qsizetype after = placeOf(next);
    if (before < 0 && after < 0)
        return std::nullopt;
    // What lies between the neighbours may be the frame that the new one has replaced.
    const auto isLost = [&](FrameId id) { return !asset.art->indexOf(id); };
    if (before >= 0 && after > before
        && std::ranges::all_of(own.frames.mid(before + 1, after - before - 1), isLost))
        return before + 1;

    for (const Animation &group : asset.art->playableAnimations()) {
        const auto isMember = [&](int other) { return isNew(other) || placeOf(other) >= 0; };
        if (!group.frames.contains(frame) || !std::ranges::all_of(group.frames, isMember))
            continue;
        if (before >= 0 && group.frames.contains(frame - 1))
            return before + 1;
        if (after >= 0 && group.frames.contains(next))
            return after;
    }
    return std::nullopt;
}

} // namespace

OwnAnimation &ownAnimation(Asset &asset, const QString &name)
{
    QList<OwnAnimation> &all = asset.work.animations;
    if (const auto known = std::ranges::find(all, name, &OwnAnimation::name); known != all.end())
        return *known;
    const Animation animation = asset.animation(name);
    OwnAnimation own{
        .name = name, .direction = animation.direction, .loops = animation.loops, .source = name};
    takeFrames(own, asset, animation);
    return all.emplace_back(own);
}

QString addAnimation(Asset &asset, const QString &name, const QList<int> &frames)
{
    OwnAnimation own{freeAnimationName(asset, name)};
    takeFrames(own, asset, {{}, frames});
    asset.work.animations.append(own);
    return own.name;
}

QString renameAnimation(Scene &scene, AssetId id, const QString &name, const QString &wanted)
{
    Asset &asset = scene.project.editAsset(id);
    QString fresh = freeAnimationName(asset, wanted, name);
    if (fresh == name)
        return fresh;
    Work &work = asset.work;
    ownAnimation(asset, name).name = fresh;
    std::ranges::replace(work.animationOrder, name, fresh);
    if (work.animationPivots.contains(name))
        work.animationPivots[fresh] = work.animationPivots.take(name);
    retargetPlayheads(scene, id, name, fresh);
    for (Check &check : scene.project.checks) {
        for (Claim &claim : check.claims) {
            auto *move = std::get_if<MoveClaim>(&claim);
            if (move && move->animation == name && check.sprites.first().asset == asset.name)
                move->animation = fresh;
        }
    }
    return fresh;
}

void removeAnimation(Scene &scene, AssetId id, const QString &name)
{
    Asset &asset = scene.project.editAsset(id);
    Work &work = asset.work;
    // Its frames keep the pivot that they have from it.
    for (const int frame : work.animationPivots.contains(name) ? asset.animation(name).frames : QList<int>())
        work.editFrame(asset.frameId(frame),
                       [pivot = asset.pivot(frame)](FrameWork &own) { own.pivot = pivot; });
    work.animationPivots.remove(name);

    const QList<Animation> shown = asset.playableAnimations();
    work.animations.removeIf([&](const OwnAnimation &own) { return own.name == name; });
    work.animationOrder.removeAll(name);
    // So does the art's animation that it stood for.
    for (const Animation &animation : asset.playableAnimations()) {
        if (animation.name == name || std::ranges::count(shown, animation.name, &Animation::name) == 0)
            work.hiddenAnimations.append(animation.name);
    }
    retargetPlayheads(scene, id, name, {});
}

void restoreArtAnimations(Scene &scene, AssetId id)
{
    for (const OwnAnimation &own : QList(scene.project.findAsset(id)->work.animations)) {
        if (!own.source.isEmpty())
            removeAnimation(scene, id, own.name);
    }
    scene.project.editAsset(id).work.hiddenAnimations.clear();
}

bool hasChangedArtAnimations(const Asset &asset)
{
    return !asset.work.hiddenAnimations.isEmpty()
           || !std::ranges::all_of(asset.work.animations, &QString::isEmpty, &OwnAnimation::source);
}

void setAnimationFrames(Asset &asset, const QString &name, const QList<int> &frames)
{
    Animation old = asset.animation(name);
    Animation fresh{name, frames};
    for (const int frame : old.durations.isEmpty() ? QList<int>() : frames) {
        const qsizetype entry = old.frames.indexOf(frame);
        fresh.durations.append(
            entry >= 0 ? old.durations[entry]
                       : fresh.durations.value(fresh.durations.size() - 1, old.durations.first()));
        if (old.frames.count(frame) > 1)
            old.frames[entry] = -1;
    }
    takeFrames(ownAnimation(asset, name), asset, fresh);
}

void rearrangeAnimation(Asset &asset, const QString &name, const QList<int> &entries)
{
    const Animation old = asset.animation(name);
    Animation fresh;
    for (const int entry : entries) {
        fresh.frames.append(old.frames[entry]);
        fresh.durations.append(old.durations.value(entry));
    }
    takeFrames(ownAnimation(asset, name), asset, fresh);
}

void setDurations(Asset &asset, const QString &name, const QList<int> &entries, double milliseconds)
{
    OwnAnimation &own = ownAnimation(asset, name);
    own.durations.resize(own.frames.size());
    int entry = 0;
    for (qsizetype place = 0; place < own.frames.size(); ++place) {
        if (asset.art->indexOf(own.frames[place]) && entries.contains(entry++))
            own.durations[place] =
                milliseconds > 0 ? std::clamp(milliseconds, 1.0, limits::frameDuration) : 0;
    }
}

void adoptNewFrames(Asset &asset, const std::function<bool(int frame)> &isNew)
{
    for (int frame = 0; frame < asset.frameCount() && !asset.work.animations.isEmpty(); ++frame) {
        if (!isNew(frame) || asset.art->frames[frame].art.fingerprint().box.isEmpty())
            continue;
        for (OwnAnimation &own : asset.work.animations) {
            if (const std::optional<qsizetype> entry = entryForNewFrame(asset, own, frame, isNew)) {
                // A duration that the artist gave is kept; otherwise the frame lasts as long as its
                // neighbour.
                const double neighbours = own.durations.value(std::max<qsizetype>(*entry - 1, 0));
                own.insertFrame(*entry, asset.frameId(frame),
                                asset.art->frames[frame].duration > 0 ? 0 : neighbours);
            }
        }
    }
}

QString frameListText(const QList<int> &frames)
{
    QStringList parts;
    for (qsizetype first = 0; first < frames.size();) {
        const int step = frames.value(first + 1, -2) == frames[first] - 1 ? -1 : 1;
        qsizetype last = first;
        while (frames.value(last + 1, -2) == frames[last] + step)
            ++last;
        parts += last == first ? QString::number(frames[first])
                               : QStringLiteral("%1-%2").arg(frames[first]).arg(frames[last]);
        first = last + 1;
    }
    return parts.join(u", ");
}

Result<QList<int>> parseFrameList(const QString &text, int frameCount)
{
    static const QRegularExpression separator(R"([\s,;]+)");
    static const QRegularExpression dash(R"(\s*[-–]\s*)");
    static const QRegularExpression range(R"(\A([0-9]{1,9})(?:-([0-9]{1,9}))?\z)");
    QList<int> frames;
    for (const QString &part : QString(text).replace(dash, "-").split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = range.match(part);
        if (!match.hasMatch())
            return Error{Tr::tr("'%1' is not a frame or a range of frames, such as 4 or 0-3").arg(part)};
        const int first = match.captured(1).toInt();
        const int last = match.captured(2).isEmpty() ? first : match.captured(2).toInt();
        if (std::max(first, last) >= frameCount)
            return Error{Tr::tr("there is no frame %1; the last is %2")
                             .arg(std::max(first, last))
                             .arg(frameCount - 1)};
        for (int step = 0; step <= std::abs(last - first); ++step)
            frames.append(last < first ? first - step : first + step);
        if (const Status few = limits::checkFrameTotals(frames.size(), 0); !few)
            return few.error();
    }
    if (frames.isEmpty())
        return Error{Tr::tr("an animation needs at least one frame")};
    return frames;
}

} // namespace hitlab
