#pragma once

#include <QString>

namespace hitlab {

/// Turns `name` into a file or folder name that is valid on every system, cannot point outside its folder,
/// and leaves room for an extension. Windows' rules apply everywhere, so that a team gets the same files on
/// each machine.
QString safeFileName(QString name);

} // namespace hitlab
