#include "core/analysis/checks.h"

#include "core/analysis/contact_map.h"
#include "core/analysis/frame_data.h"
#include "core/base/overloaded.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"
#include "core/fit/fit_score.h"
#include "core/level/outlines.h"
#include "core/mask/pixel_rows.h"

#include <QCryptographicHash>

namespace hitlab {

namespace {

QString shortHash(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12));
}

FrameDigest digestOf(const PosedSprite &sprite)
{
    const auto solid = sprite.silhouette();
    const PixelView art(sprite.image());
    QByteArray pixels;
    for (int y = 0; y < sprite.size().height(); ++y) {
        for (int x = 0; x < sprite.size().width(); ++x)
            pixels.append(static_cast<char>(art.alphaAt(x, y)))
                .append(solid->mask().testInside(x, y) ? '1' : '0');
    }
    pixels += pointToJson(sprite.frame().pivot()).toText();
    Json::Array hitboxes;
    for (const Hitbox &hitbox : sprite.frame().hitboxes)
        hitboxes.emplace_back(Json::Array{hitbox.name, hitbox.kind, shapeToJson(hitbox.shape)});
    return {sprite.size(), solid->solidCount(), shortHash(pixels), shortHash(Json(hitboxes).toText())};
}

QStringList changesOf(const PosedSprite &sprite, const FrameDigest &then)
{
    const FrameDigest now = digestOf(sprite);
    QStringList changes;
    if (now.size != then.size)
        changes += Tr::tr("the frame of %1 went from %2 to %3 px")
                       .arg(sprite.name(), sizeText(then.size.width(), then.size.height()),
                            sizeText(now.size.width(), now.size.height()));
    if (now.solid != then.solid)
        changes += Tr::tr("the art of %1 went from %2 to %3 solid pixels")
                       .arg(sprite.name(), countText(then.solid), countText(now.solid));
    else if (now.pixels != then.pixels && now.size == then.size)
        changes += Tr::tr("the art or pivot of %1 changed").arg(sprite.name());
    if (now.hitboxes != then.hitboxes)
        changes += Tr::tr("the hitboxes of %1 changed").arg(sprite.name());
    return changes;
}

class ClaimJudge
{
public:
    ClaimJudge(const Asset &assetOfA, const std::vector<PosedSprite> &sprites, const OptionValues &options,
               const Progress &progress)
        : m_assetOfA(assetOfA), m_sprites(sprites), m_options(options), m_progress(progress)
    {
    }

    CheckResult operator()(const VerdictClaim &claim) const
    {
        std::vector<PosedSprite> sprites = m_sprites;
        if (!claim.hitbox.isEmpty()) {
            const PosedSprite &owner = m_sprites[claim.sprite];
            Frame frame = owner.frame();
            frame.hitboxes.removeIf([&](const Hitbox &hitbox) { return hitbox.name != claim.hitbox; });
            if (frame.hitboxes.isEmpty())
                return {false, Tr::tr("%1 has no such hitbox on this frame.").arg(owner.name())};
            sprites[claim.sprite] = {owner.name(), frame, owner.threshold(), owner.pose(), owner.kinds()};
        }
        const Outcome outcome =
            evaluate(**findMethod(claim.method), {sprites[0], sprites[1]}, m_options).outcome;
        return {outcome.verdict == hitIf(claim.hits), outcome.reason};
    }

    CheckResult operator()(const CoverageClaim &claim) const
    {
        const double percent = uncoveredPercent(m_sprites[claim.sprite], claim.kind);
        return {percent <= claim.percent + 1e-9, Tr::tr("It is %1%.").arg(numberText(percent))};
    }

    CheckResult operator()(const FairnessClaim &claim) const
    {
        const Result<ContactMap> map =
            mapContacts(**findMethod(claim.method), {m_sprites[0], m_sprites[1]}, m_options, m_progress);
        if (!map)
            return {false, map.error().message};
        const std::optional<WorstCase> &worst =
            claim.isAboutFalseHits ? map->worstFalseHit : map->worstFalseMiss;
        if (!worst && claim.isAboutFalseHits && map->falseHits > 0)
            return {false, Tr::tr("Every hit is false, as the pixels never collide.")};
        if (!worst)
            return {true, Tr::tr("There is none.")};
        const Vec2 position = m_sprites[1].pose().position + Vec2::of(worst->move);
        return {worst->pixels <= claim.pixels + 1e-9,
                Tr::tr("It is %1 px, with %2 at %3.")
                    .arg(numberText(worst->pixels), m_sprites[1].name(), pointText(position.x, position.y))};
    }

    CheckResult operator()(const MoveClaim &claim) const
    {
        const PosedSprite &a = m_sprites[0];
        const Animation animation = m_assetOfA.animation(claim.animation);
        if (animation.name != claim.animation)
            return {false, Tr::tr("%1 has no such animation.").arg(a.name())};
        const int side = m_sprites[1].pose().position.x < a.pose().position.x ? -1 : 1;
        const std::optional<Move> move = measureMove({m_assetOfA, a.pose(), a.kinds(), side}, animation,
                                                     m_sprites[1], claim.ticksPerSecond, m_progress);
        if (!move)
            return {false, Tr::tr("It has no attack.")};
        QMap<QString, qint64> withClaimed = move->figures();
        withClaimed.insert(claim.figures);
        return {withClaimed == move->figures(),
                (move->farthest ? Tr::tr("It has %1.") : Tr::tr("It has %1, and never lands."))
                    .arg(moveFiguresText(move->figures()))};
    }

private:
    const Asset &m_assetOfA;
    const std::vector<PosedSprite> &m_sprites;
    const OptionValues &m_options;
    const Progress &m_progress;
};

} // namespace

CheckResult runCheck(const Project &project, const Check &check, const Progress &progress)
{
    std::vector<PosedSprite> sprites;
    for (const CheckedSprite &checked : check.sprites) {
        const Result<PinnedSprite> pinned = spriteOfCheck(project, checked);
        if (!pinned)
            return {false, pinned.error().message};
        Asset asset = project.assetOf(pinned->sprite);
        if (asset.type() == AssetType::Level)
            asset.outlines.value = outlinesOf(project, asset, progress.silent());
        if (const Status whole = checkOutlines(asset); !whole)
            return {false, whole.error().message};
        sprites.push_back(asset.posed(checked.sprite, pinned->step, checked.pose, project.kinds));
    }
    QStringList held;
    QStringList failed;
    for (const Claim &claim : check.claims) {
        const CheckResult result = std::visit(
            ClaimJudge(*project.findAsset(check.sprites.first().asset), sprites, check.options, progress),
            claim);
        if (result.passed)
            held += Tr::tr("%1.").arg(claimText(check, claim));
        else
            failed += Tr::tr("Expected \"%1\". %2").arg(claimText(check, claim), result.reason);
    }
    if (failed.isEmpty())
        return {true, held.join(u'\n')};
    QStringList changes;
    for (qsizetype i = 0; i < check.sprites.size(); ++i)
        changes += check.sprites[i].digest ? changesOf(sprites[i], *check.sprites[i].digest) : QStringList();
    if (!changes.isEmpty())
        failed += Tr::tr("Since the check was saved, %1.").arg(changes.join(Tr::tr(", and ")));
    return {false, failed.join(u'\n')};
}

std::vector<CheckResult> runChecks(const Project &project, const Progress &progress)
{
    std::vector<CheckResult> results(project.checks.size());
    forEachInParallel(static_cast<int>(results.size()), progress, [&](int index) {
        results[index] = runCheck(project, project.checks[index], progress.silent());
    });
    return results;
}

CheckedSprite pinSprite(const Scene &scene, const Sprite &sprite)
{
    const PosedSprite posed = scene.posed(sprite);
    return {sprite.name,
            scene.project.assetOf(sprite).name,
            posed.frame().name,
            sprite.pose,
            digestOf(posed),
            posed.frame().id,
            scene.stepOf(sprite).id};
}

Result<PinnedSprite> spriteOfCheck(const Project &project, const CheckedSprite &checked)
{
    const Asset *asset = project.findAsset(checked.asset);
    if (!asset)
        return Error{Tr::tr("The project no longer has the art '%1'.").arg(checked.asset)};
    if (!asset->art->error.isEmpty())
        return Error{Tr::tr("The art cannot be read: %1.").arg(asset->art->error)};
    const std::optional<int> frame = asset->art->indexOf(checked.frameId);
    if (!frame)
        return Error{Tr::tr("%1 no longer has the frame '%2'.").arg(checked.asset, checked.frame)};
    if (const Status valid = checkPose(checked.pose, asset->art->frames[*frame].art.size()); !valid)
        return valid.error().about(checked.sprite);
    return PinnedSprite{{.name = checked.sprite, .asset = asset->id, .pose = checked.pose},
                        {*frame, checked.step}};
}

double uncoveredPercent(const PosedSprite &sprite, const QString &kind)
{
    const FitScore score = scoreFit(sprite.silhouette()->mask(), shapesOfKind(sprite.frame().hitboxes, kind));
    return 100 * static_cast<double>(score.missed) / static_cast<double>(std::max<qint64>(score.solid, 1));
}

QString claimText(const Check &check, const Claim &claim)
{
    const auto verdict = [&](const VerdictClaim &own) {
        const QString judge =
            own.hitbox.isEmpty()
                ? (*findMethod(own.method))->name
                : Tr::tr("The hitbox '%1' of %2").arg(own.hitbox, check.sprites[own.sprite].sprite);
        return (own.hits ? Tr::tr("%1: hit") : Tr::tr("%1: miss")).arg(judge);
    };
    const auto coverage = [&](const CoverageClaim &own) {
        return Tr::tr("At most %1% of %2 is outside its %3 hitboxes")
            .arg(numberText(own.percent), check.sprites[own.sprite].sprite, own.kind);
    };
    const auto fairness = [](const FairnessClaim &own) {
        const QString text = own.isAboutFalseHits ? Tr::tr("%1: the worst false hit is at most %2 px")
                                                  : Tr::tr("%1: the worst false miss is at most %2 px");
        return text.arg((*findMethod(own.method))->name, numberText(own.pixels));
    };
    const auto move = [&](const MoveClaim &own) {
        return Tr::tr("%1: %2").arg(own.animation.isEmpty() ? check.sprites.first().sprite : own.animation,
                                    moveFiguresText(own.figures));
    };
    return std::visit(Overloaded{verdict, coverage, fairness, move}, claim);
}

} // namespace hitlab
