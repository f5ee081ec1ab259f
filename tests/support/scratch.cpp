#include "tests/support/scratch.h"

#include "app/cli/command_line.h"

#include <QBuffer>
#include <QJsonDocument>

namespace hitlab::test {

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    if (!image.save(&buffer, format, qstrcmp(format, "png") == 0 ? -1 : 100))
        qFatal("Qt cannot write %s", format);
    return buffer.data();
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Scratch::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly)
        || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

QJsonObject CommandRun::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

CommandRun runCommand(const QStringList &arguments)
{
    QBuffer out;
    QBuffer err;
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    const int exitCode = cli::run(arguments, out, err);
    return {exitCode, QString::fromUtf8(out.data()), QString::fromUtf8(err.data())};
}

} // namespace hitlab::test
