#include "core/games/audit_report.h"
#include "core/base/file_set.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/games/audit_steps.h"
#include "core/games/game_code.h"
#include "core/import/import.h"
#include "core/render/hitbox_painter.h"
#include "core/render/raster.h"
#include <QDir>
#include <set>

namespace hitlab {

namespace {

/// Draws the animation step that the finding is about, with the previous and next steps beside it if they
/// exist.
QImage findingPicture(const Asset &asset, const Finding &finding, const KindTable &kinds)
{
    constexpr int side = 150;
    const Animation shown =
        finding.animation.isEmpty() ? Animation{{}, {{finding.step}}} : asset.animation(finding.animation);
    const std::vector<AuditStep> all = auditSteps(asset, shown, kinds);
    const int middle = finding.animation.isEmpty() ? 0 : finding.step;
    const auto near = std::span(all)
                          .subspan(std::max(middle - 1, 0))
                          .first(std::min<size_t>(middle + 2, all.size()) - std::max(middle - 1, 0));
    Box world = all[middle].art;
    for (const AuditStep &step : near) {
        const QList<Hitbox> hitboxes = step.bodies + step.attacks + step.targets;
        world = world.united(step.solid).united(hitboxes.isEmpty() ? world : unitedBounds(hitboxes));
    }
    const double zoom = (side - 12) / std::max({world.width(), world.height(), 1.0});
    QImage picture(3 * side, side, QImage::Format_RGB32);
    picture.fill(0xFF2B2F36);
    QPainter painter(&picture);
    for (const AuditStep &step : near) {
        const QRect cell((step.entry - middle + 1) * side, 0, side, side);
        painter.save();
        painter.setClipRect(cell);
        painter.fillRect(cell, step.entry == middle ? QColor(0x6B, 0x72, 0x7D) : QColor(0x3A, 0x3F, 0x47));
        centerOnWorld(painter, cell, world, zoom >= 1 ? std::floor(zoom) : zoom);
        paintRaster(painter, spriteRaster(step.sprite, world.roundedOutward(), rasterStep(zoom)));
        if (finding.problem == Problem::FaintMask)
            MarkPainter(painter).frame(step.solid, Qt::white, Qt::DotLine);
        paintHitboxes(MarkPainter(painter), step.sprite);
        painter.restore();
    }
    return picture;
}

/// Why some of the asset's hitboxes cannot be checked. Empty if all can.
QString uncheckedPartOf(const Asset &asset)
{
    const ArtSource &art = *asset.art;
    if (QString why = whyNotAudited(art); asset.hasHitboxes() && !why.isEmpty())
        return why;
    return art.scriptShapes.isEmpty() || asset.recipe.settings.layers.showsScriptShapes
               ? QString()
               : Tr::tr("only a script turns these shapes on, so they were not checked: %1")
                     .arg(listText(art.scriptShapes, 8));
}

/// The audit of one file or asset.
struct AssetReport {
    QList<Finding> findings;
    /// The other files that the asset was read from.
    QStringList sources;
    /// Why some of its hitboxes were not checked.
    QStringList gaps;
};

/// `isOpened` is true for an asset of the project, which the user wants checked even if the game never loads
/// it.
AssetReport reportOn(const Asset &asset, bool isOpened, const AuditRequest &request, GameCode &code)
{
    const QString path = asset.recipe.sources.value(0);
    KindTable kinds = request.project.kinds;
    asset.addKindsTo(kinds);
    // Most assets have no finding, so their code need not be read.
    std::optional<FindingFilter> explains;
    QStringList explained;
    const auto isExplained = [&](const Finding &finding) {
        if (!explains)
            explains = code.explainerOf(path);
        if (!*explains || !(*explains)(finding))
            return false;
        explained += finding.animation.isEmpty() ? finding.hitbox : finding.animation;
        return true;
    };
    AssetReport report{auditAsset(asset, kinds, isExplained), asset.art->pages, {uncheckedPartOf(asset)}};
    explained.removeDuplicates();
    if (!report.findings.isEmpty() && !isOpened && code.isNeverLoaded(path)) {
        report.findings.clear();
        report.gaps += Tr::tr(
            "the game never loads this file by itself, so its findings are left out; open it to see them");
    } else if (!explained.isEmpty()) {
        report.gaps += Tr::tr("the game's code changes or never plays these animations or hitboxes, so they "
                              "were not checked in full: %1")
                           .arg(listText(explained, 8));
    }
    report.gaps.removeAll(QString());
    for (QString &gap : report.gaps)
        gap = Error{gap}.about(path).message;
    for (Finding &finding : report.findings)
        finding.picture = request.wantsPictures ? findingPicture(asset, finding, kinds) : QImage();
    return report;
}

/// Drops the findings that a scene has only because it instances or inherits another scene that has them too.
void dropInherited(std::vector<Result<AssetReport>> &results)
{
    const auto keyOf = [](const QString &file, const Finding &finding) {
        // The scene that holds a weapon adds its own art, which moves the art's centre and may narrow
        // the gap to a mistimed box.
        const QString sign = finding.isAboutTiming()
                                 ? finding.hitbox.section(u'/', -1) + u' ' + QString::number(finding.step)
                                 : QString::number(finding.pixels);
        const Vec2 offset = finding.isAboutAttack() ? Vec2{} : finding.offset;
        return std::tuple(QDir::cleanPath(QFileInfo(file).absoluteFilePath()), finding.animation,
                          finding.problem, sign, qRound(offset.x), qRound(offset.y));
    };
    std::set<std::tuple<QString, QString, Problem, QString, int, int>> found;
    for (const Result<AssetReport> &result : results) {
        for (const Finding &finding : result ? result->findings : QList<Finding>())
            found.insert(keyOf(finding.file, finding));
    }
    for (Result<AssetReport> &result : results) {
        if (result)
            result->findings.removeIf([&](const Finding &finding) {
                return std::ranges::any_of(result->sources, [&](const QString &source) {
                    return source != finding.file && found.contains(keyOf(source, finding));
                });
            });
    }
}

/// The key to the pictures' colours, as HTML.
QString colorKeyOf(const KindTable &kinds)
{
    QStringList entries;
    for (const HitboxKind &kind : kinds.kinds())
        entries += QStringLiteral("<span style=\"color: %1\">&#9632;</span> %2")
                       .arg(QColor(kind.color).name(), kind.name.toHtmlEscaped());
    return entries.join(u" &emsp; ");
}

} // namespace

AuditReport auditAll(const AuditRequest &request, const Progress &progress)
{
    const QList<Asset> &assets = request.project.assets;
    FileSet known;
    for (const Asset &asset : assets)
        known.insert(asset.recipe.sources.value(0));
    QStringList files = request.files;
    files.removeIf([&](const QString &path) { return known.contains(path); });
    GameCode code(request.files);
    QStringList unusedMasks;
    for (const QString &path : std::exchange(files, {})) {
        if (code.hasUnusedMask(path))
            unusedMasks += QFileInfo(path).completeBaseName();
        else
            files += path;
    }

    std::vector<Result<AssetReport>> results(assets.size() + files.size(), Error{{}, true});
    forEachInParallel(static_cast<int>(results.size()), progress, [&](int index) {
        const bool isOpened = index < assets.size();
        const Result<Imported> read =
            isOpened ? Imported{assets[index]}
                     : importAsset(files.at(index - assets.size()), request.settings, progress.silent());
        if (read && read->asset.art->error.isEmpty())
            results[index] = reportOn(read->asset, isOpened, request, code);
        else
            results[index] = read ? Error{read->asset.art->error} : read.error();
    });
    dropInherited(results);
    AuditReport report{.sprites = static_cast<int>(unusedMasks.size()),
                       .unusedMasks = unusedMasks,
                       .kinds = request.project.kinds};
    QStringList gaps;
    for (const Result<AssetReport> &result : results) {
        if (result) {
            ++report.sprites;
            report.findings += result->findings;
            gaps += result->gaps;
        } else if (!result.error().isOutOfScope) {
            report.unread += result.error().message;
        }
    }
    report.unread += gaps;
    std::ranges::stable_sort(report.findings, std::greater(), &Finding::pixels);
    return report;
}

QList<Finding> withCopiesJoined(const QList<Finding> &findings)
{
    using Place = std::tuple<QString, QString, int, Problem, double, QString>;
    std::map<Place, qsizetype> indices;
    QList<Finding> kept;
    std::map<qsizetype, QStringList> copies;
    for (const Finding &one : findings) {
        // A copy may have renamed the box or, around an attack, changed the art.
        const auto placeWith = [&](const QString &sign) {
            return Place(one.animation, one.frameName, one.step, one.problem, one.pixels, sign);
        };
        QList<Place> places{
            placeWith(QStringLiteral("%1, %2").arg(qRound(one.offset.x)).arg(qRound(one.offset.y)))};
        if (one.isAboutAttack() && one.file.endsWith(u".tscn"))
            places += placeWith(one.hitbox);
        const auto first =
            std::ranges::find_if(places, [&](const Place &place) { return indices.contains(place); });
        // Art without hitboxes has too few facts to tell a copy from a chance match.
        if (first != places.end() && !one.hitbox.isEmpty()) {
            copies[indices[*first]] += one.shortPath();
            continue;
        }
        for (const Place &place : std::as_const(places))
            indices.try_emplace(place, kept.size());
        kept += one;
    }
    for (const auto &[index, files] : copies)
        kept[index].reason =
            Tr::tr("%1 These files have it too: %2").arg(kept[index].reason, listText(files, 6));
    return kept;
}

QString placeText(const Finding &finding)
{
    if (finding.animation.isEmpty() && finding.frameName.isEmpty())
        return Tr::tr("its only frame");
    return finding.animation.isEmpty()
               ? Tr::tr("frame %1").arg(finding.frameName)
               : Tr::tr("%1, frame %2").arg(finding.animation, QString::number(finding.step + 1));
}

QByteArray auditPage(const AuditReport &report, const QString &folder)
{
    const QString game = QFileInfo(folder).fileName();
    const QString title =
        (game.isEmpty() ? Tr::tr("Likely hitbox mistakes") : Tr::tr("Likely hitbox mistakes in %1").arg(game))
            .toHtmlEscaped();
    QString page =
        QStringLiteral("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>%1</title>\n<style>body "
                       "{ font-family: sans-serif; max-width: 60em; margin: 2em auto } "
                       "li { margin: 1.5em 0 } img { display: block; max-width: 100%; "
                       "image-rendering: pixelated }</style>\n<h1>%1</h1>\n<p>%2</p>\n<p>%3</p>\n<ol>\n")
            .arg(title,
                 Tr::tr("Sprites: %1. Findings: %2, the worst first. Each picture shows "
                        "the frame between the one before and the one after.")
                     .arg(countText(report.sprites), countText(report.findings.size()))
                     .toHtmlEscaped(),
                 colorKeyOf(report.kinds));
    for (const Finding &finding : report.findings) {
        const Result<QByteArray> png = encodePng(finding.picture);
        page += QStringLiteral(
                    "<li><b>%1</b>: %2<p>%3</p><img alt=\"%2\" src=\"data:image/png;base64,%4\"></li>\n")
                    .arg(QDir(folder).relativeFilePath(finding.file).toHtmlEscaped(),
                         placeText(finding).toHtmlEscaped(), finding.reason.toHtmlEscaped(),
                         QString::fromLatin1(png ? png->toBase64() : QByteArray()));
    }
    page += "</ol>\n";
    if (!report.unread.isEmpty()) {
        page += "<h2>" + Tr::tr("Not checked in full").toHtmlEscaped() + "</h2>\n";
        for (QString message : report.unread)
            page += "<p>" + (folder.isEmpty() ? message : message.remove(folder + u'/')).toHtmlEscaped()
                    + "</p>\n";
    }
    if (!report.unusedMasks.isEmpty())
        page +=
            "<p>"
            + Tr::tr("Nothing in the game collides with these sprites, so their masks were not checked: %1")
                  .arg(report.unusedMasks.join(u", "))
                  .toHtmlEscaped()
            + "</p>\n";
    return page.toUtf8();
}

} // namespace hitlab
