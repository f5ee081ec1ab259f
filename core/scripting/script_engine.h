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
    explicit ScriptEngine(Script script);
    ~ScriptEngine();
    ScriptEngine(const ScriptEngine &) = delete;
    ScriptEngine &operator=(const ScriptEngine &) = delete;

    /// Runs the script's top level. Here and in call(), errors name the file and, where there is one, the
    /// line.
    Status load();
    /// Calls a function of resources/engines/prelude.js, and stops it after `limit`. Bytes become an
    /// ArrayBuffer.
    Result<QVariant> call(const QString &function, const QVariantList &arguments, std::chrono::seconds limit);
    /// The line of the last error, from 1; 0 if it has none.
    int failedLine() const { return m_failedLine; }

private:
    Result<QVariant> run(const QString &code, const QString &fileName, std::chrono::seconds limit);

    Script m_script;
    int m_failedLine = 0;
    std::unique_ptr<QJSEngine> m_engine;
};

} // namespace hitlab
