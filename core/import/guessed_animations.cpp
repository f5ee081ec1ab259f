#include "core/import/guessed_animations.h"

#include "core/base/natural_order.h"
#include "core/mask/pixel_rows.h"

namespace hitlab {

QList<Animation> rowAnimations(const QList<QImage> &cells, int columns)
{
    QList<Animation> rows;
    for (int first = 0; columns < cells.size() && first < cells.size(); first += columns) {
        Animation row{QStringLiteral("row %1").arg(first / columns)};
        for (int cell = first; cell < first + columns; ++cell) {
            if (std::ranges::any_of(pixelsOf(cells[cell]), [](QRgb pixel) { return qAlpha(pixel) != 0; }))
                row.steps.append(AnimationStep{cell});
        }
        if (row.steps.size() > 1)
            rows.append(row);
    }
    return rows;
}

QList<Animation> numberedAnimations(const QList<Frame> &frames)
{
    QMap<QString, QList<int>> groups;
    for (int i = 0; i < frames.size(); ++i) {
        const QString stem = withoutNumbering(frames[i].name.right(300));
        if (!stem.isEmpty() && stem != frames[i].name)
            groups[stem].append(i);
    }
    QList<Animation> animations;
    for (auto [stem, members] : groups.asKeyValueRange()) {
        std::ranges::sort(members, [&](int a, int b) { return naturalLess(frames[a].name, frames[b].name); });
        if (members.size() > 1)
            animations.append({stem, stepsOf(members)});
    }
    return animations;
}

} // namespace hitlab
