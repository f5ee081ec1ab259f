#pragma once

#include "core/scripting/script_messages.h"

#include <memory>

class QJSEngine;

namespace hitlab {

/// Runs JavaScript, with no access to files or the network. A script can crash or hang the process that runs
/// it, so only the child process uses this class; all other code uses ScriptProcess.
class ScriptEngine
{
public:
    ScriptEngine();
    ~ScriptEngine();
    ScriptEngine(const ScriptEngine &) = delete;
    ScriptEngine &operator=(const ScriptEngine &) = delete;

    /// Forgets the previous script, and runs the top level of this one.
    ScriptReply load(const QString &script);
    /// Calls a function of resources/engines/prelude.js. A QByteArray argument is passed as an ArrayBuffer.
    /// load() must have been called first.
    ScriptReply call(const QString &function, const QVariantList &arguments);

private:
    std::unique_ptr<QJSEngine> m_engine;
};

} // namespace hitlab
