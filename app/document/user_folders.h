#pragma once

#include <QString>

namespace hitlab {

// Hitlab keeps its settings and data where the system says, unless the variable HITLAB_HOME names a folder
// for both.

/// Tells QSettings where to store the settings. Call this before the first use of QSettings.
void placeSettings();
/// The folder for autosaves and the sample game. It may not exist yet.
QString userDataFolder();

} // namespace hitlab
