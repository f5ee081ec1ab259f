#include "app/workspaces/animate/track_grid.h"

#include "core/edits/track_edits.h"
#include "core/import/file_edits.h"

namespace hitlab {

namespace {

/// The asset's tracks. When the user changes the type of a hitbox from the art's file, a track of the old
/// type stays, with nothing on it. That one gets no row.
QList<Track> tracksWithRows(const Asset &asset)
{
    const QList<Track> &all = asset.work.tracks.all();
    QHash<QString, int> namesakes;
    for (const Track &track : all)
        ++namesakes[track.name];
    QList<Track> tracks = all;
    tracks.removeIf([&](const Track &track) {
        const auto isOn = [&](const StepRef &step) { return findKey(asset, step, track.id).has_value(); };
        return namesakes[track.name] > 1 && std::ranges::none_of(stepsInFile(asset), isOn);
    });
    return tracks;
}

} // namespace

void TrackGrid::follow(const Document::State &state)
{
    const Sprite *sprite = state.currentSprite();
    const SharedArt before = m_asset.art;
    m_asset = sprite ? state.project.assetOf(*sprite) : Asset{};
    const Animation animation = sprite ? state.animationOf(*sprite) : Animation{};
    m_steps = animation.stepRefs();
    m_tracks = tracksWithRows(m_asset);
    m_useCounts.clear();
    for (const Animation &other : m_asset.hasStepWork() ? m_asset.playableAnimations() : QList<Animation>()) {
        for (const AnimationStep &step : other.steps)
            ++m_useCounts[step.frame];
    }
    if (std::exchange(m_animation, animation) == animation && before == m_asset.art)
        return;

    // Limits on column widths, which grow with a frame's duration. The briefest frame's column must fit its
    // thumbnail, and a long-lasting frame must not push other columns out of view.
    constexpr double narrowest = 68;
    constexpr double greatestRatio = 4;
    QList<double> durations;
    for (const AnimationStep &step : animation.steps)
        durations.append(step.shownFor(m_asset.art->frames));
    const double briefest = durations.isEmpty() ? 1 : std::ranges::min(durations);
    m_edges = {labelWidth};
    for (const double duration : std::as_const(durations))
        m_edges.append(m_edges.last() + qRound(narrowest * std::min(duration / briefest, greatestRatio)));
}

QRect TrackGrid::cellRect(int row, int column) const
{
    return {m_edges[column], row < 0 ? 0 : headerHeight + row * rowHeight,
            m_edges[column + 1] - m_edges[column], row < 0 ? headerHeight : rowHeight};
}

int TrackGrid::columnAt(int x) const
{
    return std::clamp(static_cast<int>(std::ranges::upper_bound(m_edges, x) - m_edges.begin()) - 1, 0,
                      columnCount() - 1);
}

std::optional<Key> TrackGrid::keyAt(int row, int column) const
{
    if (row < 0 || row >= rowCount() || column < 0 || column >= columnCount())
        return std::nullopt;
    return findKey(m_asset, m_steps[column], tracks()[row].id);
}

} // namespace hitlab
