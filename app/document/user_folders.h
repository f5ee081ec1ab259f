#pragma once

#include <QString>

namespace hitlab {

// Hitlab keeps its settings and data in the system's standard folders. If the environment variable
// HITLAB_HOME is set, both go in that folder instead.

/// Tells QSettings where to store the settings. Call this before the first use of QSettings.
void placeSettings();
/// The folder for autosaves and the sample game. It may not exist yet.
QString userDataFolder();

} // namespace hitlab
