#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "core/games/audit_report.h"
#include "core/games/game_folder.h"
#include "core/import/art_folder.h"
#include "core/project/project_file.h"
#include <QDir>

namespace hitlab::cli {

namespace {

/// Adds a file or a folder to the audit. For a folder that is not a game, adds the art files in it.
Status addAuditInput(AuditRequest &request, const QString &input)
{
    if (QFileInfo(input).isDir()) {
        request.files += isGameFolder(input) ? findGameFiles(input)
                                             : findArtIn(input, [](const QString &) { return true; }).files;
        return Success{};
    }
    if (!isProjectFile(input)) {
        // Import an explicitly named art file now, so that the command fails if the file cannot be read.
        const Result<Imported> read = importAsset(input, request.settings);
        if (read)
            request.project.addAsset(read->asset);
        return read ? Status(Success{}) : read.error();
    }
    const Result<OpenedProject> opened = openProject(input);
    if (!opened)
        return opened.error();
    request.project.assets += opened->scene.project.assets;
    request.project.intendedFindings += opened->scene.project.intendedFindings;
    for (const HitboxKind &kind : opened->scene.project.kinds.kinds()) {
        request.project.kinds.add(kind.name);
        request.project.kinds.update(kind);
    }
    return Success{};
}

Result<Report> runAudit(const Arguments &arguments)
{
    const Result<ImportSettings> settings = importSettingsFrom(arguments);
    if (!settings)
        return settings.error();
    AuditRequest request{.settings = *settings, .wantsPictures = arguments.has("html")};
    for (const QString &input : arguments.inputs) {
        if (const Status added = addAuditInput(request, input); !added)
            return added.error();
    }
    if (const Status safe =
            checkNotAnInput(arguments, "html", arguments.inputs + request.files + request.project.artFiles());
        !safe)
        return safe.error();
    AuditReport report = auditAll(request, ProgressLine(arguments.terminal, Tr::tr("Auditing")).progress());
    const qsizetype intended = report.findings.removeIf(
        [&](const Finding &one) { return request.project.intendedFindings.contains(one.key()); });
    report.findings = withCopiesJoined(report.findings);
    std::ranges::for_each(report.unread, arguments.warn);
    const QFileInfo first(arguments.inputs.first());
    const QDir folder(first.isDir() ? first.absoluteFilePath() : first.absolutePath());
    if (const Status written = arguments.has("html")
                                   ? writeForFlag(arguments, "html", auditPage(report, folder.path()))
                                   : Success{};
        !written)
        return written.error();

    Json::Array findings;
    QList<QStringList> rows{{Tr::tr("Pixels"), Tr::tr("File"), Tr::tr("Where"), Tr::tr("Why")}};
    for (const Finding &finding : std::as_const(report.findings)) {
        findings.emplace_back(Json::Object{{"file", finding.file},
                                           {"animation", finding.animation},
                                           {"step", finding.step},
                                           {"hitbox", finding.hitbox},
                                           {"problem", problemId(finding.problem)},
                                           {"pixels", finding.pixels},
                                           {"reason", finding.reason}});
        rows.append({numberText(finding.pixels), folder.relativeFilePath(finding.file), placeText(finding),
                     finding.reason});
    }
    return Report{Json::Object{{"sprites", report.sprites},
                               {"findings", std::move(findings)},
                               {"intended", qint64{intended}},
                               {"unread", report.unread}},
                  (report.findings.isEmpty() ? QString() : QString(tableText(rows) + u'\n'))
                      + Tr::tr("Sprites: %1. Findings: %2.")
                            .arg(countText(report.sprites), countText(report.findings.size()))
                      + u'\n'};
}

} // namespace

Command auditCommand()
{
    return {"audit",
            "INPUT...",
            1,
            std::numeric_limits<int>::max(),
            Tr::tr("Find likely hitbox mistakes in a game's folder, in files or in a project"),
            {{"html", "F.html", Tr::tr("Write one page with a picture of each finding")}},
            runAudit};
}

} // namespace hitlab::cli
