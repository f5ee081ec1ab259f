#include "core/base/file_names.h"
#include <QRegularExpression>

namespace hitlab {

QString safeFileName(QString name)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1F]|^\.+(?=.*[/\\])|[. ]\z)");
    // Windows treats these names as devices, whatever their extension.
    static const QRegularExpression device(
        R"(\A(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|\z))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int mostBytes = 232;
    name = QString::fromUtf8(name.left(mostBytes).toUtf8()).replace(unsafe, "_");
    if (device.match(name).hasMatch())
        name.prepend(u'_');
    while (name.toUtf8().size() > mostBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    return name.isEmpty() ? QStringLiteral("_") : name;
}

} // namespace hitlab
