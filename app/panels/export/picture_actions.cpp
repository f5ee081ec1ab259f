#include "app/panels/export/picture_actions.h"

#include "app/workbench/file_choice.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/export/mask_png.h"

#include <QStatusBar>

namespace hitlab {
namespace {

/// Asks for a file name, then encodes and writes the PNG in the background.
void savePng(const Workbench &bench, const QString &title, const QString &name,
             const std::function<Result<QByteArray>()> &encode)
{
    const QString path = chooseFileToSave(bench.window, title, Tr::tr("PNG images (*.png)"), name);
    if (path.isEmpty())
        return;
    for (const Asset &asset : bench.document.project().assets) {
        if (std::ranges::any_of(asset.files(), [&](const QString &file) { return isSameFile(path, file); })) {
            bench.notices.postProblems(
                {Tr::tr("%1 was not saved, because that would overwrite an art file of %2")
                     .arg(path, asset.name)});
            return;
        }
    }
    bench.tasks.start(Tr::tr("Saving"), [bench, path, encode](const Progress &) {
        return [bench, path, backups = writeOutput(path, encode())] {
            if (!backups) {
                bench.notices.postProblems({backups.error().message});
                return;
            }
            bench.window.statusBar()->showMessage(Tr::tr("Saved %1").arg(path), 5000);
            if (!backups->isEmpty())
                bench.notices.postProblems({}, *backups);
        };
    });
}

void saveMask(const Workbench &bench, bool posed)
{
    const PosedSprite sprite = bench.document.state().posed(*bench.document.currentSprite());
    savePng(bench, Tr::tr("Save Mask"), sprite.name() + (posed ? ".posed.mask.png" : ".mask.png"),
            [sprite, posed] {
                return encodeMaskPng(posed ? sprite.mask(sprite.pixelBox()) : sprite.silhouette()->mask());
            });
}

} // namespace

void addPictureActions(const Workbench &bench, QMenu &menu)
{
    bench.registry.addAction(
        menu, {ActionId::SaveView, Tr::tr("&View as PNG…"), {QKeySequence(Tr::tr("Ctrl+P"))}}, [bench] {
            savePng(bench, Tr::tr("Save View"), "view.png",
                    [picture = bench.canvas.picture()] { return encodePng(picture); });
        });
    bench.enableWithSelection(
        bench.registry.addAction(menu, {ActionId::SaveMask, Tr::tr("Selected Sprite's &Mask as PNG…")},
                                 [bench] { saveMask(bench, false); }));
    bench.enableWithSelection(bench.registry.addAction(
        menu, {ActionId::SavePosedMask, Tr::tr("Selected Sprite's Mask, with Its &Pose Applied…")},
        [bench] { saveMask(bench, true); }));

    QAction *colliding = bench.registry.addAction(
        menu, {ActionId::SaveColliding, Tr::tr("&Colliding Pixels as PNG…")}, [bench] {
            savePng(bench, Tr::tr("Save Colliding Pixels"), "colliding.mask.png",
                    [pair = bench.evaluator.scene().focus->pair] {
                        return encodeMaskPng(pair.contact().pixels);
                    });
        });
    bench.enableWhile(colliding, [bench] {
        const std::optional<SpritePair> &focus = bench.evaluator.scene().focus;
        return focus && !focus->pair.overlap().isEmpty();
    });
}

} // namespace hitlab
