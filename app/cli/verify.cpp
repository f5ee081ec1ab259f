#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/analysis/checks.h"
#include "core/base/files.h"
#include "core/base/xml.h"
#include "core/project/project_file.h"

#include <QFileInfo>

namespace hitlab::cli {
namespace {

QByteArray junitText(const QString &suiteName, const QList<Check> &checks,
                     const std::vector<CheckResult> &results)
{
    const auto failures = std::ranges::count(results, false, &CheckResult::passed);
    const XmlAttributes totals{{"name", suiteName},
                               {"tests", QString::number(checks.size())},
                               {"failures", QString::number(failures)},
                               {"errors", "0"}};
    const XmlDocument document("testsuites", totals);
    const XmlElement suite = document.root().add("testsuite", totals);
    for (qsizetype i = 0; i < checks.size(); ++i) {
        const XmlElement test = suite.add("testcase", {{"classname", suiteName}, {"name", checks[i].name}});
        if (!results[i].passed)
            test.add("failure", {{"message", results[i].reason}});
    }
    return document.toText();
}

Result<Report> runVerify(const Arguments &arguments)
{
    const QString &path = arguments.inputs.first();
    const Result<OpenedProject> opened = openProject(path);
    if (!opened)
        return opened.error();
    const Project &project = opened->scene.project;
    if (const Status safe = checkNotAnInput(arguments, "junit", project.artFiles() << path); !safe)
        return safe.error();
    warnOfImportFlags(path, arguments);
    cli::report(*opened, arguments);
    if (project.checks.isEmpty())
        arguments.warn(
            Tr::tr("%1: it has no checks; add some in the editor with Analyse > Save This Pose as a Check")
                .arg(path));

    const std::vector<CheckResult> results = runChecks(project);
    if (arguments.has("junit")) {
        const QByteArray xml = junitText(QFileInfo(path).completeBaseName(), project.checks, results);
        if (const Status written = writeForFlag(arguments, "junit", xml); !written)
            return written.error();
    }
    Json::Array list;
    QString text;
    for (qsizetype i = 0; i < project.checks.size(); ++i) {
        const QString &name = project.checks[i].name;
        list.emplace_back(
            Json::Object{{"name", name}, {"passed", results[i].passed}, {"reason", results[i].reason}});
        text += (results[i].passed ? Tr::tr("pass  %1\n") : Tr::tr("FAIL  %1\n")).arg(printable(name));
        for (const QString &line : results[i].passed ? QStringList() : results[i].reason.split(u'\n'))
            text += "      " + printable(line) + u'\n';
    }
    Report report{Json::Object{{"checks", std::move(list)}}, text};
    if (const auto failures = std::ranges::count(results, false, &CheckResult::passed); failures > 0)
        report.failures += Tr::tr("%1: %2 of %3 checks failed")
                               .arg(path, countText(failures), countText(project.checks.size()));
    return report;
}

} // namespace

Command verifyCommand()
{
    return {"verify",
            "P.hitlab",
            1,
            1,
            Tr::tr("Run a project's saved checks; exit 1 when one fails"),
            {{"junit", "F.xml", Tr::tr("Write the results as JUnit XML")}},
            runVerify};
}

} // namespace hitlab::cli
