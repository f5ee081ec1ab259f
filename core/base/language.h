#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace hitlab {

/// Returns the codes of the supported languages: "en" and "zh_CN".
QStringList languageCodes();
/// Returns the first of the system's languages that Hitlab supports, or else English.
QString systemLanguage();
/// Installs the translations. Call it after the application is created and before any text is translated.
/// Some lists, such as the list of collision methods, are built only once and cannot change language
/// afterwards.
Status installLanguage(const QString &code);
QString installedLanguage();

} // namespace hitlab
