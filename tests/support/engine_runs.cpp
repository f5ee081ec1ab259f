#include "tests/support/engine_runs.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

namespace hitlab::test {

CommandRun runProcess(const QString &program, const QStringList &arguments, const QStringList &variables)
{
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + variables);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError() + (ended ? QString() : program + ": " + process.errorString())};
}

QJsonObject answerOf(const CommandRun &run)
{
    if (!run.err.isEmpty())
        qInfo("%s", qPrintable(run.err));
    return QJsonDocument::fromJson(run.out.split(u'\n').filter(QRegularExpression("^\\{")).value(0).toUtf8())
        .object();
}

QString probePath(const QString &name)
{
    return HITLAB_SOURCE_DIR "/tests/engines/" + name;
}

QString writeSnippet(const Scratch &scratch, const QString &name, const QString &heading,
                     const QString &language)
{
    const QString page = contentsOf(HITLAB_SOURCE_DIR "/resources/docs/engines.md");
    const QString code =
        page.section("\n## " + heading + u'\n', 1).section("```" + language + u'\n', 1).section("```", 0, 0);
    return scratch.write(name, code.toUtf8());
}

CommandRun runGodot4(const Scratch &scratch, const QString &folder, const QString &probe)
{
    const QString program = qEnvironmentVariable("HITLAB_GODOT4");
    if (program.isEmpty())
        return {77};
    for (const char *name : {"project.godot", "main.tscn", "probe_base.gd"})
        scratch.write(folder + u'/' + name, contentsOf(probePath("godot4/") + name));
    scratch.write(folder + "/probe.gd", contentsOf(probePath("godot4/") + probe));
    // A probe that fails would never quit.
    CommandRun run = runProcess(
        program, {"--headless", "--path", scratch.path(folder), "--fixed-fps", "60", "--quit-after", "3000"});
    // It says these of any project that no editor has opened, and at every exit.
    run.err.remove(QRegularExpression(
        "ERROR: (Could not load global script cache|Pages in use exist at exit).*\\n.*\\n"));
    return run;
}

} // namespace hitlab::test
