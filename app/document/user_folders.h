#pragma once

#include <QString>

namespace hitlab {

// Hitlab keeps its settings and data where the system says, unless the variable HITLAB_HOME names a folder
// for both.

/// Call it before the first use of QSettings.
void placeSettings();
/// For unsaved work and the sample game. It may not exist yet.
QString userDataFolder();

} // namespace hitlab
