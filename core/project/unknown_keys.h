#pragma once

#include "core/base/json_fields.h"
#include "core/model/project.h"

namespace hitlab {

/// The JSON keys that the reader never looked up. Only objects in which it looked up some key are searched.
QList<UnknownKey> findUnknownKeys(const Json &root, const JsonFields::Reads &reads);

/// Puts each unknown key back in its place in the JSON. If that place is gone or taken, the key goes in the
/// root object, under the name of the place.
Json withUnknownKeys(Json root, const QList<UnknownKey> &keys);

/// The names of the asset's frames that hold unknown keys.
QSet<QString> framesWithUnknownKeys(const Project &project, const QString &assetName);

/// One warning for each unknown key, however often it occurs.
QStringList unknownKeyWarnings(const QList<UnknownKey> &keys);

} // namespace hitlab
