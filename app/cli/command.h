#pragma once

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/collision/method.h"
#include "core/export/exporter.h"

#include <QMap>

#include <algorithm>
#include <functional>

class QIODevice;

namespace hitlab::cli {

struct Flag {
    /// The flag's name, without the leading dashes.
    QString name;
    /// The placeholder for the flag's value in the help, such as "POSE". Empty for a switch.
    QString valueName;
    QString help;
    bool repeatable = false;
};

/// A parsed command line that is valid for its command: no unknown flag, and the right number of inputs.
struct Arguments {
    QStringList inputs;
    QMap<QString, QStringList> flags;
    /// Prints a warning on standard error at once.
    std::function<void(const QString &)> warn;
    /// Prints an informational message on standard error at once.
    std::function<void(const QString &)> note;
    /// Standard error if that is a terminal, or else nullptr.
    QIODevice *terminal = nullptr;
    /// The collision methods loaded with --script.
    std::vector<Method> methods;
    std::vector<Exporter> exporters;
    /// With --character, several files form one input. This maps the first file of each group to all the
    /// files of that group.
    QMap<QString, QStringList> characterFiles;
    /// If true, loading a level (a tile map) succeeds even if its collision outlines cannot be built yet. A
    /// command that only lists the level's layers, for example, does not need the outlines.
    bool takesUnfinishedLevels = false;

    bool has(const QString &flag) const { return flags.contains(flag); }
    bool hasAnyOf(const QList<Flag> &some) const
    {
        return std::ranges::any_of(some, [this](const Flag &flag) { return has(flag.name); });
    }
    QString value(const QString &flag) const { return flags.value(flag).value(0); }
    QStringList values(const QString &flag) const { return flags.value(flag); }
    /// Returns `cause` as an error that names the flag and its value.
    Error badValue(const QString &flag, const Error &cause) const
    {
        return cause.about(QStringLiteral("--%1 %2").arg(flag, value(flag)));
    }
};

/// A command's result in two forms: JSON for scripts, and text for people.
struct Report {
    Json json;
    QString text;
    /// One message for each of the project's saved checks that failed, and for each game engine limit that
    /// was exceeded. If there are any, they are printed on standard error and the program exits with code 1.
    QStringList failures;
};

struct Command {
    QString name;
    /// The placeholders for the inputs in the help, such as "A B".
    QString inputNames;
    int minInputs = 0;
    int maxInputs = 0;
    QString summary;
    /// The command's own flags; --json, --script, --language and the import flags are added to every command.
    QList<Flag> flags;
    /// Runs the command. If it returns an error, the program exits with code 2.
    Result<Report> (*run)(const Arguments &arguments) = nullptr;
};

Command checkCommand();
Command methodsCommand();
Command infoCommand();
Command fitCommand();
Command exportCommand();
Command mapCommand();
Command rankCommand();
Command sweepCommand();
Command reachCommand();
Command movesCommand();
Command followCommand();
Command verifyCommand();
Command reviewCommand();
Command relinkCommand();
Command auditCommand();
Command writeBackCommand();
Command gradeCommand();
Command markCommand();

/// Builds the list on each call, so that the help texts are in the current language.
QList<Command> allCommands();

} // namespace hitlab::cli
