#pragma once

#include "app/document/evaluator.h"
#include "app/document/latest_job.h"
#include "core/analysis/sweep.h"

namespace hitlab {

/// Computes where two sprites collide as sprite B moves along a straight path past sprite A (a sweep). Holds
/// that path and the results.
class Sweeper : public QObject
{
    Q_OBJECT

public:
    struct Answer {
        Pair pair;
        SweepPath path;
        Sweep sweep;
        std::optional<Sweep> byHitboxes;
    };

    Sweeper(const Evaluator &evaluator, QObject *parent);

    /// Turns the sweeper on or off. It computes only while active. For a new pair, it suggests a path that
    /// leads B through A.
    void setActive(bool active);
    bool isActive() const { return m_isActive; }
    const SweepPath &path() const { return m_path; }
    /// Sets the path. A path that exceeds the limits is ignored.
    void setPath(const SweepPath &path);
    /// Discards the current path, even if the same two sprites are tested next. The next sweep uses `path` if
    /// it is given, or else a suggested path.
    void startOver(const std::optional<SweepPath> &path);
    /// The latest result of the sweep. It may briefly be for an earlier path.
    const std::optional<Answer> &answer() const { return m_answer; }

signals:
    void changed();
    /// Emitted when a default path has been chosen for a new pair.
    void pathSuggested();

private:
    void follow();

    const Evaluator &m_evaluator;
    bool m_isActive = false;
    std::optional<std::pair<SpriteId, SpriteId>> m_couple;
    SweepPath m_path;
    std::optional<SweepPath> m_nextPath;
    std::optional<Answer> m_answer;
    LatestJob m_job{this};
};

} // namespace hitlab
