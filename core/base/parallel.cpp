#include "core/base/parallel.h"

#include <QThreadPool>

namespace hitlab {

void forEachInParallel(int count, const Progress &progress, const std::function<void(int)> &work)
{
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count && !progress.isCancelled(); index = next++) {
            progress.report(index, count);
            work(index);
        }
    };
    QThreadPool pool;
    for (int helper = 1; helper < std::min(count, QThread::idealThreadCount()); ++helper)
        pool.start(drain);
    drain();
    pool.waitForDone();
}

} // namespace hitlab
