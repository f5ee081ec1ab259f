#pragma once

#include "core/base/shared_map.h"
#include "core/mask/run_set.h"

namespace hitlab {

/// The pixels that the user painted solid or erased, overriding their alpha. No pixel is in both sets. Copies
/// share unchanged rows, so an edited copy needs memory only for the rows that changed.
class MaskEdits
{
public:
    MaskEdits() = default;
    MaskEdits(const RunSet &added, const RunSet &erased);

    bool operator==(const MaskEdits &) const = default;
    bool isEmpty() const { return m_rows.isEmpty(); }
    RunSet added() const { return all(&Row::added); }
    RunSet erased() const { return all(&Row::erased); }

    /// Marks these pixels as solid or not solid. Ignores pixels outside `image`, which must be ARGB32.
    void apply(const RunSet &pixels, bool solid, const QImage &image);
    /// Returns the edits shifted by `by` pixels. Edits that end up outside the frame are kept, in case the
    /// frame is enlarged later.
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
