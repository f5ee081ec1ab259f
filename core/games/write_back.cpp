#include "core/games/write_back.h"
#include "core/base/backups.h"
#include "core/base/files.h"
#include "core/base/line_diff.h"
#include "core/base/text.h"
#include "core/edits/track_edits.h"
#include "core/games/game_code.h"
#include "core/import/importer.h"
#include "core/model/file_conflicts.h"
#include <QFileInfo>
#include <QSaveFile>
#include <list>

namespace hitlab {

namespace {

bool hasHitboxWork(const FrameWork &work)
{
    return !work.replaced.isEmpty() || std::ranges::any_of(work.allKeys(), &Key::shape)
           || std::ranges::any_of(work.steps,
                                  [](const StepWork &step) { return !step.switchedOff.isEmpty(); });
}

/// True if the user has made any edit that can be written to the game's file. For a Tiled tileset, edits to
/// properties count as well as edits to hitboxes.
bool hasWorkToWrite(const Asset &asset)
{
    const bool takesProperties = asset.type() == AssetType::Tileset;
    bool hasWork = false;
    asset.work.frames.forEach([&](FrameId id, const FrameWork &work) {
        hasWork = hasWork
                  || (!asset.work.lostFrames.contains(id)
                      && (hasHitboxWork(work) || (takesProperties && !work.properties.isEmpty())));
    });
    return hasWork;
}

/// Drops the hitbox edits that the game's file now holds. A keyframe that has properties is kept, because the
/// file cannot store properties.
void dropHitboxWork(FrameWork &work, const TrackList &tracks)
{
    const auto isWritten = [](const Key &key) { return key.shape() != nullptr && key.properties.isEmpty(); };
    work.keys.removeIf(isWritten);
    work.replaced.clear();
    for (StepWork &step : work.steps) {
        step.keys.removeIf(isWritten);
        step.switchedOff.removeIf([&](TrackId track) { return !tracks.find(track)->kind.isEmpty(); });
    }
    work.steps.removeIf([](QMap<StepId, StepWork>::iterator step) { return *step == StepWork(); });
}

/// For each frame of `fresh`, the frame of `old` that an animation showed at the same time, or else the one
/// with the same name. Saving can split or join a scene's frames, so their numbers do not correspond.
QMap<int, int> earlierFrames(const ArtSource &old, const ArtSource &fresh)
{
    QHash<QString, int> named;
    for (int frame = 0; frame < old.frames.size(); ++frame)
        named[old.frames[frame].name] = frame;
    QMap<int, int> earlier;
    for (int frame = 0; frame < fresh.frames.size(); ++frame) {
        if (named.contains(fresh.frames[frame].name))
            earlier[frame] = named[fresh.frames[frame].name];
    }
    for (const Animation &animation : fresh.animations) {
        const auto former = std::ranges::find(old.animations, animation.name, &Animation::name);
        if (former == old.animations.end() || former->steps.isEmpty())
            continue;
        auto shown = former->steps.begin();
        double shownEnd = shown->duration;
        for (double start = 0; const AnimationStep &step : animation.steps) {
            const double middle = std::exchange(start, start + step.duration) + step.duration / 2;
            while (shownEnd < middle && shown + 1 != former->steps.end())
                shownEnd += (++shown)->duration;
            earlier[step.frame] = shown->frame;
        }
    }
    return earlier;
}

/// For each frame of `asset`, the hitboxes that it had in `old`, which has an earlier version of its art.
std::map<int, QList<Hitbox>> earlierHitboxes(const Asset &asset, const Asset &old)
{
    QMap<int, StepRef> oldSteps;
    for (const StepRef &step : stepsInFile(old))
        oldSteps.insert(step.frame, step);
    std::map<int, QList<Hitbox>> hitboxes;
    for (const auto &[frame, oldFrame] : earlierFrames(*old.art, *asset.art).toStdMap())
        hitboxes[frame] = old.frame(oldSteps.value(oldFrame, oldFrame)).hitboxes;
    return hitboxes;
}

/// Turns off each shape that a script switches, on the frames where `old` had it off.
void restoreScriptTiming(Asset &asset, const Asset &old)
{
    for (const auto &[frame, wanted] : earlierHitboxes(asset, old)) {
        for (const Hitbox &hitbox : asset.frame(frame).hitboxes) {
            if (asset.art->scriptShapes.contains(hitbox.name)
                && std::ranges::count(wanted, hitbox.name, &Hitbox::name) == 0)
                dropKey(asset, frame, hitbox.track);
        }
    }
}

/// Edits `asset` wherever its hitboxes differ from those of `old`.
void restoreHitboxes(Asset &asset, const Asset &old)
{
    const auto isSame = [](const Hitbox &one, const Hitbox &other) {
        return one.name == other.name && one.kind == other.kind && isNearlySame(one.shape, other.shape);
    };
    for (const auto &[frame, wanted] : earlierHitboxes(asset, old)) {
        if (std::ranges::is_permutation(wanted, asset.frame(frame).hitboxes, isSame))
            continue;
        QList<Key> keys = asset.keysOf(frame);
        keys.removeIf([](const Key &key) { return key.shape() != nullptr; });
        for (const Hitbox &hitbox : wanted)
            keys.append({asset.work.tracks.idFor(hitbox.name, hitbox.kind), hitbox.shape});
        setKeys(asset, frame, keys);
    }
    removeUnusedTracks(asset);
}

/// Replaces the asset's art with the art that was written, and drops the edits that the file now holds.
void takeArtInPlaceOfWork(Scene &scene, AssetId id, const Reread &reread)
{
    const Asset old = *scene.project.findAsset(id);
    Asset &asset = scene.project.editAsset(id);
    for (const Frame &frame : asset.art->frames)
        asset.work.editFrame(frame.id, [&](FrameWork &work) { dropHitboxWork(work, asset.work.tracks); });
    applyReread(scene, id, reread);
    Asset &fresh = scene.project.editAsset(id);
    for (int frame = 0; frame < fresh.frameCount(); ++frame)
        settleConflicts(fresh, frame, ConflictSide::User);
    if (fresh.recipe.settings.layers.showsScriptShapes)
        restoreScriptTiming(fresh, old);
    removeUnusedTracks(fresh);
}

Status checkSettled(const Asset &asset)
{
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        if (const QStringList names = fileConflicts(asset, frame); !names.isEmpty())
            return Error{
                Tr::tr("%1 was changed both here and in the file; review that first").arg(listText(names, 4))}
                .about(frameLabel(asset.animations(), frame, asset.art->frames[frame].name));
    }
    const auto isUnreviewed = [](const LostFrame &lost) { return !lost.isAccepted; };
    if (!asset.work.guesses.isEmpty() || std::ranges::any_of(asset.work.lostFrames, isUnreviewed))
        return Error{Tr::tr("its art has changed, and some of its hitboxes need review")};
    return Success{};
}

Result<FileEdits> editsFor(Scene &scene, AssetId id, GameCode &code, const Progress &progress)
{
    const Result<Reread> reread = rereadArt(*scene.project.findAsset(id), progress);
    if (!reread)
        return reread.error();
    applyReread(scene, id, *reread);
    const Asset &asset = *scene.project.findAsset(id);
    const QString &path = asset.recipe.sources.first();
    const Importer *importer = importerOf(path);
    if (!asset.recipe.settings.layers.givesHitboxes)
        return Error{Tr::tr("it was opened without the file's hitboxes, which a write-back would delete")}
            .about(path);
    if (const Status settled = checkSettled(asset); !settled)
        return settled.error().about(path);
    if (!importer || !importer->writeBack || !hasWorkToWrite(asset))
        return FileEdits{};
    Result<FileEdits> edits = importer->writeBack(asset, scene.project.kinds);
    if (!edits)
        return edits.error().about(path);
    if (!asset.work.animations.isEmpty())
        edits->notes += Tr::tr(
            "your changes to its frames' durations and order stay in the project; only hitboxes are written");
    if (asset.work.pivot || !asset.work.animationPivots.isEmpty())
        edits->notes += Tr::tr("your changes to its pivot stay in the project; only hitboxes are written");
    if (code.hasUnusedMask(path))
        edits->notes += Tr::tr("no object seems to collide with this sprite's mask, so the game may not "
                               "change; an object can take its mask from another sprite");
    return edits;
}

} // namespace

bool hasChangesForGame(const Asset &asset)
{
    if (asset.recipe.sources.size() != 1 || asset.recipe.settings.openAs != OpenAs::File
        || !hasWorkToWrite(asset))
        return false;
    const QString extension = QFileInfo(asset.recipe.sources.first()).suffix().toLower();
    return !asset.art->tilesets().isEmpty()
           || std::ranges::any_of(allImporters(), [&](const Importer &importer) {
                  return importer.writeBack && importer.extensions.contains(extension);
              });
}

WriteBack planWriteBack(Scene scene, const Progress &progress)
{
    WriteBack plan;
    GameCode code({});
    const QList<Asset> assets = scene.project.assets;
    for (qsizetype done = 0; const Asset &asset : assets) {
        progress.report(done++, assets.size());
        const Result<FileEdits> edits =
            hasChangesForGame(asset) ? editsFor(scene, asset.id, code, progress.silent()) : FileEdits{};
        if (!edits) {
            plan.refusals += edits.error().message;
            continue;
        }
        for (const FileEdit &edit : edits->files) {
            if (edit.before == edit.after)
                continue;
            const auto other = std::ranges::find_if(
                plan.files, [&](const FileEdit &one) { return isSameFile(one.path, edit.path); });
            if (edit.path.startsWith(u":/"))
                plan.refusals += Tr::tr("%1 is built into Hitlab, and cannot be changed").arg(asset.name);
            else if (other == plan.files.end())
                plan.files += edit;
            else if (const std::optional<QByteArray> both =
                         mergedChanges(edit.before, other->after, edit.after))
                other->after = *both;
            else
                plan.refusals +=
                    Tr::tr("%1: two assets of the project change the same lines of it").arg(edit.path);
            if (!plan.assets.contains(asset.id))
                plan.assets += asset.id;
        }
        for (const QString &note : edits->notes)
            plan.notes += Error{note}.about(asset.name).message;
    }
    return plan;
}

Result<QStringList> commitWriteBack(const QList<FileEdit> &files)
{
    // Write every file under a temporary name first, and rename them only after all were written.
    std::list<QSaveFile> staged;
    for (const FileEdit &file : files) {
        const Result<QByteArray> now = readForEditing(file.path);
        if (!now || *now != file.before)
            return Error{Tr::tr("it has changed on disk meanwhile, so nothing was written; try again")}.about(
                file.path);
        QSaveFile &out = staged.emplace_back(file.path);
        if (!out.open(QIODevice::WriteOnly) || out.write(file.after) != file.after.size() || !out.flush())
            return Error{Tr::tr("it cannot be written, so nothing was: %1").arg(out.errorString())}.about(
                file.path);
    }
    QStringList backups;
    for (const FileEdit &file : files) {
        const Result<QString> kept =
            copyToBackup(QFileInfo(file.path).path(), QFileInfo(file.path).fileName());
        if (!kept)
            return kept.error();
        backups += *kept;
    }
    for (qsizetype done = 0; QSaveFile & out : staged) {
        // If the rename fails, try writeFile(), which waits for another program to close the file.
        if (const Status written = out.commit() ? Success{} : writeFile(files[done].path, files[done].after);
            !written) {
            for (const FileEdit &earlier : files.first(done))
                (void)writeFile(earlier.path, earlier.before);
            return written.error();
        }
        ++done;
    }
    return backups;
}

Result<WrittenArt> readWrittenArt(const Project &project, const QList<AssetId> &assets)
{
    WrittenArt written;
    for (const AssetId id : assets) {
        const Result<Reread> reread = rereadArt(*project.findAsset(id));
        if (!reread)
            return reread.error();
        written.append({id, *reread});
    }
    return written;
}

void takeWrittenArt(Scene &scene, const Project &saved, const WrittenArt &written)
{
    for (const auto &[id, reread] : written) {
        const Asset *found = scene.project.findAsset(id);
        if (!found || found->art != reread.change.before)
            continue;
        const Asset old = *found;
        takeArtInPlaceOfWork(scene, id, reread);
        if (old.work != saved.findAsset(id)->work)
            restoreHitboxes(scene.project.editAsset(id), old);
    }
}

} // namespace hitlab
