#pragma once

#include "app/document/latest_job.h"
#include "core/simulation/drop_test.h"

namespace hitlab {

/// Runs a drop test on a worker thread, so that the window stays responsive however many bodies the test has.
class DropRunner : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts running `test`, which was built from `scene`. From now on only the worker thread may access
    /// `test`.
    void start(std::shared_ptr<DropTest> test, const Scene &scene);
    /// Stops the test without waiting for the worker. No more results are reported.
    void stop();
    bool isRunning() const { return m_test != nullptr; }

    /// Advances the test by this many ticks. Does nothing if the worker is still busy with earlier ticks, so
    /// a heavy scene runs slower than real time.
    void advance(qint64 ticks);
    /// Queues `action` to run on the worker before the test's next tick.
    void send(std::function<void(DropTest &)> action);

    /// The point by which the user is holding a body. Empty if no body is held.
    std::optional<Vec2> grip() const { return m_grip; }

signals:
    void moved(const hitlab::Scene &scene);

private:
    std::shared_ptr<DropTest> m_test;
    Scene m_scene;
    std::vector<std::function<void(DropTest &)>> m_actions;
    std::optional<Vec2> m_grip;
    bool m_isAtRest = false;
    LatestJob m_job{this};
};

} // namespace hitlab
