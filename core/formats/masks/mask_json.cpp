#include "core/formats/exporters.h"

namespace hitlab::exporters {

namespace {

Result<ExportOutput> makeMaskJson(const ExportJob &job)
{
    Json::Array frames;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const auto solid = job.asset.silhouette(index);
        Json::Array rows;
        for (int y = 0; y < solid->mask().height(); ++y) {
            Json::Array runs;
            for (const Run run : solid->mask().runs(y))
                runs.emplace_back(Json::Array{run.begin, run.end - run.begin});
            rows.emplace_back(std::move(runs));
        }
        Json::Object frame = frameFacts(job.asset.frames[index]);
        frame.push_back({"rows", std::move(rows)});
        frames.emplace_back(std::move(frame));
    }
    const Json root = Json::Object{{"frames", std::move(frames)}, {"animations", animationsJson(job.asset)}};
    return oneFile(job, ".runs.json", root.toText());
}

} // namespace

Exporter maskJson()
{
    return {.id = "mask-json",
            .name = Tr::tr("Mask: JSON runs"),
            .summary = Tr::tr("The start and length of each solid run, row by row"),
            .ownEndings = {".runs.json"},
            .make = makeMaskJson};
}

} // namespace hitlab::exporters
