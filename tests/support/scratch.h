#pragma once

#include <QImage>
#include <QJsonObject>
#include <QTemporaryDir>

namespace hitlab::test {

QByteArray encoded(const QImage &image, const char *format = "png");
QByteArray contentsOf(const QString &path);

/// A temporary folder. Each write returns the file's path.
class Scratch
{
public:
    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &bytes) const;
    QString write(const QString &name, const QImage &image) const { return write(name, encoded(image)); }

private:
    QTemporaryDir m_folder;
};

struct CommandRun {
    int exitCode = 0;
    QString out;
    QString err;

    /// Parsed by Qt, so our own JSON code does not check itself.
    QJsonObject json() const;
};

/// Runs the command line in this process.
CommandRun runCommand(const QStringList &arguments);

} // namespace hitlab::test
