#pragma once

#include "app/document/latest_job.h"
#include "core/simulation/drop_test.h"

namespace hitlab {

/// Steps a drop test on a worker, so that the window stays live however many bodies it has.
class DropRunner : public QObject
{
    Q_OBJECT

public:
    /// The test was made from this scene. From now on only the worker touches it.
    void start(std::shared_ptr<DropTest> test, const Scene &scene);
    /// Returns at once. Nothing more is reported.
    void stop();
    bool isRunning() const { return m_test != nullptr; }
    bool isBusy() const { return m_job.isBusy(); }

    /// Does nothing while earlier ticks are being worked on, so a heavy scene runs slower than the clock.
    void advance(qint64 ticks);
    /// The action reaches the test before its next tick.
    void send(std::function<void(DropTest &)> action);

    /// Where the held body is held.
    std::optional<Vec2> grip() const { return m_grip; }

signals:
    void moved(const hitlab::Scene &scene);

private:
    std::shared_ptr<DropTest> m_test;
    Scene m_scene;
    std::vector<std::function<void(DropTest &)>> m_actions;
    std::optional<Vec2> m_grip;
    bool m_isAtRest = false;
    LatestJob m_job;
};

} // namespace hitlab
