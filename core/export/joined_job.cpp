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
        if (!job.asset.holdsBodies())
            frame.name =
                job.asset.frameCount() == 1 ? job.baseName : QString(job.baseName + u'/' + frame.name);
        all.frames.append(std::move(frame));
    }
    joined.shapes.insert(joined.shapes.end(), job.shapes.begin(), job.shapes.end());
    for (const auto list : {&FlatAsset::animations, &FlatAsset::playableAnimations}) {
        for (Animation animation : job.asset.*list) {
            animation.name.prepend(job.baseName + u'/');
            for (int &frame : animation.frames)
                frame += first;
            (all.*list).append(std::move(animation));
        }
    }
    return Success{};
}

} // namespace hitlab
