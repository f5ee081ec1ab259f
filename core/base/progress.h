#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <atomic>
#include <memory>

namespace hitlab {

/// Carries a long task's progress and cancellation between threads. Copies of a Progress share one state.
class Progress
{
public:
    void cancel() const { m_shared->cancelled = true; }
    bool isCancelled() const { return m_shared->cancelled; }
    static Error cancelledError() { return {Tr::tr("cancelled")}; }

    void report(qint64 done, qint64 total) const
    {
        if (m_span > 0)
            m_shared->fraction =
                m_start + (total > 0 ? m_span * static_cast<double>(done) / static_cast<double>(total) : 0);
    }
    /// Returns a Progress for one stage of the task. The stage's reports are mapped to the range `from` to
    /// `to` of the whole task.
    Progress stage(double from, double to) const
    {
        Progress part = *this;
        part.m_start = m_start + from * m_span;
        part.m_span = (to - from) * m_span;
        return part;
    }
    /// A Progress that shares this one's cancellation but reports no progress.
    Progress silent() const { return stage(0, 0); }
    /// The fraction done, from 0 to 1. It is 0 while unknown.
    double fraction() const { return m_shared->fraction; }

private:
    struct Shared {
        std::atomic<bool> cancelled = false;
        std::atomic<double> fraction = 0;
    };
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
    double m_start = 0;
    double m_span = 1;
};

} // namespace hitlab
