#pragma once

#include "core/collision/figure.h"

#include <optional>

namespace hitlab {

constexpr int noLine = -1;

/// One step of a collision method's run, as the user sees it when stepping through the pseudo-code.
struct Step {
    /// The index of the current line in the collision method's pseudo-code.
    int line = 0;
    /// The current values of that line's variables, as text.
    QString values;
    Figure figure;
};

/// Counts the steps of a run but stores only the wanted one, so that a long scan takes no memory. Each step
/// arrives as a function that builds it, and only the wanted step's function is called.
class StepRecorder
{
public:
    explicit StepRecorder(qint64 wanted) : m_wanted(wanted) {}

    template <typename Describe>
    void operator()(const Describe &describe)
    {
        if (m_count++ == m_wanted)
            m_step = describe();
    }

    qint64 count() const { return m_count; }
    const std::optional<Step> &step() const { return m_step; }

private:
    qint64 m_wanted;
    qint64 m_count = 0;
    std::optional<Step> m_step;
};

/// Replaces StepRecorder when steps are not recorded. Its calls compile to nothing.
struct Unobserved {
    template <typename... Anything>
    void operator()(const Anything &.../*anything*/) const
    {
    }
};

} // namespace hitlab
