#pragma once

// The .hitlab format, which resources/docs/projects.md describes.

#include "core/base/progress.h"
#include "core/model/scene.h"

#include <QDir>

namespace hitlab {

/// The version that is written. All earlier ones are read.
constexpr int projectFormatVersion = 4;
inline constexpr auto projectFormatName = "hitlab-project";

/// Returns the text of the project file. Paths are written relative to `folder`, whose path must contain no
/// symbolic link, because ".." would then lead to a different folder.
Result<QByteArray> projectToText(const Scene &scene, const QDir &folder);
struct StoredProject : Scene {
    /// Warnings about the project file itself, such as its unknown keys.
    QStringList warnings;
    /// The contentDigest() of the file, when it was read from one.
    QByteArray digest;

    const Scene &scene() const { return *this; }
};

/// Parses a project without loading any art. Each asset gets blank placeholder frames for the frames that the
/// project file names.
Result<StoredProject> projectFromText(const QByteArray &bytes, const QDir &folder);

/// True if the extension, or else the content, is that of a project file.
bool isProjectFile(const QString &path);
struct SavedProject {
    QByteArray digest;
    /// If a backup was kept, a warning that names it.
    QStringList warnings;
};

/// Replaces the file atomically, so a failure leaves the old file intact. If the old content does not match
/// `knownDigest`, it is first kept as a backup. A project that would not open again is refused. Errors name
/// the file.
Result<SavedProject> saveProject(const Scene &scene, const QString &path, const QByteArray &knownDigest = {});
/// Reads a project file. Art is loaded only where an upgrade from an older format needs it. Errors name the
/// file.
Result<StoredProject> readProject(const QString &path);

struct ArtMessages {
    /// The importer's warnings, and warnings about edits that need review.
    QStringList warnings;
    /// Messages for information only: they report edits that were moved to follow their pictures after the
    /// art changed.
    QStringList notes;
};

/// Loads one asset's art into the scene. For a level, it also loads the tilesets and merges the outlines. If
/// loading fails, the error is stored in the asset, and the user's edits are kept on blank placeholder
/// frames.
Result<ArtMessages> loadArt(Scene &scene, AssetId id, const Progress &progress = {});

/// An opened project. Art that could not be read is reported in the warnings.
struct OpenedProject : ArtMessages {
    Scene scene;
    QByteArray digest;
};

/// Reads the project with all of its art that can be read.
Result<OpenedProject> openProject(const QString &path, const Progress &progress = {});

} // namespace hitlab
