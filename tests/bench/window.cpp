// Drives the real window with a mouse event every 1/60 s, and times each from there to a painted frame.

#include "app/tools/pose_handles.h"
#include "app/window/main_window.h"
#include "core/edits/fitting.h"
#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "tests/bench/cases.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>

#include <ctime>

namespace hitlab::bench {

namespace {

constexpr int mouseMoves = 240;

class DragTimer final : public QObject
{
public:
    explicit DragTimer(MainWindow &window) : m_window(window), m_bench(window.bench())
    {
        m_window.installEventFilter(this);
        m_clock.start();
        // A result that changes nothing on screen needs no frame, so ask for one by which to time it.
        connect(&m_bench.evaluator, &Evaluator::rowsChanged, this, [this] { m_window.update(0, 0, 1, 1); });
        connect(m_bench.canvas.findChild<QTimer *>("patience"), &QTimer::timeout, this,
                [this] { m_shownEarly = m_bench.document.revision(); });
    }

    /// `placeAt` gives the world point of the cursor for each move.
    Json::Object drag(const std::function<Vec2(int)> &placeAt, bool waitsForRows)
    {
        waitFor([&] { return m_bench.evaluator.isSettled(); });
        send(QEvent::MouseButtonPress, placeAt(0));
        double due = now();
        for (int move = 1; move <= mouseMoves; ++move) {
            // A mouse that has had to wait delivers its newest position, and the wait counts.
            due = std::max(due + 1000.0 / 60, waitsForRows ? now() : 0);
            waitFor([&] { return now() >= due; });
            const quint64 before = m_bench.document.revision();
            const double sent = now() - due > 2 ? due : now();
            send(QEvent::MouseMove, placeAt(move));
            if (m_bench.document.revision() != before)
                m_inputs.emplace_back(m_bench.document.revision(), sent);
            due = std::max(due, now() - 1000.0 / 60);
            if (waitsForRows)
                waitFor([&] { return m_rows.size() == m_inputs.size(); });
        }
        waitFor([&] { return m_rows.size() == m_inputs.size(); });
        send(QEvent::MouseButtonRelease, placeAt(mouseMoves));
        return {{"sprite", m_sprites}, {"overlay", m_overlays}, {"rows", m_rows}};
    }

protected:
    /// The window paints all that has changed, and flushes it, in this event.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::UpdateRequest)
            return false;
        watched->event(event);
        const auto note = [&](Json::Array &times, quint64 revision) {
            while (times.size() < m_inputs.size() && m_inputs[times.size()].first <= revision)
                times.emplace_back(now() - m_inputs[times.size()].second);
        };
        note(m_sprites, std::max(m_shownEarly, m_bench.evaluator.scene().revision));
        note(m_overlays, m_bench.evaluator.scene().revision);
        note(m_rows, m_bench.evaluator.isSettled() ? m_bench.document.revision() : 0);
        return true;
    }

private:
    double now() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e6; }

    void send(QEvent::Type type, Vec2 world) const
    {
        QWidget *viewport = m_bench.canvas.viewport();
        const QPointF at = m_bench.canvas.toView(world);
        QMouseEvent event(type, at, viewport->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &event);
    }

    MainWindow &m_window;
    const Workbench &m_bench;
    /// The last revision whose sprites the canvas showed without waiting for their colliding pixels.
    quint64 m_shownEarly = 0;
    QElapsedTimer m_clock;
    /// The revision that each move made, and when.
    std::vector<std::pair<quint64, double>> m_inputs;
    Json::Array m_sprites;
    Json::Array m_overlays;
    Json::Array m_rows;
};

/// One outline of 5,000 corners around the middle of the frame.
Asset withLongOutline(Asset asset)
{
    constexpr int corners = 5000;
    const double half = asset.frame(0).art.size().width() / 2.0;
    Polygon polygon;
    for (int i = 0; i < corners; ++i)
        polygon.outline.push_back(
            Vec2{half, half} + directionAt(360.0 * i / corners) * (half * (0.3 + 0.01 * std::sin(i * i))));
    addHitbox(asset, 0, "body", polygon);
    return asset;
}

Document::State benchScene(const QStringList &arguments)
{
    Document::State state;
    Project &project = state.project;
    const auto add = [&](const QString &path) {
        const Asset asset = importAsset(path)->asset;
        return project.addAsset(arguments[0] == u"polygons" ? withLongOutline(asset) : asset);
    };
    const AssetId a = add(arguments[1]);
    const AssetId b = add(arguments[2]);
    const double side = project.assets.first().frame(0).art.size().width();
    const bool isCrowd = arguments[0] == u"crowd";
    for (int i = 0; i < (isCrowd ? 999 : 1); ++i) {
        const int row = i / 37;
        const Vec2 place = Vec2::of(QPoint(i % 37 - 18, row - 13)) * (0.9 * side);
        project.addSprite({.name = QString::number(i),
                           .asset = a,
                           .pose = {isCrowd ? place.rounded() : Vec2{}, isCrowd ? 7.0 * i : 0}});
    }
    state.selection = {project.addSprite({.name = "moved", .asset = b, .pose = {{side / 4, 0}}})};
    return state;
}

} // namespace

void waitFor(const std::function<bool()> &isDone)
{
    QEventLoop loop;
    QTimer poll;
    poll.setTimerType(Qt::PreciseTimer);
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (isDone())
            loop.quit();
    });
    poll.start(1);
    loop.exec();
}

Json runWindowCase(const QStringList &arguments)
{
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    const Workbench &bench = window.bench();
    bench.document.reset(benchScene(arguments));
    bench.fitScene();
    DragTimer timer(window);
    const PosedSprite moved = bench.document.state().posed(*bench.document.currentSprite());
    const Vec2 pivot = moved.pose().position;
    const double side = moved.size().width();
    waitFor([&] { return bench.evaluator.isSettled(); });

    // Climb from the pivot to the rotation handle, which is above the sprite's top edge.
    const double zoom = bench.canvas.zoom();
    const PoseHandles handles(moved, zoom);
    std::optional<PoseHandles::Handle> found;
    for (Vec2 at = pivot; !found || found->role != PoseHandles::Role::Rotate; at.y -= 1 / zoom)
        found = handles.handleAt({.world = at, .zoom = zoom});
    const Vec2 handle = found->world - pivot;
    const auto turning = [&](int move) { return pivot + Affine::rotation(move * 1.4).mapDirection(handle); };
    const auto circling = [&](int move) {
        return pivot
               + (directionAt(move * 4.0) - Vec2{1, 0}) * (arguments[0] == u"crowd" ? 6 * side : side / 4);
    };
    Json::Object result = arguments[0].startsWith(u"turn")
                              ? timer.drag(turning, arguments[0] == u"turn-rows")
                              : timer.drag(circling, arguments[0] == u"polygons");

    waitFor([&] { return bench.evaluator.isSettled(); });
    const auto rest = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    // The autosave comes first.
    rest(2500);
    const std::clock_t before = std::clock();
    rest(1000);
    result.push_back({"idle", 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC});
    bench.document.setModified(false);
    return result;
}

} // namespace hitlab::bench
