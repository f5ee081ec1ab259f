#pragma once

#include "core/base/result.h"

#include <QVariant>
#include <chrono>
#include <memory>

class QJSEngine;

namespace hitlab {

/// A user's JavaScript file.
struct Script {
    QString path;
    QString text;

    bool operator==(const Script &) const = default;

    /// The error names the file.
    static Result<Script> read(const QString &path);
};

/// Runs a script, with no access to files or the network. Use it on the thread that made it.
class ScriptEngine
{
public:
    /// `prelude` is our own JavaScript, which sets up what the script may call.
    ScriptEngine(Script script, const QString &prelude);
    ~ScriptEngine();
    ScriptEngine(const ScriptEngine &) = delete;
    ScriptEngine &operator=(const ScriptEngine &) = delete;

    /// Runs the script's top level. Here and in call(), errors name the file and, where there is one, the
    /// line.
    Status load();
    /// Calls a global function of the prelude with texts, and stops it after `limit`.
    Result<QVariant> call(const QString &function, const QStringList &arguments, std::chrono::seconds limit);

private:
    Result<QVariant> run(const QString &code, const QString &fileName, std::chrono::seconds limit);

    Script m_script;
    std::unique_ptr<QJSEngine> m_engine;
};

} // namespace hitlab
