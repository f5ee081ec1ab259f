#pragma once

#include "app/cli/command.h"
#include "core/model/project.h"
#include "core/project/project_file.h"

namespace hitlab::cli {

QList<Flag> importFlags();
Result<ImportSettings> importSettingsFrom(const Arguments &arguments);

/// Implements --character: combines all inputs that are art files into one character. Each folder stays a
/// separate character.
void groupCharacterFiles(Arguments &arguments);

/// An input named on the command line, with the pose and frame given for it.
struct Subject {
    Asset asset;
    QString name;
    Pose pose;
    int frame = 0;
    /// True if a POSE argument chose the frame.
    bool isFramePicked = false;
    /// For a sprite from a project, the animation step that it shows.
    StepId step;
    /// projectPath, scene and projectDigest are set only if the input came from a project. `scene` holds that
    /// whole project, but the art of its other assets is not loaded.
    QString projectPath;
    std::optional<Scene> scene;
    QByteArray projectDigest;

    KindTable kinds() const { return scene ? scene->project.kinds : KindTable(); }
    /// Returns the files that no output may overwrite: this asset's art files and, if it came from a project,
    /// the project's file and all of its art.
    QStringList protectedFiles() const
    {
        return asset.files() + (scene ? scene->project.artFiles() << projectPath : QStringList());
    }
    PosedSprite posed() const
    {
        return asset.posed(name, {frame, isFramePicked ? StepId() : step}, pose, kinds());
    }
};

struct ProjectInput {
    QString path;
    /// The sprite or asset name after the '#', if there is one.
    std::optional<QString> name;
};

/// Splits an input of the form P.hitlab or P.hitlab#NAME. Empty if the input is not a project.
std::optional<ProjectInput> asProjectInput(const QString &input);
/// Loads the project's sprite with the given name, or else its asset with that name. The name may be omitted
/// if the project has only one sprite.
Result<Subject> loadProjectSprite(const ProjectInput &input, const Arguments &arguments);
Result<QList<Subject>> loadProjectAssets(const QString &path, const Arguments &arguments);

/// Warns that any import flags given have no effect on the project at `path`.
void warnOfImportFlags(const QString &path, const Arguments &arguments);
/// Calls saveProject() and prints its warnings.
Status saveForCommand(const Scene &scene, const QString &path, const QByteArray &digest,
                      const Arguments &arguments);

/// Prints the warnings and the notes.
void report(const ArtMessages &messages, const Arguments &arguments);
/// Imports the input and prints its warnings.
Result<Subject> loadSubject(const QString &input, const Arguments &arguments);

/// Loads an input. A project named without #NAME gives one subject for each of its assets. Any other input
/// gives one subject.
Result<QList<Subject>> loadSubjects(const QString &input, const Arguments &arguments);

/// Applies the POSE given with `flag`. Values that the POSE omits are left unchanged.
Status applyPoseFlag(Subject &subject, const Arguments &arguments, const QString &flag);
/// Returns the animation that the flag names. If the flag is absent, returns an animation of all frames.
Result<Animation> animationFlag(const Asset &asset, const Arguments &arguments, const QString &flag);
QString poseHelp();

/// Fails if the output path given with `flag` is one of `files`, so that an input is never overwritten.
Status checkNotAnInput(const Arguments &arguments, const QString &flag, const QStringList &files);

} // namespace hitlab::cli
