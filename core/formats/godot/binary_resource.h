#pragma once

#include "core/base/result.h"
#include <QByteArray>

namespace hitlab::godot {

/// True for the start of a resource or a scene that Godot saved as .res or .scn.
bool isBinaryResource(const QByteArray &bytes);

/// Converts a binary resource to the text that it would have as a .tres file. Godot 4's editor saves
/// animation libraries in binary form by default. A binary scene is refused.
Result<QByteArray> textOfBinaryResource(const QByteArray &bytes);

} // namespace hitlab::godot
