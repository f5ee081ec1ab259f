#include "core/base/file_names.h"

#include <QRegularExpression>

namespace hitlab {

bool isWindowsDeviceName(const QString &name)
{
    static const QRegularExpression device(
        R"(\A(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|\z))",
        QRegularExpression::CaseInsensitiveOption);
    return device.match(name).hasMatch();
}

QString safeFileName(QString name, NameRules rules)
{
    static const QRegularExpression unsafeOnPosix(R"([/\x00]|^\.+(?=.*/))");
    static const QRegularExpression unsafeOnWindows(R"([/\\:*?"<>|\x00-\x1F]|^\.+(?=.*[/\\])|[. ]\z)");
    constexpr int mostBytes = 232;
    const bool isWindows = rules == NameRules::Windows;
    name = QString::fromUtf8(name.left(mostBytes).toUtf8())
               .replace(isWindows ? unsafeOnWindows : unsafeOnPosix, "_");
    if (isWindows && isWindowsDeviceName(name))
        name.prepend(u'_');
    while (name.toUtf8().size() > mostBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    return name.isEmpty() ? QStringLiteral("_") : name;
}

} // namespace hitlab
