#pragma once

// The .hitlab format, which resources/docs/projects.md describes.

#include "core/base/progress.h"
#include "core/model/scene.h"

#include <QDir>

namespace hitlab {

/// The version that is written. All earlier ones are read.
constexpr int projectFormatVersion = 4;
inline constexpr auto projectFormatName = "hitlab-project";

/// Paths are written relative to `folder`, which must hold no link: ".." would lead elsewhere from one.
Result<QByteArray> projectToText(const Scene &scene, const QDir &folder);
struct StoredProject : Scene {
    /// About the file itself, such as its unknown keys.
    QStringList warnings;
    /// The contentDigest() of the file, when it was read from one.
    QByteArray digest;

    const Scene &scene() const { return *this; }
};

/// Reads no art: each asset has blank frames that stand in for those that the file names.
Result<StoredProject> projectFromText(const QByteArray &bytes, const QDir &folder);

/// Goes by the extension, or else by the content.
bool isProjectFile(const QString &path);
struct SavedProject {
    QByteArray digest;
    /// One that names the backup, if one was kept.
    QStringList warnings;
};

/// Replaces the file in one step, so a failure leaves the old one whole. Content other than that of
/// `knownDigest` is first kept as a backup. A project that would not open again is refused. Errors name the
/// file.
Result<SavedProject> saveProject(const Scene &scene, const QString &path, const QByteArray &knownDigest = {});
/// Reads the project, and no more of its art than an upgrade needs. Errors name the file.
Result<StoredProject> readProject(const QString &path);

struct ArtMessages {
    /// From the importer, and about what needs review.
    QStringList warnings;
    /// About work that has followed its pictures for certain.
    QStringList notes;
};

/// Reads one asset's art into the scene; for a level also its tilesets, and merges its outlines. After an
/// error the asset keeps its work on blank frames, and notes the error.
Result<ArtMessages> loadArt(Scene &scene, AssetId id, const Progress &progress = {});

/// Art that cannot be read is among the warnings.
struct OpenedProject : ArtMessages {
    Scene scene;
    QByteArray digest;
};

/// Reads the project with all of its art that can be read.
Result<OpenedProject> openProject(const QString &path, const Progress &progress = {});

} // namespace hitlab
