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
    // Count every user-defined animation's name as taken. An animation whose frames have all been deleted
    // cannot be played, but it keeps its name.
    for (const OwnAnimation &animation : asset.work.animations) {
        if (animation.name != owner && asset.animation(animation.name).name.isEmpty())
            names.claim(animation.name);
    }
    return names.claim(wanted);
}

QList<OwnStep> ownStepsOf(const Asset &asset, const QList<AnimationStep> &steps)
{
    QList<OwnStep> own;
    for (const AnimationStep &step : steps)
        own.append({asset.frameId(step.frame), step.duration, step.placement});
    return own;
}

/// Gives the animation named by `fresh` the steps of `fresh`, and copies per-step keyframes to them from the
/// animation `old`. For each new step, `origins` holds the index of the step of `old` to copy from, or -1 for
/// none.
void takeSteps(Asset &asset, const Animation &fresh, const Animation &old, const QList<int> &origins)
{
    ownAnimation(asset, fresh.name).steps = ownStepsOf(asset, fresh.steps);
    const SharedMap<FrameId, FrameWork> before = asset.work.frames;
    const QList<StepRef> oldSteps = old.stepRefs();
    for (const StepRef &step : fresh.name == old.name ? oldSteps : QList<StepRef>())
        asset.work.editFrame(asset.frameId(step.frame), [&](FrameWork &work) { work.steps.remove(step.id); });
    for (qsizetype entry = 0; const StepRef &step : fresh.stepRefs()) {
        const FrameId frame = asset.frameId(step.frame);
        if (const StepWork moved = before.value(frame).steps.value(oldSteps.value(origins[entry++]).id);
            moved != StepWork())
            asset.work.editFrame(frame, [&](FrameWork &work) { work.steps[step.id] = moved; });
    }
}

QList<AnimationStep> stepsAt(const Animation &animation, const QList<int> &entries)
{
    QList<AnimationStep> steps;
    for (const int entry : entries)
        steps.append(animation.steps[entry]);
    return steps;
}

void retargetPlayheads(Scene &scene, AssetId id, const QString &from, const QString &to)
{
    for (const Sprite &sprite : std::as_const(scene.project.sprites)) {
        if (sprite.asset == id && scene.playheads.value(sprite.id).animation == from)
            scene.playheads[sprite.id].animation = to;
    }
}

/// Returns the index at which a frame that is new in the art should be inserted into the animation `own`.
/// Empty if it does not belong there.
std::optional<qsizetype> entryForNewFrame(const Asset &asset, const OwnAnimation &own, int frame,
                                          const std::function<bool(int)> &isNew)
{
    const auto placeOf = [&](int other) {
        return other >= 0 && other < asset.frameCount() ? own.entryOf(asset.frameId(other)) : -1;
    };
    int next = frame + 1;
    while (next < asset.frameCount() && isNew(next))
        ++next;
    const qsizetype before = placeOf(frame - 1);
    const qsizetype after = placeOf(next);
    if (before < 0 && after < 0)
        return std::nullopt;
    // Insert the new frame between the frames that come before and after it in the art, if the animation
    // plays those two in a row. Steps between them whose frames were deleted are ignored, because the new
    // frame may be their replacement.
    const auto isLost = [&](const OwnStep &step) { return !asset.art->indexOf(step.frame); };
    if (before >= 0 && after > before
        && std::ranges::all_of(own.steps.mid(before + 1, after - before - 1), isLost))
        return before + 1;

    for (const Animation &group : asset.art->playableAnimations()) {
        const auto isMember = [&](int other) { return isNew(other) || placeOf(other) >= 0; };
        if (!group.shows(frame) || !std::ranges::all_of(group.steps, isMember, &AnimationStep::frame))
            continue;
        if (before >= 0 && group.shows(frame - 1))
            return before + 1;
        if (after >= 0 && group.shows(next))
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
    return all.emplace_back(OwnAnimation{name, ownStepsOf(asset, animation.steps), animation.direction,
                                         animation.loops, name, animation.passes});
}

QString addAnimation(Asset &asset, const QString &name, const Animation &source, const QList<int> &entries)
{
    const Animation fresh{freeAnimationName(asset, name), stepsAt(source, entries)};
    asset.work.moveAnimationWork(fresh.name, {});
    asset.work.animations.append({fresh.name});
    takeSteps(asset, fresh, source, entries);
    for (Track track : QList(asset.work.tracks.all())) {
        if (!track.animationProperties.contains(source.name))
            continue;
        track.animationProperties[fresh.name] = track.animationProperties.value(source.name);
        asset.work.tracks.replace(track);
    }
    return fresh.name;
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
    work.moveAnimationWork(name, fresh);
    retargetPlayheads(scene, id, name, fresh);
    for (Check &check : scene.project.checks) {
        for (CheckedSprite &checked : check.sprites) {
            if (checked.asset == asset.name && checked.step.animation == name)
                checked.step.animation = fresh;
        }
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
    // The removed animation's pivot is copied to each of its frames, so that they keep it.
    for (const int frame :
         work.animationPivots.contains(name) ? asset.animation(name).frames() : QList<int>())
        work.editFrame(asset.frameId(frame),
                       [pivot = asset.pivot(frame)](FrameWork &own) { own.pivot = pivot; });
    work.animationPivots.remove(name);
    work.moveAnimationWork(name, {});

    const QList<Animation> shown = asset.playableAnimations();
    work.animations.removeIf([&](const OwnAnimation &own) { return own.name == name; });
    work.animationOrder.removeAll(name);
    // A user-defined animation may have replaced an imported one, which would reappear now. Hide that
    // imported animation too.
    for (const Animation &animation : asset.playableAnimations()) {
        if (animation.name == name || std::ranges::count(shown, animation.name, &Animation::name) == 0)
            work.hiddenAnimations.append(animation.name);
    }
    retargetPlayheads(scene, id, name, {});
}

void restoreArtAnimations(Scene &scene, AssetId id)
{
    const Asset before = *scene.project.findAsset(id);
    for (const OwnAnimation &own : before.work.animations) {
        if (own.source.isEmpty())
            continue;
        if (!before.art->animationIndices.contains(own.source)) {
            removeAnimation(scene, id, own.name);
            continue;
        }
        // Rename the edited animation back to its imported name before removing it. Its keyframes and
        // settings are stored by name, so they then pass to the imported animation.
        const QString name = renameAnimation(scene, id, own.name, own.source);
        if (name == own.source)
            scene.project.editAsset(id).work.animations.removeIf(
                [&](const OwnAnimation &one) { return one.name == name; });
        else
            removeAnimation(scene, id, name);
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
    const Animation old = asset.animation(name);
    QList<int> unused = old.frames();
    Animation fresh{name};
    QList<int> origins;
    for (const int frame : frames) {
        const auto entry = static_cast<int>(unused.indexOf(frame));
        const AnimationStep &neighbour = fresh.steps.isEmpty() ? old.steps.first() : fresh.steps.constLast();
        fresh.steps.append(entry >= 0 ? old.steps[entry] : AnimationStep{frame, neighbour.duration});
        origins.append(entry);
        if (unused.count(frame) > 1)
            unused[entry] = -1;
    }
    takeSteps(asset, fresh, old, origins);
}

void rearrangeAnimation(Asset &asset, const QString &name, const QList<int> &entries)
{
    const Animation old = asset.animation(name);
    takeSteps(asset, {name, stepsAt(old, entries)}, old, entries);
}

void changeSteps(Asset &asset, const QString &name, const QList<int> &entries,
                 const std::function<void(OwnStep &)> &change)
{
    for (int entry = 0; OwnStep & step : ownAnimation(asset, name).steps) {
        if (asset.art->indexOf(step.frame) && entries.contains(entry++))
            change(step);
    }
}

void setDurations(Asset &asset, const QString &name, const QList<int> &entries, double milliseconds)
{
    changeSteps(asset, name, entries, [milliseconds](OwnStep &step) {
        step.duration = milliseconds > 0 ? std::clamp(milliseconds, 1.0, limits::frameDuration) : 0;
    });
}

void adoptNewFrames(Asset &asset, const std::function<bool(int frame)> &isNew)
{
    for (int frame = 0; frame < asset.frameCount() && !asset.work.animations.isEmpty(); ++frame) {
        if (!isNew(frame) || asset.art->frames[frame].art.fingerprint().box.isEmpty())
            continue;
        for (OwnAnimation &own : asset.work.animations) {
            if (const std::optional<qsizetype> entry = entryForNewFrame(asset, own, frame, isNew)) {
                // Use the new frame's duration from the art's file. If the file gives none, copy the duration
                // of the neighbouring step.
                const double neighbours = own.steps.value(std::max<qsizetype>(*entry - 1, 0)).duration;
                own.steps.insert(
                    *entry, {asset.frameId(frame), asset.art->frames[frame].duration > 0 ? 0 : neighbours});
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
