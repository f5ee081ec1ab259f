#include "core/base/backups.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDir>

namespace hitlab {

namespace {

/// The digest given to a file that cannot be read. It never equals the digest of real content.
const QByteArray unreadableDigest = QByteArrayLiteral("unreadable");

} // namespace

QByteArray contentDigest(const QByteArray &bytes)
{
    return QCryptographicHash::hash(QByteArray(bytes).replace("\r\n", "\n"), QCryptographicHash::Sha256)
        .toHex()
        .left(32);
}

QByteArray fileDigest(const QString &path)
{
    if (const QFileInfo file(path); !file.isFile() || file.size() == 0)
        return {};
    const Result<QByteArray> bytes = readFile(path, limits::imageFileBytes);
    return bytes ? contentDigest(*bytes) : unreadableDigest;
}

Result<QString> copyToBackup(const QString &folder, const QString &name)
{
    const QString path = QDir(folder).filePath(name);
    const QString stem = QDir(folder).filePath(".hitlab-backups/" + name);
    const QByteArray digest = fileDigest(path);
    // Never overwrite an earlier backup. If an earlier backup already has the same content, reuse that
    // backup.
    QString backup = stem + ".bak";
    for (int number = 2;
         QFileInfo::exists(backup) && (digest == unreadableDigest || fileDigest(backup) != digest); ++number)
        backup = stem + u'.' + QString::number(number) + ".bak";

    QFile file(path);

    if (!QFileInfo::exists(backup) && !(QDir().mkpath(QFileInfo(backup).path()) && file.copy(backup)))
        return Error{Tr::tr("it was left as it is, because no backup of it can be kept as %1").arg(backup)}
            .about(path);
    if (const QString ignoring = QDir(folder).filePath(".hitlab-backups/.gitignore");
        !QFileInfo::exists(ignoring))
        (void)writeFile(ignoring, "*\n");
    return backup;
}

Result<QString> keepBackup(const QString &folder, const QString &name)
{
    const Result<QString> backup = copyToBackup(folder, name);
    if (!backup)
        return backup.error();
    return Tr::tr("%1: Hitlab had not written the earlier file, so it kept a backup as %2")
        .arg(QDir(folder).filePath(name), *backup);
}

} // namespace hitlab
