#include "app/document/hitbox_commands.h"
#include "app/window/main_window.h"
#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "tests/bench/cases.h"

#include <QApplication>
#include <QMouseEvent>

#include <malloc.h>

// What the undo history keeps for each step, as the heap's growth in the real window.

namespace hitlab::bench {
namespace {

constexpr int undoSteps = 100;

double heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

Document::State undoScene(const QStringList &arguments)
{
    Asset asset = importAsset(arguments[1])->asset;
    if (arguments[0] == u"hitbox") {
        for (int frame = 0; frame < asset.frameCount(); ++frame)
            addHitbox(asset, frame, "body", Box{1, 1, 9, 9});
    } else {
        // Edits on every row, so that a step which copied them all would show.
        const QImage &image = asset.art->frames[0].art.image();
        const Shape stripe = Box{0, 0, 4, static_cast<double>(image.height())};
        asset.work.editFrame(asset.frameId(0), [&](FrameWork &work) {
            work.maskEdits.apply(RunSet::coveredBy({&stripe, 1}), false, image);
        });
    }
    Document::State state;
    state.selection = {state.addSprite({.name = asset.name, .asset = state.project.addAsset(asset)})};
    return state;
}

void showFrameOf(const Workbench &bench, int step)
{
    bench.player.showFrame(bench.document.selection().last(),
                           step * 151 % bench.document.project().assets[0].frameCount());
}

void moveAHitbox(const Workbench &bench, int step)
{
    showFrameOf(bench, step);
    bench.document.selectTracks({bench.document.project().assets[0].work.tracks.all().first().id});
    bench.document.edit("Move", edits::nudgeHitboxes({1, 0}));
}

/// 40 px long and 4 wide.
void eraseAStroke(const Workbench &bench, int step)
{
    const Vec2 from{100, step * 30.0 - 1900};
    const auto send = [&](QEvent::Type type, Vec2 world) {
        const QPointF at = bench.canvas.toView(world);
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(bench.canvas.viewport(), &event);
    };
    bench.tools.choose(ActionId::ToolEraser);
    send(QEvent::MouseButtonPress, from);
    send(QEvent::MouseMove, from + Vec2{32, 24});
    send(QEvent::MouseButtonRelease, from + Vec2{32, 24});
}

} // namespace

Json runUndoCase(const QStringList &arguments)
{
    constexpr int warmUp = 10;
    MainWindow window;
    window.show();
    const Workbench &bench = window.bench();
    // Without the autosave, whose memory would count while it runs.
    window.projects().startTrying(undoScene(arguments));
    bench.canvas.setZoom(1);
    const auto settle = [&] {
        do {
            QApplication::processEvents();
        } while (!bench.evaluator.isSettled());
    };
    // The thumbnails and masks of the frames are cached when they are first shown, with or without an edit.
    for (int step = 0; step < warmUp + undoSteps; ++step) {
        showFrameOf(bench, step);
        settle();
    }
    double before = 0;
    for (int step = 0; step < warmUp + undoSteps; ++step) {
        if (step == warmUp)
            before = heapBytes();
        (arguments[0] == u"hitbox" ? moveAHitbox : eraseAStroke)(bench, step);
        settle();
    }
    return Json::Object{{"steps", bench.document.history().count() - warmUp},
                        {"bytes", (heapBytes() - before) / undoSteps}};
}

} // namespace hitlab::bench
