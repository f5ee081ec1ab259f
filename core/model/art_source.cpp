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

FrameMemory ArtSource::memoryOf(int index) const
{
    if (isStandIn())
        return standsFor[index];
    const Frame &frame = frames[index];
    return {frame.name, frame.art.size(), frame.art.fingerprint(), tags[index], {}, frame.art};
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
    // Limits the length of each frame's list of animation names. A few names are enough to tell frames apart,
    // and a file may put one frame in thousands of animations.
    constexpr qsizetype enoughCharacters = 100;
    art.tags = QStringList(art.frames.size());
    for (const Animation &animation : std::as_const(art.animations)) {
        for (const AnimationStep &step : animation.steps) {
            if (QString &own = art.tags[step.frame]; own.size() < enoughCharacters)
                own = own.isEmpty() ? animation.name : own + u'\n' + animation.name;
        }
    }
    return std::make_shared<const ArtSource>(std::move(art));
}

} // namespace hitlab
