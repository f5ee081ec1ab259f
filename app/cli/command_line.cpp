#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/scripting/script_exporters.h"
#include "core/scripting/script_methods.h"

#include "app/cli/wildcards.h"
#include <QCommandLineParser>
#include <QFileInfo>

namespace hitlab::cli {
namespace {

/// The table holds functions that create the commands, so that their help texts are not translated before the
/// language is known.
const QList<std::pair<QString, Command (*)()>> commandMakers{
    {"check", checkCommand},   {"methods", methodsCommand},
    {"info", infoCommand},     {"fit", fitCommand},
    {"export", exportCommand}, {"map", mapCommand},
    {"rank", rankCommand},     {"sweep", sweepCommand},
    {"reach", reachCommand},   {"moves", movesCommand},
    {"follow", followCommand}, {"verify", verifyCommand},
    {"review", reviewCommand}, {"relink", relinkCommand},
    {"audit", auditCommand},   {"write-back", writeBackCommand},
    {"grade", gradeCommand},   {"mark", markCommand}};

std::optional<Command> findCommand(const QString &name)
{
    for (const auto &[known, make] : commandMakers) {
        if (known == name)
            return make();
    }
    return std::nullopt;
}

Status loadScripts(Arguments &arguments)
{
    for (const QString &path : arguments.values("script")) {
        const Result<Script> script = Script::read(path);
        const Result<std::vector<Method>> methods = script ? methodsOf(*script) : script.error();
        const Result<std::vector<Exporter>> exporters = methods ? exportersOf(*script) : methods.error();
        if (!exporters)
            return exporters.error();
        if (methods->empty() && exporters->empty())
            arguments.warn(
                Tr::tr("%1: it has no function test(a, b), and registers no method or exporter").arg(path));
        for (const Method &method : *methods) {
            if (std::ranges::count(arguments.methods, method.id, &Method::id) > 0)
                return Error{Tr::tr("another script has the method '%1' too").arg(method.id)}.about(path);
            arguments.methods.push_back(method);
        }
        arguments.exporters.insert(arguments.exporters.end(), exporters->begin(), exporters->end());
    }
    return Success{};
}

QList<Flag> commonFlags()
{
    return {
        {"script", "F.js", Tr::tr("Load the methods and export formats of a script; may be repeated"), true},
        {"language", "zh_CN", Tr::tr("Give messages and reasons in this language")},
        {"json", {}, Tr::tr("Print one JSON object in place of the table")},
        {"help", {}, Tr::tr("Show this help")}};
}

QList<Flag> flagsOf(const Command &command)
{
    return command.flags + importFlags() + commonFlags();
}

QString generalHelp()
{
    QList<QStringList> rows;
    for (const Command &command : allCommands())
        rows.append({QString(), command.name + u' ' + command.inputNames, command.summary});
    return Tr::tr("Hitlab, a sprite collision editor.\n\n"
                  "Usage: hitlab [FILES]            open the editor\n"
                  "       hitlab COMMAND [FLAGS]    run a command; no display is needed\n"
                  "       hitlab COMMAND --help     show its flags\n"
                  "       hitlab --version\n\n"
                  "Commands:\n%1\n"
                  "Exit code 0: it ran, hit or miss alike. 1: a check or an engine limit failed. 2: bad "
                  "usage or input.\n")
        .arg(tableText(rows));
}

QString commandHelp(const Command &command)
{
    QList<QStringList> rows;
    bool takesPose = false;
    // List the import flags in the help only if the command reads art files. Commands that read a project
    // accept those flags too, but ignore them.
    const bool readsArt = command.maxInputs != 0 && !command.inputNames.startsWith(u"P.hitlab")
                          && command.name != u"grade" && command.name != u"mark";
    for (const Flag &flag : readsArt ? flagsOf(command) : command.flags + commonFlags()) {
        rows.append({QString(), QStringLiteral("--%1 %2").arg(flag.name, flag.valueName), flag.help});
        takesPose = takesPose || flag.valueName == u"POSE";
    }
    const QString help =
        Tr::tr("Usage: hitlab %1 [FLAGS]\n%2\n\nFlags:\n%3")
            .arg((command.name + u' ' + command.inputNames).trimmed(), command.summary, tableText(rows));
    return takesPose ? help + u'\n' + poseHelp() : help;
}

Result<Arguments> parseArguments(const Command &command, const QStringList &words)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const QList<Flag> flags = flagsOf(command);
    for (const Flag &flag : flags) {
        QStringList names{flag.name};
        if (flag.name == u"help")
            names.append("h");
        parser.addOption(QCommandLineOption(names, flag.help, flag.valueName));
    }
    const QString advice = Tr::tr("see 'hitlab %1 --help'").arg(command.name);
    if (!parser.parse(words)) {
        const QStringList unknown = parser.unknownOptionNames();
        if (unknown.isEmpty())
            return Error{parser.errorText()};
        return Error{Tr::tr("%1 has no flag --%2; %3").arg(command.name, unknown.first(), advice)};
    }

    Arguments arguments{.inputs = expandWildcards(parser.positionalArguments())};
    for (const Flag &flag : flags) {
        if (!parser.isSet(flag.name))
            continue;
        const QStringList values = flag.valueName.isEmpty() ? QStringList() : parser.values(flag.name);
        if (values.size() > 1 && !flag.repeatable)
            return Error{Tr::tr("--%1 is given more than once").arg(flag.name)};
        if (values.contains(QString()))
            return Error{Tr::tr("--%1 needs a value, %2").arg(flag.name, flag.valueName)};
        arguments.flags.insert(flag.name, values);
    }
    // --character combines all input files into one animated character. Skip that for a command that compares
    // two inputs, A and B, which must stay separate.
    if (arguments.has("character") && command.maxInputs != 2)
        groupCharacterFiles(arguments);
    const qsizetype count = arguments.inputs.size();
    if (!arguments.has("help") && (count < command.minInputs || count > command.maxInputs)) {
        const QString wanted = command.maxInputs == 0 ? Tr::tr("no file") : command.inputNames;
        return Error{Tr::tr("%1 takes %2, but got %3; %4")
                         .arg(command.name, wanted, count == 0 ? Tr::tr("none") : arguments.inputs.join(u' '),
                              advice)};
    }
    return arguments;
}

Result<Report> dispatch(const QStringList &words, QIODevice &err, bool errIsTerminal)
{
    const QString first = words.value(0);
    if (first == u"--version" || first == u"-v")
        return Report{.text = QStringLiteral("hitlab " HITLAB_VERSION "\n")};
    if (first == u"--help" || first == u"-h" || first == u"help") {
        const std::optional<Command> topic = findCommand(words.value(1));
        return Report{.text = topic ? commandHelp(*topic) : generalHelp()};
    }

    const std::optional<Command> command = findCommand(first);
    if (!command) {
        const auto flag =
            std::ranges::find_if(words, [](const QString &word) { return word.startsWith(u'-'); });
        if (flag != words.end() && (flag == words.begin() || QFileInfo::exists(first)))
            return Error{
                Tr::tr("%1 is not a flag of the editor, and a command must come first; see 'hitlab --help'")
                    .arg(*flag)};
        return Error{Tr::tr("there is no command or file '%1'; see 'hitlab --help'").arg(first)};
    }

    Result<Arguments> arguments = parseArguments(*command, words);
    if (!arguments)
        return arguments.error();
    if (arguments->has("help"))
        return Report{.text = commandHelp(*command)};
    if (const Result<ImportSettings> settings = importSettingsFrom(*arguments); !settings)
        return settings.error();

    arguments->warn = [&err](const QString &warning) {
        err.write(Tr::tr("hitlab: warning: %1\n").arg(printable(warning)).toUtf8());
    };
    arguments->note = [&err](const QString &note) {
        err.write(Tr::tr("hitlab: note: %1\n").arg(printable(note)).toUtf8());
    };
    arguments->terminal = errIsTerminal ? &err : nullptr;
    if (const Status loaded = loadScripts(*arguments); !loaded)
        return loaded.error();
    Result<Report> report = command->run(*arguments);
    if (report && arguments->has("json"))
        report->text = QString::fromUtf8(report->json.toText());
    return report;
}

} // namespace

QList<Command> allCommands()
{
    QList<Command> commands;
    for (const auto &[name, make] : commandMakers)
        commands += make();
    return commands;
}

bool wantsCommandLine(const QStringList &arguments)
{
    if (arguments.isEmpty())
        return false;
    const QString &first = arguments.first();
    // A word without a dot, slash or wildcard that names no existing file is probably a mistyped command.
    const bool isBareWord =
        !first.contains(u'.') && !first.contains(u'/') && !first.contains(u'*') && !QFileInfo::exists(first);
    return std::ranges::any_of(commandMakers, [&](const auto &maker) { return maker.first == first; })
           || isBareWord
           || std::ranges::any_of(arguments, [](const QString &word) { return word.startsWith(u'-'); });
}

int run(const QStringList &arguments, QIODevice &out, QIODevice &err, bool errIsTerminal)
{
    Result<Report> report = dispatch(arguments, err, errIsTerminal);
    if (report && out.write(report->text.toUtf8()) < 0)
        report = Error{Tr::tr("standard output cannot be written: %1").arg(out.errorString())};
    for (const QString &problem : report ? report->failures : QStringList{report.error().message})
        err.write(QStringLiteral("hitlab: %1\n").arg(printable(problem)).toUtf8());
    if (!report)
        return exitBadInput;
    return report->failures.isEmpty() ? 0 : exitFailedCheck;
}

} // namespace hitlab::cli
