#include "app/workspaces/animate/set_up_flow.h"

#include "app/document/key_commands.h"
#include "app/workspaces/animate/follow_flow.h"
#include "core/base/text.h"
#include "core/project/set_up_json.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QStatusBar>

namespace hitlab {

namespace {

constexpr auto setUpMimeType = "application/x-hitlab-set-up";

void putOnClipboard(const Workbench &bench, const SetUp &setUp, const QString &message)
{
    auto *data = new QMimeData;
    data->setData(setUpMimeType, setUpToText(setUp));
    QGuiApplication::clipboard()->setMimeData(data);
    bench.window.statusBar()->showMessage(message, 4000);
}

} // namespace

void copySelectedKeys(const Workbench &bench)
{
    putOnClipboard(bench, edits::liftSelected(bench.document.state()),
                   Tr::tr("Copied the hitboxes. Choose Paste to put them on the selected frames."));
}

void copySetUp(const Workbench &bench)
{
    const Project &project = bench.document.project();
    const Asset &asset = project.assetOf(*bench.document.currentSprite());
    putOnClipboard(
        bench, setUpOf(asset, project.kinds),
        Tr::tr("Copied the hitbox setup of %1. Select another character and choose Paste to apply the setup.")
            .arg(asset.name));
}

bool pasteKeysOrSetUp(const Workbench &bench)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(setUpMimeType))
        return false;
    const Result<SetUp> setUp = setUpFromText(data->data(setUpMimeType));
    if (!setUp)
        bench.notices.postProblems({setUp.error().about(Tr::tr("The clipboard")).message});
    else if (!bench.document.currentSprite())
        bench.notices.post(
            {Tone::Info, {Tr::tr("First select the sprite to paste the copied hitboxes onto.")}});
    else if (setUp->frameCount == 0)
        bench.document.edit(Tr::tr("Paste Hitboxes"), edits::pasteKeys(*setUp));
    else
        takeSetUp(bench, *setUp);
    return true;
}

void takeSetUp(const Workbench &bench, const SetUp &setUp)
{
    const AssetId id = bench.document.currentSprite()->asset;
    SetUpReport report;
    if (!bench.document.edit(Tr::tr("Copy Hitbox Setup"),
                             [&](Document::State &state) { report = applySetUp(state, id, setUp); }))
        return;
    const QString name = bench.document.project().findAsset(id)->name;
    if (report.matched.isEmpty()) {
        bench.notices.postProblems({}, {Tr::tr("Nothing was copied, because %1 has none of these animations: "
                                               "%2. Rename its animations to match, then try again.")
                                            .arg(name, report.unmatched.join(u", "))});
        return;
    }
    Notice notice{
        report.unmatched.isEmpty() ? Tone::Info : Tone::Warning,
        {Tr::tr("The hitbox setup was copied to %1, with the two characters' pivots lined up.").arg(name)},
        Tr::tr("Adjust Hitboxes to This Art")};
    if (!report.unmatched.isEmpty())
        notice.lines +=
            Tr::tr("The character has no animations with these names: %1.").arg(report.unmatched.join(u", "));
    if (!report.stretched.isEmpty())
        notice.lines += Tr::tr("These animations have a different number of frames in the two characters, so "
                               "check their timing: %1.")
                            .arg(report.stretched.join(u", "));
    notice.action = [bench, id] {
        bench.document.selectTracks({});
        if (const Sprite *sprite = bench.document.currentSprite(); sprite && sprite->asset == id)
            startFollowing(bench, edits::tracksToFollow(bench.document.state()), edits::FollowSpan::WhereOn);
    };
    bench.notices.post(notice);
}

} // namespace hitlab
