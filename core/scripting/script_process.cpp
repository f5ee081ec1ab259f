#include "core/scripting/script_process.h"

#include "core/base/text.h"
#include "core/scripting/process_limits.h"

#include <QCoreApplication>
#include <QProcess>
#include <QThreadStorage>
#include <vector>

namespace hitlab {

namespace {

/// How long to wait for a child process to start or to read a request. Neither counts against the script's
/// time limit.
constexpr std::chrono::seconds childPatience(30);

QString &scriptProgram()
{
    static QString path = QCoreApplication::applicationFilePath();
    return path;
}

void endChild(QProcess &child)
{
    child.kill();
    child.waitForFinished();
}

/// The idle child processes that one thread keeps between scripts. A QProcess works only on the thread that
/// created it.
class IdleChildren
{
public:
    ~IdleChildren()
    {
        for (const std::unique_ptr<QProcess> &child : m_children)
            endChild(*child);
    }

    static IdleChildren &ofThisThread()
    {
        // Unlike thread_local, QThreadStorage deletes its data while the thread's QObjects still work.
        static QThreadStorage<IdleChildren *> storage;
        if (!storage.hasLocalData())
            storage.setLocalData(new IdleChildren);
        return *storage.localData();
    }

    void keep(std::unique_ptr<QProcess> child) { m_children.push_back(std::move(child)); }

    /// Takes an idle child process. Returns null if none is still running.
    std::unique_ptr<QProcess> take()
    {
        while (!m_children.empty()) {
            std::unique_ptr<QProcess> child = std::move(m_children.back());
            m_children.pop_back();
            if (child->state() == QProcess::Running && !child->waitForFinished(0))
                return child;
        }
        return nullptr;
    }

private:
    std::vector<std::unique_ptr<QProcess>> m_children;
};

int millisecondsUntil(const QDeadlineTimer &deadline)
{
    return static_cast<int>(deadline.remainingTime());
}

QString scriptCrashText()
{
    const std::optional<int> mebibytes = scriptMemoryLimit();
    return mebibytes
               ? Tr::tr("it crashed, or needed more than %1 MiB of memory; does something contain itself, "
                        "or grow without end?")
                     .arg(*mebibytes)
               : Tr::tr("it crashed; does something contain itself, or grow without end?");
}

} // namespace

void setScriptProgram(const QString &path)
{
    scriptProgram() = path;
}

ScriptProcess::ScriptProcess() : m_child(IdleChildren::ofThisThread().take())
{
    if (m_child)
        return;
    m_state = State::Starting;
    m_deadline = QDeadlineTimer(childPatience);
    m_child = std::make_unique<QProcess>();
    m_child->setStandardErrorFile(QProcess::nullDevice());
    m_child->start(scriptProgram(), {scriptChildFlag});
}

ScriptProcess::~ScriptProcess()
{
    if (m_state == State::Idle)
        IdleChildren::ofThisThread().keep(std::move(m_child));
    else
        endChild(*m_child);
}

void ScriptProcess::load(const Script &script)
{
    m_scriptPath = script.path;
    send({ScriptRequest::Kind::Load, script.text}, scriptTimeLimit);
}

void ScriptProcess::start(const QString &function, const QVariantList &arguments, std::chrono::seconds limit)
{
    send({ScriptRequest::Kind::Call, function, arguments}, limit);
}

Result<ScriptRows> ScriptProcess::finish()
{
    receive();
    if (m_error)
        return m_error->about(m_scriptPath);
    return m_reply.rows;
}

void ScriptProcess::send(const ScriptRequest &request, std::chrono::seconds limit)
{
    receive();
    if (m_error)
        return;
    QDataStream stream(m_child.get());
    stream << request;
    // Without an event loop, QProcess sends buffered data only during a waitFor...() call, so wait here. If
    // writing fails, receive() reports the failure later.
    const QDeadlineTimer writing(childPatience);
    while (m_child->bytesToWrite() > 0 && m_child->waitForBytesWritten(millisecondsUntil(writing))) {
    }
    m_state = State::Running;
    m_limit = limit;
    m_deadline = QDeadlineTimer(limit);
}

/// Waits for the child process's outstanding reply, if there is one.
void ScriptProcess::receive()
{
    if (m_state != State::Starting && m_state != State::Running)
        return;
    QDataStream stream(m_child.get());
    quint32 size = 0;
    if (waitForBytes(sizeof(size)))
        stream >> size;
    if (size == 0 || !waitForBytes(size)) {
        giveUp();
        return;
    }
    stream >> m_reply;
    m_state = State::Idle;
    if (m_reply.hasThrown)
        m_error =
            Error{m_reply.line > 0 ? Tr::tr("line %1: %2").arg(QString::number(m_reply.line), m_reply.thrown)
                                   : m_reply.thrown};
}

bool ScriptProcess::waitForBytes(qint64 count)
{
    while (m_child->bytesAvailable() < count) {
        if (!m_child->waitForReadyRead(millisecondsUntil(m_deadline))
            && (m_deadline.hasExpired() || m_child->state() == QProcess::NotRunning))
            return false;
    }
    return true;
}

/// Ends a child that has not replied, and records why.
void ScriptProcess::giveUp()
{
    if (m_state == State::Starting) {
        m_state = State::NotStarted;
        m_error = Error{Tr::tr("Hitlab could not start a process to run it: %1").arg(m_child->errorString())};
    } else {
        m_state = State::Stopped;
        m_error = Error{
            m_deadline.hasExpired()
                ? Tr::tr("it was stopped after %1 seconds; is there an endless loop?").arg(m_limit.count())
                : scriptCrashText()};
    }
    endChild(*m_child);
}

} // namespace hitlab
