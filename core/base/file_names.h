#pragma once

#include <QString>

namespace hitlab {

/// A name that a file or folder can have on every system, that stays in its folder, and that leaves room for
/// an extension. It follows Windows' rules everywhere, so that a team gets the same files on each machine.
QString safeFileName(QString name);

} // namespace hitlab
