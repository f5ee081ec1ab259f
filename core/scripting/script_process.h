#pragma once

#include "core/scripting/script.h"
#include "core/scripting/script_messages.h"

#include <QDeadlineTimer>
#include <chrono>
#include <memory>
#include <optional>

class QProcess;

namespace hitlab {

/// The time limit for running a script's top-level code, and for each call into the script except an export.
constexpr std::chrono::seconds scriptTimeLimit(2);

/// Sets the path of the Hitlab executable that runs scripts. Other programs, such as the tests, must call it
/// before any script runs.
void setScriptProgram(const QString &path);

/// Runs one script in a child process, with limits on time and memory. Use it on the thread that made it.
///
/// Each thread keeps its idle child processes until it ends, and reuses them for later ScriptProcess objects.
/// load() and start() wait for the previous request to finish, but not for their own, so one thread can keep
/// several child processes busy. Once a request has failed, load() and start() do nothing, and finish()
/// returns the error.
class ScriptProcess
{
public:
    ScriptProcess();
    ~ScriptProcess();
    ScriptProcess(const ScriptProcess &) = delete;
    ScriptProcess &operator=(const ScriptProcess &) = delete;

    /// Starts running the script's top-level code, in a new JavaScript engine.
    void load(const Script &script);
    /// Starts a call to a function of resources/engines/prelude.js. A QByteArray argument is passed as an
    /// ArrayBuffer.
    void start(const QString &function, const QVariantList &arguments = {},
               std::chrono::seconds limit = scriptTimeLimit);
    /// Waits for the function that was started last. An error names the script and, if known, the line.
    Result<ScriptRows> finish();

    /// How long the finished function ran.
    double microseconds() const { return m_reply.microseconds; }
    /// The line of the error, from 1; 0 if it has none.
    int failedLine() const { return m_reply.line; }
    /// The console.log output of the finished function.
    const QStringList &log() const { return m_reply.log; }
    /// True if the script crashed its process, or ran out of time or memory.
    bool wasStopped() const { return m_state == State::Stopped; }

private:
    enum class State { Starting, Idle, Running, NotStarted, Stopped };

    void send(const ScriptRequest &request, std::chrono::seconds limit);
    void receive();
    bool waitForBytes(qint64 count);
    void giveUp();

    std::unique_ptr<QProcess> m_child;
    State m_state = State::Idle;
    QString m_scriptPath;
    std::chrono::seconds m_limit = scriptTimeLimit;
    QDeadlineTimer m_deadline;
    ScriptReply m_reply;
    std::optional<Error> m_error;
};

} // namespace hitlab
