#pragma once

#include "app/workbench/workbench.h"
#include "core/simulation/walker.h"

#include "app/workspaces/physics/drop_runner.h"
#include <QElapsedTimer>
#include <QTimer>

namespace hitlab {

/// Runs a physics test on the canvas, as the active tool. The drop test lets bodies fall, and the walker test
/// moves a simulated player over the ground. Neither changes the document. Any change to the document
/// restarts the test.
class TestRunner final : public QObject, public Tool
{
    Q_OBJECT

public:
    enum class Test { None, Drop, Walk };

    explicit TestRunner(const Workbench &bench);

    void start(Test test);
    void stop() { start(Test::None); }
    Test test() const { return m_test; }
    void setMergesGround(bool merges);
    void setEngine(PhysicsEngine engine);
    const Walker &walker() const { return m_walker; }
    void setWalker(const Walker &walker);
    /// The scene in its current simulated state.
    const Scene &scene() const { return m_scene; }
    const Walk &walk() const { return m_walk; }
    /// Advances the running test. The timer calls this with the elapsed time.
    void advance(double milliseconds);

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent &event) override;
    void cancel() override { stop(); }
    void deactivate() override;
    void paint(const MarkPainter &marks, const Document::State &shown) const override;

signals:
    void testChanged();

private:
    void prepare();

    void paintPieces(const MarkPainter &marks) const;
    void paintWalk(const MarkPainter &marks) const;

    Workbench m_bench;
    Test m_test = Test::None;
    bool m_mergesGround = false;
    PhysicsEngine m_engine = PhysicsEngine::Box2D;
    Walker m_walker;
    /// Increases each time a test is prepared in the background, so that results from earlier preparations
    /// can be ignored.
    quint64 m_round = 0;

    bool m_isInHand = false;
    Scene m_scene;
    TestWorld m_world;
    DropRunner m_drop{this};
    Walk m_walk;
    /// Ticks since the start, and the leftover milliseconds that do not yet make a whole tick.
    qint64 m_ticks = 0;
    double m_remainder = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace hitlab
