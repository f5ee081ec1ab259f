#include "app/cli/standard_stream.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace hitlab::cli {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// Writes to standard output or standard error through the Windows API. The C library is unsuitable: it would
/// change the line endings, and a console would decode its UTF-8 bytes in the wrong code page.
class WindowsStream final : public QIODevice
{
public:
    explicit WindowsStream(Stream stream) : m_stream(stream) { open(WriteOnly | Unbuffered); }

protected:
    qint64 readData(char * /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char *data, qint64 size) override
    {
        const QString text = isTerminal(m_stream) ? QString::fromUtf8(data, size) : QString();
        DWORD written = 0;
        if (text.isEmpty() ? WriteFile(handleOf(m_stream), data, static_cast<DWORD>(size), &written, nullptr)
                           : WriteConsoleW(handleOf(m_stream), text.utf16(), static_cast<DWORD>(text.size()),
                                           &written, nullptr))
            return size;
        const DWORD cause = GetLastError();
        // If the pipe is closed, exit with 141, the code that a Unix shell reports for SIGPIPE.
        if (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED)
            std::_Exit(141);
        setErrorString(qt_error_string(static_cast<int>(cause)));
        return -1;
    }

private:
    Stream m_stream;
};

} // namespace

std::unique_ptr<QIODevice> openStandardStream(Stream stream)
{
    return std::make_unique<WindowsStream>(stream);
}

bool isTerminal(Stream stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

#else

std::unique_ptr<QIODevice> openStandardStream(Stream stream)
{
    auto file = std::make_unique<QFile>();
    // A failure to open is ignored here, because each later write fails and reports the cause.
    (void)file->open(static_cast<int>(stream), QIODevice::WriteOnly | QIODevice::Unbuffered);
    return file;
}

bool isTerminal(Stream stream)
{
    return isatty(static_cast<int>(stream)) != 0;
}

#endif

} // namespace hitlab::cli
