// Loads command-line inputs that name a project, or one sprite of a project as P.hitlab#NAME.

#include "app/cli/inputs.h"
#include "core/level/outlines.h"
#include "core/project/project_file.h"

namespace hitlab::cli {
namespace {

Result<Subject> subjectWithArt(Scene &scene, const QString &path, AssetId id, const Arguments &arguments)
{
    const Result<ArtMessages> messages = loadArt(scene, id);
    if (!messages)
        return messages.error().about(path);
    const Project &project = scene.project;
    if (const Status whole = checkOutlines(*project.findAsset(id));
        !whole && !arguments.takesUnfinishedLevels)
        return whole.error().about(path);
    report(*messages, arguments);
    return Subject{.asset = *project.findAsset(id), .name = project.findAsset(id)->name, .projectPath = path};
}

Result<StoredProject> readForCommand(const QString &path, const Arguments &arguments)
{
    warnOfImportFlags(path, arguments);
    const Result<StoredProject> stored = readProject(path);
    if (!stored)
        return stored.error();
    std::ranges::for_each(stored->warnings, arguments.warn);
    return stored;
}

} // namespace

void warnOfImportFlags(const QString &path, const Arguments &arguments)
{
    for (const Flag &flag : importFlags()) {
        if (arguments.has(flag.name))
            arguments.warn(Tr::tr("%1: --%2 does not apply to it, as a project has its own import settings")
                               .arg(path, flag.name));
    }
}

Status saveForCommand(const Scene &scene, const QString &path, const QByteArray &digest,
                      const Arguments &arguments)
{
    const Result<SavedProject> saved = saveProject(scene, path, digest);
    if (!saved)
        return saved.error();
    std::ranges::for_each(saved->warnings, arguments.warn);
    return Success{};
}

void report(const ArtMessages &messages, const Arguments &arguments)
{
    std::ranges::for_each(messages.warnings, arguments.warn);
    std::ranges::for_each(messages.notes, arguments.note);
}

std::optional<ProjectInput> asProjectInput(const QString &input)
{
    if (QFileInfo(input).isFile())
        return isProjectFile(input) ? std::optional(ProjectInput{input}) : std::nullopt;
    // Try each '#' as the separator, because folder names and sprite names may contain '#' too.
    std::optional<ProjectInput> missing;
    for (qsizetype mark = input.indexOf(u'#'); mark >= 0; mark = input.indexOf(u'#', mark + 1)) {
        const ProjectInput split{input.left(mark), input.mid(mark + 1)};
        if (!isProjectFile(split.path))
            continue;
        if (QFileInfo(split.path).isFile())
            return split;
        missing = split;
    }
    return missing;
}

Result<Subject> loadProjectSprite(const ProjectInput &input, const Arguments &arguments)
{
    Result<StoredProject> scene = readForCommand(input.path, arguments);
    if (!scene)
        return scene.error();
    const Project *project = &scene->project;

    QStringList names;
    std::ranges::transform(project->sprites, std::back_inserter(names), &Sprite::name);
    const qsizetype sprite =
        !input.name && names.size() == 1 ? 0 : names.indexOf(input.name.value_or(QString()));
    const auto asset = std::ranges::find(project->assets, input.name.value_or(QString()), &Asset::name);
    if (sprite < 0 && asset == project->assets.cend()) {
        const QString problem = input.name ? Tr::tr("it has no sprite '%1'").arg(*input.name)
                                           : Tr::tr("name one of its sprites, as in P.hitlab#NAME");
        return Error{Tr::tr("%1; its sprites are: %2").arg(problem, names.mid(0, 40).join(u", "))}.about(
            input.path);
    }

    Result<Subject> subject = subjectWithArt(
        *scene, input.path, sprite >= 0 ? project->sprites[sprite].asset : asset->id, arguments);
    if (subject && sprite >= 0) {
        subject->name = names[sprite];
        subject->pose = project->sprites[sprite].pose;
        const StepRef shown = scene->stepOf(project->sprites[sprite]);
        subject->frame = shown.frame;
        subject->step = shown.id;
    }
    if (subject) {
        subject->scene = *scene;
        subject->projectDigest = scene->digest;
    }
    return subject;
}

Result<QList<Subject>> loadProjectAssets(const QString &path, const Arguments &arguments)
{
    Result<StoredProject> scene = readForCommand(path, arguments);
    if (!scene)
        return scene.error();
    const Project *project = &scene->project;
    QList<Subject> subjects;
    for (const Asset &asset : QList(project->assets)) {
        const Result<Subject> subject = subjectWithArt(*scene, path, asset.id, arguments);
        if (!subject)
            return subject.error();
        subjects.append(*subject);
    }
    for (Subject &subject : subjects) {
        subject.scene = *scene;
        subject.projectDigest = scene->digest;
    }
    return subjects;
}

} // namespace hitlab::cli
