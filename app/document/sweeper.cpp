#include "app/document/sweeper.h"

namespace hitlab {

Sweeper::Sweeper(const Evaluator &evaluator, QObject *parent) : QObject(parent), m_evaluator(evaluator)
{
    connect(&evaluator, &Evaluator::sceneEvaluated, this, &Sweeper::follow);
}

void Sweeper::setActive(bool active)
{
    if (std::exchange(m_isActive, active) != active)
        follow();
}

void Sweeper::setPath(const SweepPath &path)
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    if (!focus || !checkSweepPath(focus->pair.b().pose().position, path))
        return;
    m_path = path;
    m_couple = {focus->idA, focus->idB};
    follow();
}

void Sweeper::startOver(const std::optional<SweepPath> &path)
{
    m_couple.reset();
    m_nextPath = path;
}

void Sweeper::follow()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    if (!m_isActive || !focus) {
        m_job.cancel();
        if (std::exchange(m_answer, std::nullopt))
            emit changed();
        return;
    }
    // A path passed to startOver() is for the document's newest scene. Wait until the evaluator has caught up
    // with that scene, or the path would be applied to the old sprites.
    if (m_nextPath && !m_evaluator.isCurrent())
        return;
    if (const std::pair couple{focus->idA, focus->idB}; std::exchange(m_couple, couple) != couple) {
        const Box a = focus->pair.a().box();
        Vec2 toward = a.center() - focus->pair.b().box().center();
        // If the sprites' centres are within a pixel of being aligned, make the path exactly horizontal or
        // vertical. A sprite with an odd width or height can cause such a small offset.
        if (std::abs(toward.y) <= 1)
            toward.y = 0;
        else if (std::abs(toward.x) <= 1)
            toward.x = 0;
        const double beyond = std::max(toward.length(), std::max(a.width(), a.height()) / 2);
        m_path.displacement = (toward + toward.normalized() * beyond).rounded();
        m_path.step = std::max(1.0, std::round(m_path.length() / 5));
        m_path = std::exchange(m_nextPath, std::nullopt).value_or(m_path);
        emit pathSuggested();
    }
    m_job.start([this, pair = focus->pair, path = m_path, goesByHitboxes = m_evaluator.goesByHitboxes()](
                    const Progress &progress, const LatestJob::Publish &publish) {
        const std::optional<Sweep> byHitboxes = sweepHitboxes(pair, path, progress);
        publish(
            [this, answer = Answer{pair, path, goesByHitboxes ? *byHitboxes : sweepPair(pair, path, progress),
                                   byHitboxes}] {
                m_answer = answer;
                emit changed();
            });
    });
}

} // namespace hitlab
