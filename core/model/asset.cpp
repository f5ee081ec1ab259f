#include "core/model/asset.h"

#include "core/base/text.h"

#include <numeric>

namespace hitlab {

std::optional<SliceKey> Slice::at(int frame) const
{
    const auto next = keys.upperBound(frame);
    if (next == keys.begin() || std::prev(next)->area.isEmpty())
        return std::nullopt;
    return *std::prev(next);
}

bool Asset::isReadLike(const Asset &other) const
{
    return sources == other.sources && settings.colorKey == other.settings.colorKey
           && settings.slicing == other.settings.slicing;
}

Animation Asset::animation(const QString &wanted) const
{
    const auto found = std::ranges::find(playableAnimations(), wanted, &Animation::name);
    if (!wanted.isEmpty() && found != playableAnimations().end())
        return *found;
    Animation all{{}, QList<int>(frames.size())};
    std::iota(all.frames.begin(), all.frames.end(), 0);
    return all;
}

int Asset::firstVisibleFrame() const
{
    for (int frame = 0; frame < frameCount(); ++frame) {
        if (silhouette(frame)->solidCount() > 0)
            return frame;
    }
    return 0;
}

bool Asset::hasHitboxes() const
{
    return std::ranges::any_of(frames, [](const Frame &frame) { return !frame.hitboxes.isEmpty(); });
}

void Asset::addKindsTo(KindTable &kinds) const
{
    for (const Frame &frame : frames) {
        for (const Hitbox &hitbox : frame.hitboxes)
            kinds.add(hitbox.kind);
    }
}

QStringList Asset::changedArtWarnings() const
{
    QStringList warnings;
    if (!lostFrames.isEmpty())
        warnings +=
            Tr::tr("%1 no longer has the frame '%2' (%3 in all); the hitboxes and mask edits are kept in "
                   "case it returns")
                .arg(name, lostFrames.first().name, countText(lostFrames.size()));
    if (!resizedFrames.isEmpty())
        warnings +=
            Tr::tr("%1: the frame '%2' has changed its size (%3 in all); check its hitboxes and mask edits")
                .arg(name, resizedFrames.first(), countText(resizedFrames.size()));
    return warnings;
}

} // namespace hitlab
