#pragma once

#include <QString>

namespace hitlab {

enum class NameRules { Posix, Windows };

#ifdef Q_OS_WIN
constexpr NameRules localNameRules = NameRules::Windows;
#else
constexpr NameRules localNameRules = NameRules::Posix;
#endif

/// Such as "con" or "aux.old": on Windows these are devices, whatever their extension.
bool isWindowsDeviceName(const QString &name);
/// A name that a file or folder can have, that stays in its folder, and that leaves room for an extension.
QString safeFileName(QString name, NameRules rules = localNameRules);

} // namespace hitlab
