#include "core/model/art_source.h"

namespace hitlab {

std::optional<SliceKey> Slice::at(int frame) const
{
    const auto next = keys.upperBound(frame);
    if (next == keys.begin() || std::prev(next)->area.isEmpty())
        return std::nullopt;
    return *std::prev(next);
}

std::optional<int> ArtSource::indexOf(FrameId id) const
{
    const auto found = indices.find(id);
    return found == indices.end() ? std::nullopt : std::optional(found->second);
}

SharedArt shareArt(ArtSource art)
{
    auto next = static_cast<qint64>(newIds<FrameId>(std::ranges::count(art.frames, FrameId{}, &Frame::id)));
    art.indices.clear();
    for (int index = 0; index < art.frames.size(); ++index) {
        FrameId &id = art.frames[index].id;
        if (id == FrameId{})
            id = FrameId{next++};
        art.indices[id] = index;
    }
    art.animationIndices.clear();
    for (qsizetype index = 0; index < art.playableAnimations().size(); ++index)
        art.animationIndices[art.playableAnimations()[index].name] = index;
    return std::make_shared<const ArtSource>(std::move(art));
}

} // namespace hitlab
