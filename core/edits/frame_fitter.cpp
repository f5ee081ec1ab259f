#include "core/edits/frame_fitter.h"
#include "core/model/seen_pixels.h"

namespace hitlab {

FrameFitter::FrameFitter(const QList<Frame> &frames, int threshold, bool areTiles, const FitOptions &options,
                         FitMemo memo)
    : m_threshold(threshold), m_options(options),
      m_areTiles(areTiles && fitsSeenPixels(options) && !options.tolerance), m_memo(std::move(memo))
{
    for (const Frame &frame : m_areTiles ? frames : QList<Frame>())
        m_floors.add(seenPixels(frame.art.withEdits({}), threshold)->mask());
}

FrameFitter::FrameFitter(const Asset &asset, const FitOptions &options, FitMemo memo)
    : FrameFitter(asset.art->frames, asset.recipe.settings.threshold, hasTiles(asset), options,
                  std::move(memo))
{
}

std::vector<Shape> FrameFitter::fit(const Art &art, const Progress &progress) const
{
    const std::shared_ptr<const Silhouette> pixels = pixelsToFit(art, m_threshold, m_options);
    const std::optional<std::vector<Shape>> tile =
        m_areTiles ? fitTile(pixels->mask(), m_floors) : std::nullopt;
    return tile && vertexCount(*tile) <= m_options.vertices.value_or(INT_MAX)
               ? *tile
               : m_memo.fit(pixels->mask(), m_options, progress);
}

} // namespace hitlab
