#pragma once

#include "app/cli/command.h"
#include "core/model/project.h"
#include "core/project/project_file.h"

namespace hitlab::cli {

QList<Flag> importFlags();
Result<ImportSettings> importSettingsFrom(const Arguments &arguments);

/// For --character: groups all inputs that are art files into one input. Each folder stays a separate
/// character.
void groupCharacterFiles(Arguments &arguments);

/// An input named on the command line, with the pose and frame given for it.
struct Subject {
    Asset asset;
    QString name;
    Pose pose;
    int frame = 0;
    /// Whether a POSE named the frame.
    bool isFramePicked = false;
    /// The step of its animation that a project's sprite shows.
    StepId step;
    /// For an input from a project. Only this asset's art is loaded in it.
    QString projectPath;
    std::optional<Scene> scene;
    QByteArray projectDigest;

    KindTable kinds() const { return scene ? scene->project.kinds : KindTable(); }
    /// The files that no output may overwrite: the subject's own, and all those of its project.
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
    /// What follows the '#'.
    std::optional<QString> name;
};

/// Splits an input of the form P.hitlab or P.hitlab#NAME. Empty if the input is not a project.
std::optional<ProjectInput> asProjectInput(const QString &input);
/// The named sprite, or else the named asset. A project of one sprite needs no name.
Result<Subject> loadProjectSprite(const ProjectInput &input, const Arguments &arguments);
Result<QList<Subject>> loadProjectAssets(const QString &path, const Arguments &arguments);

/// Warns that any import flags given have no effect on the project at `path`.
void warnOfImportFlags(const QString &path, const Arguments &arguments);
/// saveProject(), with its warnings printed.
Status saveForCommand(const Scene &scene, const QString &path, const QByteArray &digest,
                      const Arguments &arguments);

/// Prints the warnings and the notes.
void report(const ArtMessages &messages, const Arguments &arguments);
/// Imports the input, prints its warnings, and applies `poseFlag` if that is given.
Result<Subject> loadSubject(const QString &input, const Arguments &arguments, const QString &poseFlag = {});

/// Every asset of a project that is named without #NAME, or else the input's one subject.
Result<QList<Subject>> loadSubjects(const QString &input, const Arguments &arguments);

/// Applies the POSE given with `flag`. Values that the flag leaves out stay as the subject has them.
Status applyPoseFlag(Subject &subject, const Arguments &arguments, const QString &flag);
/// The animation that the flag names; all frames without the flag.
Result<Animation> animationFlag(const Asset &asset, const Arguments &arguments, const QString &flag);
QString poseHelp();

/// Fails when `flag` names one of these files.
Status checkNotAnInput(const Arguments &arguments, const QString &flag, const QStringList &files);

} // namespace hitlab::cli
