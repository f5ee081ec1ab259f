#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace hitlab {

/// Returns the codes of the supported languages: "en" and "zh_CN".
QStringList languageCodes();
/// Returns the first of the system's languages that Hitlab supports, or else English.
QString systemLanguage();
/// Installs the translations. Call it after the application is created and before any text is translated,
/// because lists such as the list of methods stay in the language in which they were first built.
Status installLanguage(const QString &code);
QString installedLanguage();

} // namespace hitlab
