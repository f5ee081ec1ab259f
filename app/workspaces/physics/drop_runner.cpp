#include "app/workspaces/physics/drop_runner.h"

namespace hitlab {

void DropRunner::start(std::shared_ptr<DropTest> test, const Scene &scene)
{
    stop();
    m_test = std::move(test);
    m_scene = scene;
}

void DropRunner::stop()
{
    m_job.cancel();
    m_test.reset();
    m_actions.clear();
    m_grip.reset();
    m_isAtRest = false;
}

void DropRunner::advance(qint64 ticks)
{
    if (!m_test || ticks == 0 || m_job.isBusy() || (m_isAtRest && m_actions.empty()))
        return;
    m_job.start([this, ticks, test = m_test, scene = m_scene, actions = std::exchange(m_actions, {})](
                    const Progress &progress, const LatestJob::Publish &publish) {
        for (const auto &action : actions)
            action(*test);
        for (qint64 left = ticks; left > 0 && !progress.isCancelled(); --left)
            test->step();
        Scene posed = scene;
        test->pose(posed);
        publish([this, posed, grip = test->grip(), isAtRest = test->isAtRest()] {
            std::tie(m_scene, m_grip, m_isAtRest) = std::tie(posed, grip, isAtRest);
            emit moved(posed);
        });
    });
}

void DropRunner::send(std::function<void(DropTest &)> action)
{
    if (m_test)
        m_actions.push_back(std::move(action));
}

} // namespace hitlab
