#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "app/cli/values.h"
#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/edits/fitting.h"
#include "core/edits/following.h"
#include "core/edits/track_edits.h"

namespace hitlab::cli {

namespace {

Result<TrackId> trackOnStep(const Asset &asset, const StepRef &step, const QString &name)
{
    const int frame = step.frame;
    QStringList names;
    for (const Key &key : asset.keysOf(step)) {
        names += asset.work.tracks.find(key.track)->name;
        if (names.last() == name)
            return key.track;
    }
    return Error{names.isEmpty()
                     ? Tr::tr("frame %1 of %2 has no hitbox or point").arg(QString::number(frame), asset.name)
                     : Tr::tr("frame %1 of %2 has only %3")
                           .arg(QString::number(frame), asset.name, names.join(u", "))};
}

Report followReport(const Asset &asset, const Key &start, const QList<FollowedKey> &followed)
{
    Json::Array frames;
    QList<QStringList> rows{{Tr::tr("Frame"), Tr::tr("Offset"), Tr::tr("Confidence"), Tr::tr("Keyframe")}};
    QSet<int> reported;
    for (const FollowedKey &one : followed) {
        if (reported.contains(one.step.frame))
            continue;
        reported.insert(one.step.frame);
        const QString &name = asset.art->frames[one.step.frame].name;
        const Vec2 offset = ((one.key.bounds().center() - start.bounds().center()) * 1e6).rounded() / 1e6;
        const QString &origin =
            keyOriginIds()[static_cast<int>(one.key.isAnchor() ? KeyOrigin::Drawn : one.key.origin)];
        frames.emplace_back(Json::Object{{"name", name},
                                         {"offset", toJson(offset)},
                                         {"confidence", std::round(one.confidence * 1000) / 1000},
                                         {"origin", origin}});
        rows.append({name, pointText(offset.x, offset.y), numberText(one.confidence), origin});
    }
    return {Json::Object{{"frames", std::move(frames)}}, tableText(rows)};
}

Result<Report> runFollow(const Arguments &arguments)
{
    const std::optional<ProjectInput> input = asProjectInput(arguments.inputs.first());
    if (!input)
        return Error{Tr::tr("this is not a project; 'hitlab fit --save' makes one")}.about(
            arguments.inputs.first());
    for (const char *flag : {"hitbox", "frame"}) {
        if (!arguments.has(flag))
            return Error{Tr::tr("follow needs --%1; see 'hitlab follow --help'").arg(flag)};
    }
    // Lock the project, so that concurrent runs do not overwrite each other's results.
    const Result<FileLock> lock = takeLock(realPath(input->path) + ".lock");
    if (!lock)
        return lock.error();
    Result<Subject> subject = loadProjectSprite(*input, arguments);
    if (!subject)
        return subject.error();
    const Asset &asset = subject->asset;
    const Result<int> from = wholeNumberFlag(arguments, "frame", 0, asset.frameCount() - 1);
    const Result<Animation> animation = from ? animationFlag(asset, arguments, "tag") : from.error();
    if (!animation)
        return animation.error();
    const StepRef start = stepsShowing(asset, *from, animation->name).first();
    const Result<TrackId> track = trackOnStep(asset, start, arguments.value("hitbox"));
    if (!track)
        return arguments.badValue("hitbox", track.error());

    const ProgressLine line(arguments.terminal, Tr::tr("Following the art"));
    const QList<FollowedKey> followed = arguments.has("tag")
                                            ? followAlong(asset, *track, start, animation->stepRefs(),
                                                          sequenceOf(*animation), line.progress())
                                            : followEverywhere(asset, *track, start, line.progress());
    Asset &changed = subject->scene->project.editAsset(asset.id);
    QStringList unsure;
    for (const FollowedKey &one : followed) {
        putKey(changed, one.step, one.key);
        if (one.key.origin == KeyOrigin::Unsure)
            unsure += QString::number(one.step.frame);
    }
    unsure.removeDuplicates();
    removeUnusedTracks(changed);
    if (const Status saved = saveForCommand(*subject->scene, input->path, subject->projectDigest, arguments);
        !saved)
        return saved.error();
    if (!unsure.isEmpty())
        arguments.warn(
            Tr::tr("%1: '%2' may be misplaced on these frames: %3. Correct it there, and run follow again")
                .arg(input->path, arguments.value("hitbox"), unsure.join(u", ")));
    return followReport(asset, *findKey(asset, start, *track), followed);
}

} // namespace

Command followCommand()
{
    return {"follow",
            "P.hitlab[#NAME]",
            1,
            1,
            Tr::tr("Make a hitbox or point follow the art from frame to frame, and save"),
            {{"hitbox", "NAME", Tr::tr("The hitbox or point")},
             {"frame", "N", Tr::tr("The frame that has it in the right place, counted from 0")},
             {"tag", "NAME", Tr::tr("Only through this animation")}},
            runFollow};
}

} // namespace hitlab::cli
