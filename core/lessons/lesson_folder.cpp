#include "core/lessons/lesson_folder.h"
#include "core/base/file_names.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/project/project_file.h"
#include <QRegularExpression>
#include <QUrl>

namespace hitlab {

namespace {

/// Gathers copies of the files that are not in the lesson's folder yet.
class Copier
{
public:
    explicit Copier(const QDir &folder) : m_folder(folder) {}

    bool holds(const QString &path) const { return realPath(path).startsWith(m_folder.path() + u'/'); }

    Status copy(const QString &path, const QString &name)
    {
        constexpr qint64 mostBytes = 256 << 20;
        const Result<QByteArray> bytes = readFile(path, mostBytes);
        if (!bytes)
            return bytes.error().about(path);
        if (std::ranges::count(files, name, &OutputFile::name) == 0)
            files.append({name, *bytes});
        return Success{};
    }

    /// Copies the asset's files, keeping their paths relative to each other, because an atlas or a scene
    /// refers to its pictures by path.
    Status copyArt(Asset &asset, const QString &subfolder)
    {
        if (!asset.art->error.isEmpty())
            return Error{asset.art->error};
        const QStringList paths = asset.files();
        if (std::ranges::all_of(paths, [this](const QString &path) { return holds(path); }))
            return Success{};
        QDir common = QFileInfo(paths.first()).dir();
        const auto isOutside = [&](const QString &path) {
            return common.relativeFilePath(path).startsWith(u"../");
        };
        while (std::ranges::any_of(paths, isOutside) && common.cdUp()) {
        }
        const auto nameOf = [&](const QString &path) {
            return QDir::cleanPath(subfolder + u'/' + common.relativeFilePath(path));
        };
        for (const QString &path : paths) {
            if (const Status copied = QFileInfo(path).isDir() ? Success{} : copy(path, nameOf(path)); !copied)
                return copied;
        }
        for (QString &path : asset.recipe.sources)
            path = m_folder.filePath(nameOf(path));
        return Success{};
    }

    QList<OutputFile> files;

private:
    QDir m_folder;
};

} // namespace

Result<QStringList> saveLesson(const Lesson &source, const QString &markdown, const Scene &scene,
                               const QString &path)
{
    if (const Result<Lesson> lesson = parseLesson(markdown); !lesson)
        return lesson.error().about(path);
    const QDir folder(realPath(QFileInfo(path).absolutePath()));
    const QString name = QFileInfo(path).completeBaseName();
    const QString subfolder =
        "art/" + safeFileName(name).replace(QRegularExpression(R"([\s()]+)"), "-") + u'/';
    Copier copier(folder);
    UniqueNames names(Qt::CaseInsensitive);

    Scene copy = scene;
    for (const Asset &asset : scene.project.assets) {
        const bool isShown = std::ranges::count(scene.project.sprites, asset.id, &Sprite::asset) > 0;
        if (!isShown && !scene.project.hasLevel())
            copy.project.removeAsset(asset.id);
    }
    for (Asset &asset : copy.project.assets) {
        if (const Status copied = copier.copyArt(asset, subfolder + names.claim(safeFileName(asset.name)));
            !copied)
            return copied.error();
    }
    QString text = markdown;
    for (const QString &picture : picturesIn(markdown)) {
        QString file = pictureInFolder(source, picture);
        if (file.isEmpty())
            file = QFileInfo(source.path).dir().absoluteFilePath(QUrl::fromPercentEncoding(picture.toUtf8()));
        const QFileInfo info(file);
        const QString copied = copier.holds(file)
                                   ? folder.relativeFilePath(realPath(file))
                                   : QString(subfolder + names.claim(safeFileName(info.completeBaseName()))
                                             + u'.' + info.suffix());
        if (const Status status = copier.holds(file) && info.isFile() ? Success{} : copier.copy(file, copied);
            !status)
            return status.error();
        for (const QString &written : {QString("](<" + picture + u'>'), QString("](" + picture)})
            text.replace(written, "]("
                                      + (written.endsWith(u'>') ? QString(u'<' + copied + u'>')
                                                                : QString(copied).replace(u' ', "%20")));
    }
    const Result<QByteArray> project = projectToText(copy, folder);
    if (!project)
        return project.error().about(path);
    for (const OutputFile &file : std::as_const(copier.files))
        folder.mkpath(QFileInfo(file.name).path());
    // When a translated lesson is saved in place, write to the translation's file instead of the original's.
    const QString textName = isSameFile(path, source.path)
                                 ? folder.relativeFilePath(realPath(source.textPath))
                                 : QString(name + ".md");
    return writeOutputs(folder.path(),
                        copier.files
                            + QList<OutputFile>{{name + ".hitlab", *project}, {textName, text.toUtf8()}});
}

} // namespace hitlab
