#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace hitlab {

/// "en" and "zh_CN".
QStringList languageCodes();
/// The first of the system's languages that Hitlab has, or else English.
QString systemLanguage();
/// Call it once the application exists and before any text is made: lists such as that of the methods keep
/// the language of their first use.
Status installLanguage(const QString &code);
QString installedLanguage();

} // namespace hitlab
