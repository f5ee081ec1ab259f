#pragma once

#include "core/fit/fit.h"

#include <map>
#include <mutex>

namespace hitlab {

/// Memoisation of fitShapes(), so that equal pictures are fitted once. Copies of a FitMemo share one
/// thread-safe cache. The cache stores a hash of each mask, not the mask itself.
class FitMemo
{
public:
    std::vector<Shape> fit(const BitMask &mask, const FitOptions &options, const Progress &progress) const;
    /// Returns how many different fits have been requested from the cache.
    size_t size() const;

private:
    struct Entry {
        /// Locked while this entry is being fitted, so that a second thread waits for the result.
        std::mutex mutex;
        std::optional<std::vector<Shape>> shapes;
    };
    struct Shared {
        std::mutex mutex;
        std::map<std::tuple<QByteArray, int, FitOptions>, Entry> byDigestWidthAndOptions;
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace hitlab
