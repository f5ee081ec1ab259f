#include "core/model/review.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/edits/track_edits.h"
#include "core/level/level_warnings.h"
#include "core/project/unknown_keys.h"

namespace hitlab::cli {
namespace {

Json reviewItemJson(const Asset &asset, const ReviewItem &item)
{
    return Json::Object{{"asset", asset.name},
                        {"cause", reviewCauseId(item.cause)},
                        {"frame", reviewedName(asset, item)},
                        {"reason", reviewText(asset, item)}};
}

Result<Report> runReview(const Arguments &arguments)
{
    const QString &path = arguments.inputs.first();
    const bool accepts = arguments.has("accept");
    // Lock the project if it will be saved, so that concurrent runs do not overwrite each other's results.
    const Result<FileLock> lock = accepts ? takeLock(realPath(path) + ".lock") : FileLock();
    if (!lock)
        return lock.error();
    Result<OpenedProject> opened = openProject(path);
    if (!opened)
        return opened.error();
    warnOfImportFlags(path, arguments);
    // Print only the warnings about unknown JSON keys. The project's other warnings would repeat the review
    // items that this command lists.
    for (const QString &warning : unknownKeyWarnings(opened->scene.project.unknownKeys))
        arguments.warn(Error{warning}.about(path).message);
    std::ranges::for_each(opened->notes, arguments.note);

    Json::Array items;
    QString text;
    for (Asset &asset : opened->scene.project.assets) {
        if (!asset.art->error.isEmpty())
            return Error{asset.art->error}.about(path);
        if (asset.work.hasOwnOutlines)
            arguments.warn(ownOutlinesWarning(asset));
        for (const ReviewItem &item : reviewItems(asset)) {
            if (item.isAccepted)
                continue;
            items.push_back(reviewItemJson(asset, item));
            text += printable(asset.name + ": " + reviewText(asset, item)) + u'\n';
            accept(asset, item);
        }
    }
    if (const Status saved =
            accepts ? saveForCommand(opened->scene, path, opened->digest, arguments) : Success{};
        !saved)
        return saved.error();

    Report result{Json::Object{{"review", items}, {"accepted", accepts}},
                  items.empty() ? Tr::tr("Nothing needs review.\n") : text};
    if (!items.empty() && !accepts)
        result.failures +=
            Tr::tr("%1: review these in the editor, or take them as they are with --accept").arg(path);
    return result;
}

} // namespace

Command reviewCommand()
{
    return {
        "review",
        "P.hitlab",
        1,
        1,
        Tr::tr(
            "List the hitboxes that need review, such as after the art has changed; exit 1 if there are any"),
        {{"accept", {}, Tr::tr("Accept all of it, and save the project")}},
        runReview};
}

} // namespace hitlab::cli
