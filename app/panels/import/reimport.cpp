#include "app/panels/import/reimport.h"

#include "app/document/sprite_edits.h"
#include "app/panels/import/review_dialog.h"
#include "core/import/import.h"
#include "core/model/review.h"

namespace hitlab {
namespace {

QStringList allReviewWarnings(const Project &project)
{
    QStringList warnings;
    for (const Asset &asset : project.assets)
        warnings += reviewWarnings(asset);
    return warnings;
}

} // namespace

void takeReimports(const Workbench &bench, const QString &text, const QList<Reimport> &reimports)
{
    bench.document.edit(text, [&](Document::State &state) {
        for (const Reimport &one : reimports) {
            if (state.project.findAsset(one.asset))
                applyReread(state, one.asset, one.reread);
        }
    });
}

void reimportWith(const Workbench &bench, AssetId id, const ImportSettings &settings, const QString &text)
{
    const Asset *found = bench.document.project().findAsset(id);
    if (!found || found->recipe.settings == settings)
        return;
    bench.tasks.start(Tr::tr("Reading the art"),
                      [bench, text, asset = *found, settings](const Progress &progress) {
                          Recipe recipe = asset.recipe;
                          recipe.settings = settings;
                          return [bench, text, id = asset.id, result = rereadArt(asset, recipe, progress)] {
                              if (!result) {
                                  bench.notices.postProblems({result.error().message});
                                  return;
                              }
                              takeReimports(bench, text, {{id, *result}});
                              bench.notices.post(artNotice(bench, result->warnings));
                              bench.fitScene();
                          };
                      });
}

Notice artNotice(const Workbench &bench, const QStringList &warnings)
{
    const QStringList toReview = allReviewWarnings(bench.document.project());
    QStringList lines = toReview + warnings;
    lines.removeDuplicates();
    if (toReview.isEmpty())
        return {Tone::Warning, lines};
    return {Tone::Warning, lines, Tr::tr("Review…"), [bench] { openReview(bench); },
            [bench] { return !allReviewWarnings(bench.document.project()).isEmpty(); }};
}

void openReview(const Workbench &bench)
{
    bench.player.stopAll();
    auto *dialog = new ReviewDialog(bench.document, &bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace hitlab
