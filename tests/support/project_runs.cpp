#include "tests/support/project_runs.h"
#include "tests/support/engine_runs.h"
#include <QDirIterator>
#include <QJsonDocument>

namespace hitlab::test {

QString copyOfCase(const Scratch &scratch, const QString &folder)
{
    const QDir source(HITLAB_SOURCE_DIR "/tests/data/" + folder);
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        scratch.write(source.dirName() + u'/' + source.relativeFilePath(path), contentsOf(path));
    }
    return scratch.path(source.dirName());
}

QJsonObject exportedShapes(const QString &input, const QStringList &flags)
{
    const Scratch output;
    const CommandRun run = runCommand(
        QStringList{"export", input, "--format", "json", "--output", output.path(), "--json"} + flags);
    if (run.exitCode != 0)
        return {{"error", run.err}};
    return QJsonDocument::fromJson(contentsOf(run.json().value("files")[0].toString())).object();
}

double solidArea(const QJsonValue &frame, const QString &kind)
{
    double area = 0;
    for (const QJsonValue hitbox : frame["hitboxes"].toArray()) {
        if (kind.isEmpty() ? hitbox["sensor"].toBool() : hitbox["kind"] != kind)
            continue;
        for (const QJsonValue piece : hitbox["pieces"].toArray()) {
            const QJsonArray points = piece.toArray();
            double twice = 0;
            for (qsizetype index = 0; index < points.size(); ++index) {
                const QJsonValue next = points[(index + 1) % points.size()];
                twice += points[index][0].toDouble() * next[1].toDouble()
                         - points[index][1].toDouble() * next[0].toDouble();
            }
            area += std::abs(twice) / 2;
        }
    }
    return area;
}

QStringList reviewList(const QString &project)
{
    const CommandRun run = runCommand({"review", project, "--json"});
    QStringList items = run.exitCode == 2 ? QStringList{run.err} : QStringList();
    for (const QJsonValue item : run.json().value("review").toArray())
        items += item["cause"].toString() + u' ' + item["frame"].toString();
    return items;
}

std::optional<QByteArray> mergedByGit(const QByteArray &base, const QByteArray &ours,
                                      const QByteArray &theirs)
{
    const Scratch scratch;
    const CommandRun run = runProcess("git", {"merge-file", scratch.write("ours", ours),
                                              scratch.write("base", base), scratch.write("theirs", theirs)});
    return run.exitCode == 0 ? std::optional(contentsOf(scratch.path("ours"))) : std::nullopt;
}

} // namespace hitlab::test
