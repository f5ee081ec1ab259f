#pragma once

#include "core/base/json_fields.h"
#include "core/model/project.h"

namespace hitlab {

/// The keys that were not looked up, in the objects in which others were.
QList<UnknownKey> findUnknownKeys(const Json &root, const JsonFields::Reads &reads);

/// Puts each key back in its place. One whose place is gone or taken goes to the root, under the name of
/// that place.
Json withUnknownKeys(Json root, const QList<UnknownKey> &keys);

/// The names of the asset's frames that hold unknown keys.
QSet<QString> framesWithUnknownKeys(const Project &project, const QString &assetName);

/// One for each key, however often it is used.
QStringList unknownKeyWarnings(const QList<UnknownKey> &keys);

} // namespace hitlab
