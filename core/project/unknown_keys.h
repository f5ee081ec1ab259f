#pragma once

#include "core/base/json_fields.h"
#include "core/model/project.h"

namespace hitlab {

/// Returns the JSON keys that Hitlab does not recognise: those that the project reader never looked up,
/// according to `reads`. An object in which it looked up no key at all is skipped.
QList<UnknownKey> findUnknownKeys(const Json &root, const JsonFields::Reads &reads);

/// Adds the unknown keys back to the JSON where they were found, so that saving does not lose them. If a
/// key's parent no longer exists, or already has that key, the value is stored in the root object instead,
/// under a name that gives its old location.
Json withUnknownKeys(Json root, const QList<UnknownKey> &keys);

/// The names of the asset's frames that hold unknown keys.
QSet<QString> framesWithUnknownKeys(const Project &project, const QString &assetName);

/// One warning for each unknown key, however often it occurs.
QStringList unknownKeyWarnings(const QList<UnknownKey> &keys);

} // namespace hitlab
