// Two jobs in the real window that must not make people wait.

#include "app/panels/export/export_dialog.h"
#include "app/window/main_window.h"
#include "core/import/import.h"
#include "tests/bench/cases.h"

#include <QApplication>

namespace hitlab::bench {

namespace {

double millisecondsOf(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

} // namespace

Json runFightersCase(const QStringList & /*arguments*/)
{
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    const Workbench &bench = window.bench();
    window.projects().openSample(":/samples/fighter.hitlab", WorkspaceId::Animate);
    if (bench.document.project().sprites.size() < 2)
        bench.registry.action(ActionId::AddOpponent).trigger();
    waitFor([&] { return bench.evaluator.isSettled() && bench.registry.dock(DockId::Tracks).isVisible(); });

    // Both change their frame at every step, as in an animation of one tick a frame.
    std::vector<double> times;
    for (int step = 0; step < 240; ++step) {
        QElapsedTimer clock;
        clock.start();
        bench.document.movePlayheads([step](Scene &scene) {
            for (const Sprite &sprite : scene.project.sprites)
                scene.showEntry(sprite.id, (scene.entryOf(sprite) + 1 + step % 2)
                                               % static_cast<int>(scene.animationOf(sprite).steps.size()));
        });
        while (!bench.evaluator.isSettled())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
        times.push_back(millisecondsOf(clock));
        waitFor([&] { return millisecondsOf(clock) >= 1000.0 / 60; });
    }
    std::ranges::sort(times);
    return Json::Object{{"ms", times[times.size() / 2]}, {"99%", times[times.size() * 99 / 100]}};
}

Json runExportDialogCase(const QStringList &arguments)
{
    Document document;
    Document::State state;
    state.project.addAsset(importAsset(arguments[0], {.slicing = GridSlicing{{48, 48}}})->asset);
    document.reset(state);
    QElapsedTimer clock;
    clock.start();
    ExportDialog dialog(document, nullptr);
    dialog.show();
    waitFor([&] { return !dialog.findChild<QLabel *>("pieceCounts")->text().isEmpty(); });
    const double untilFrame = millisecondsOf(clock);
    waitFor([&] { return std::ranges::none_of(dialog.findChildren<LatestJob *>(), &LatestJob::isBusy); });
    return Json::Object{{"ms", untilFrame}, {"files", millisecondsOf(clock)}};
}

} // namespace hitlab::bench
