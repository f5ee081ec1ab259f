#pragma once

#include "core/base/shared_map.h"
#include "core/mask/run_set.h"

namespace hitlab {

/// Pixels that the user made solid or not solid, whatever their alpha. No pixel is both. A changed copy costs
/// about as much memory as the rows that changed.
class MaskEdits
{
public:
    MaskEdits() = default;
    MaskEdits(const RunSet &added, const RunSet &erased);

    bool operator==(const MaskEdits &) const = default;
    bool isEmpty() const { return m_rows.isEmpty(); }
    RunSet added() const { return all(&Row::added); }
    RunSet erased() const { return all(&Row::erased); }

    /// Makes these pixels solid or not, as far as they lie in the ARGB32 image.
    void apply(const RunSet &pixels, bool solid, const QImage &image);
    /// The edits shifted by `by`. Pixels that leave the frame are kept, in case the frame grows again.
    MaskEdits moved(QPoint by) const;
    void paint(BitMask &mask) const;

private:
    struct Row {
        QList<Run> added;
        QList<Run> erased;

        bool operator==(const Row &) const = default;
    };

    RunSet all(QList<Run> Row::*list) const;

    SharedMap<int, Row> m_rows;
};

} // namespace hitlab
