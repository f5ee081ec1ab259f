#pragma once

#include "core/import/file_edits.h"
#include "core/model/scene.h"
#include "core/project/rereading.h"

namespace hitlab {

/// The changes that saving a project's hitboxes would make to the game's files.
struct WriteBack {
    /// The edits, only for files whose content would change.
    QList<FileEdit> files;
    /// The assets whose changes are in `files`.
    QList<AssetId> assets;
    /// Notes for the user. Each names its asset.
    QStringList notes;
    /// The reasons why saving is impossible. If there are any, nothing may be written.
    QStringList refusals;
};

/// True if the asset's hitboxes differ from those in its file, and Hitlab can write to that file's format.
bool hasChangesForGame(const Asset &asset);

/// Plans the edits without writing anything. It reloads the files first, and merges changes on disk with the
/// user's (see core/model/file_conflicts.h).
WriteBack planWriteBack(Scene scene, const Progress &progress = {});

/// Backs up the game's files and replaces them with the edited versions. No file is replaced until all the
/// new versions have been written under temporary names. Returns the paths of the backups.
Result<QStringList> commitWriteBack(const QList<FileEdit> &files);

/// The art of each asset, as reloaded from the files that were written.
using WrittenArt = QList<std::pair<AssetId, Reread>>;

Result<WrittenArt> readWrittenArt(const Project &project, const QList<AssetId> &assets);

/// Gives `scene` the reloaded art, after the project `saved` was written to the game's files. The edits that
/// the files now hold are dropped. If `scene` is an undo state with other hitboxes, it keeps those as edits.
void takeWrittenArt(Scene &scene, const Project &saved, const WrittenArt &written);

} // namespace hitlab
