#include "app/document/user_folders.h"
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace hitlab {

void placeSettings()
{
    if (const QString home = qEnvironmentVariable("HITLAB_HOME"); !home.isEmpty()) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
    }
}

QString userDataFolder()
{
    const QString home = qEnvironmentVariable("HITLAB_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                          : QDir(home).absolutePath();
}

} // namespace hitlab
