// hitlab_bench CASE ARGUMENTS: prints one JSON object.

#include "tests/bench/cases.h"

#include <QApplication>
#include <QTemporaryDir>

#include "app/document/user_folders.h"
#include <cstdio>

int main(int argc, char *argv[])
{
    const QTemporaryDir home;
    for (const char *folder : {"HITLAB_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    hitlab::placeSettings();
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    using namespace hitlab::bench;
    const QMap<QString, hitlab::Json (*)(const QStringList &)> cases{{"window", runWindowCase},
                                                                     {"undo", runUndoCase},
                                                                     {"fighters", runFightersCase},
                                                                     {"export-dialog", runExportDialogCase}};
    const auto run = cases.value(arguments.value(1), runMaskCase);
    return std::fputs(run(arguments.mid(2)).toText().constData(), stdout) < 0 ? 1 : 0;
}
