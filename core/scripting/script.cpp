#include "core/scripting/script.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace hitlab {

Result<Script> Script::read(const QString &path)
{
    constexpr qint64 mostBytes = qint64{1} << 20;
    const Result<QByteArray> bytes = readFile(path, mostBytes);
    if (!bytes)
        return bytes.error().about(path);
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8));
    return Script{QFileInfo(path).absoluteFilePath(), decoder(*bytes)};
}

} // namespace hitlab
