#include "app/panels/export/export_scripts.h"

#include "app/workbench/questions.h"
#include "core/scripting/script_exporters.h"

#include <QCryptographicHash>
#include <QDir>
#include <QPushButton>
#include <QSettings>

namespace hitlab {

namespace {

/// The settings key for the hashes of the scripts that the user trusts. Each hash is stored under its
/// script's path.
const QString trustKey = QStringLiteral("export/trustedScripts");

QByteArray digestOfScript(const Script &script)
{
    return QCryptographicHash::hash(script.text.toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool isTrusted(const Script &script)
{
    return QSettings().value(trustKey).toMap().value(script.path) == digestOfScript(script);
}

void trust(const Script &script)
{
    QVariantMap all = QSettings().value(trustKey).toMap();
    all[script.path] = digestOfScript(script);
    QSettings().setValue(trustKey, all);
}

Result<std::vector<Exporter>> trustedFormatsIn(const QString &path)
{
    const Result<Script> script = Script::read(path);
    if (script && !isTrusted(*script))
        return Error{Tr::tr("you have not agreed to run this script")}.about(path);
    return script ? exportersOf(*script) : script.error();
}

} // namespace

Result<std::vector<Exporter>> adoptScript(const QString &path)
{
    const Result<Script> script = Script::read(path);
    Result<std::vector<Exporter>> formats = script ? exportersOf(*script) : script.error();
    if (formats && formats->empty())
        return Error{Tr::tr("the script does not call hitlab.registerExporter")}.about(path);
    if (formats)
        trust(*script);
    return formats;
}

std::vector<Exporter> scriptFormatsFor(const Project &project)
{
    QStringList paths = QSettings().value(trustKey).toMap().keys();
    for (const ExportTarget &target : project.exports)
        paths += target.script;
    paths.removeDuplicates();
    paths.removeAll(QString());

    std::vector<Exporter> formats;
    QHash<QString, QString> failures;
    for (const QString &path : std::as_const(paths)) {
        if (const Result<std::vector<Exporter>> own = trustedFormatsIn(path))
            formats.insert(formats.end(), own->begin(), own->end());
        else
            failures[path] = own.error().message;
    }
    for (const ExportTarget &target : project.exports) {
        const auto isItsFormat = [&](const Exporter &format) {
            return format.id == target.format && format.script == target.script;
        };
        if (!target.script.isEmpty() && std::ranges::none_of(formats, isItsFormat))
            formats.push_back(unavailableExporter(
                target, {failures.value(target.script,
                                        Tr::tr("%1: this script does not define the export format '%2'")
                                            .arg(target.script, target.format))}));
    }
    return formats;
}

void askAboutScripts(QWidget &parent, const Project &project, const std::function<void()> &goOn)
{
    QList<Script> unknown;
    QStringList paths;
    for (const ExportTarget &target : project.exports) {
        const Result<Script> script = target.script.isEmpty() ? Error{} : Script::read(target.script);
        if (script && !isTrusted(*script) && !unknown.contains(*script)) {
            unknown += *script;
            paths += QDir::toNativeSeparators(script->path);
        }
    }
    if (unknown.isEmpty()) {
        goOn();
        return;
    }
    QMessageBox *box =
        newQuestion(parent,
                    Tr::tr("This project's exports use scripts that have changed, or that are new on this "
                           "computer:\n\n%1\n\nA script cannot read files or use the network, but it "
                           "controls what is written to its export folder.")
                        .arg(paths.join(u'\n')),
                    QMessageBox::No);
    box->setObjectName("scriptQuestion");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::No)->setText(Tr::tr("Do Not Run"));
    box->setDefaultButton(QMessageBox::No);
    QPushButton *run = addRiskyButton(*box, Tr::tr("Run"));
    run->setObjectName("runScripts");
    QObject::connect(box, &QDialog::finished, box, [box, run, unknown, goOn] {
        if (box->clickedButton() == run)
            std::ranges::for_each(unknown, trust);
        goOn();
    });
    box->open();
}

} // namespace hitlab
