#pragma once

#include "core/import/file_edits.h"
#include "core/model/scene.h"

namespace hitlab {

/// All that saving a project's hitboxes into the game's files would change.
struct WriteBack {
    /// Only those that differ.
    QList<FileEdit> files;
    /// The assets whose changes they hold.
    QList<AssetId> assets;
    /// Each names its asset.
    QStringList notes;
    /// Why it cannot be done. If there is any, nothing is to be written.
    QStringList refusals;
};

/// True if the asset's hitboxes differ from those in its file, and that file's format can take them back.
bool hasChangesForGame(const Asset &asset);

/// Reads the files again, so that what has changed on disk goes through the three-way rule first. It writes
/// nothing.
WriteBack planWriteBack(Scene scene, const Progress &progress = {});

/// Keeps a backup of each file, and replaces none until all can be replaced. Returns the paths of the
/// backups.
Result<QStringList> commitWriteBack(const QList<FileEdit> &files);

/// Once the files have them, the user's changes to the hitboxes are dropped, and the art is read again.
/// Points and properties stay.
Status takeWrittenFiles(Scene &scene, const QList<AssetId> &assets);

} // namespace hitlab
