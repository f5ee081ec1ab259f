#include "core/export/joined_job.h"

namespace hitlab {

Status appendJob(ExportJob &joined, const ExportJob &job)
{
    FlatAsset &all = joined.asset;
    const int first = all.frameCount();
    if (first == 0) {
        joined.kinds = job.kinds;
        joined.options = job.options;
        all.settings.threshold = job.asset.settings.threshold;
        all.type = job.asset.type == AssetType::Tileset ? AssetType::Sprite : job.asset.type;
    }
    if (job.shapes.empty() && all.settings.threshold != job.asset.settings.threshold)
        return Error{Tr::tr("its alpha threshold differs from that of the other masks in the file")};
    for (const HitboxKind &kind : job.kinds.kinds()) {
        if (!joined.kinds.has(kind.name)) {
            joined.kinds.add(kind.name);
            joined.kinds.update(kind);
        }
    }
    for (Frame frame : job.asset.frames) {
        if (job.asset.type != AssetType::BodySet && job.asset.type != AssetType::Level)
            frame.name =
                job.asset.frameCount() == 1 ? job.baseName : QString(job.baseName + u'/' + frame.name);
        all.frames.append(std::move(frame));
    }
    for (const auto &[extra, picture] : job.asset.extraFrames.asKeyValueRange())
        all.extraFrames[first + extra] = first + picture;
    joined.shapes.insert(joined.shapes.end(), job.shapes.begin(), job.shapes.end());
    for (const auto list : {&FlatAsset::animations, &FlatAsset::playableAnimations}) {
        for (Animation animation : job.asset.*list) {
            animation.name.prepend(job.baseName + u'/');
            for (AnimationStep &step : animation.steps)
                step.frame += first;
            (all.*list).append(std::move(animation));
        }
    }
    return Success{};
}

} // namespace hitlab
