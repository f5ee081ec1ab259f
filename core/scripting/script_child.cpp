#include "core/scripting/script_child.h"

#include "core/scripting/process_limits.h"
#include "core/scripting/script_engine.h"

#include <QCoreApplication>
#include <QFile>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <queue>
#include <thread>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace hitlab {

namespace {

void openStandardPipe(QFile &pipe, int descriptor, QIODevice::OpenMode mode)
{
#ifdef Q_OS_WIN
    _setmode(descriptor, _O_BINARY);
#endif
    if (!pipe.open(descriptor, mode | QIODevice::Unbuffered))
        std::_Exit(EXIT_FAILURE);
}

/// Hands requests from the thread that reads them to the thread that runs the script.
class RequestQueue
{
public:
    void push(ScriptRequest request)
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.push(std::move(request));
        m_arrived.notify_one();
    }

    ScriptRequest waitForNext()
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait(lock, [this] { return !m_requests.empty(); });
        ScriptRequest request = std::move(m_requests.front());
        m_requests.pop();
        return request;
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::queue<ScriptRequest> m_requests;
};

/// Queues the requests from standard input, and exits the process when that input closes. It closes when the
/// parent process ends, even if the parent was killed.
[[noreturn]] void readRequestsUntilParentEnds(RequestQueue &requests)
{
    QFile input;
    openStandardPipe(input, 0, QIODevice::ReadOnly);
    QDataStream stream(&input);
    while (true) {
        ScriptRequest request;
        stream >> request;
        if (stream.status() != QDataStream::Ok)
            std::_Exit(EXIT_SUCCESS);
        requests.push(std::move(request));
    }
}

/// Sends a reply to the parent process. The whole reply is built in memory first, so this process's memory
/// limit also limits how much the parent has to read.
void writeReply(QFile &output, const ScriptReply &reply)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << reply;
    if (stream.status() != QDataStream::Ok)
        std::_Exit(EXIT_FAILURE);
    QDataStream pipe(&output);
    pipe << bytes;
}

} // namespace

void runScriptChild(char *program)
{
    limitThisProcess();
    int count = 1;
    const QCoreApplication application(count, &program);
    QFile output;
    openStandardPipe(output, 1, QIODevice::WriteOnly);
    RequestQueue requests;
    std::thread(readRequestsUntilParentEnds, std::ref(requests)).detach();

    ScriptEngine engine;
    writeReply(output, {});
    while (true) {
        const ScriptRequest request = requests.waitForNext();
        writeReply(output, request.kind == ScriptRequest::Kind::Load
                               ? engine.load(request.text)
                               : engine.call(request.text, request.arguments));
    }
}

} // namespace hitlab
