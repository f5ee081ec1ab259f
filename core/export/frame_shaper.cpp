#include "core/export/frame_shaper.h"

#include "core/edits/fitting.h"
#include "core/export/export_warnings.h"

#include "core/model/physics.h"
#include "core/model/seen_pixels.h"
#include "core/model/solid_marks.h"
#include <QSet>

namespace hitlab {

namespace {

bool hasSolidHitbox(const Frame &frame, const KindTable &kinds)
{
    return std::ranges::any_of(frame.hitboxes,
                               [&](const Hitbox &hitbox) { return kinds[hitbox.kind].role == Role::Solid; });
}

/// Turns the shapes of a tile such as spikes into sensors, as they are in a level.
void makeTriggersSensors(Frame &tile)
{
    for (Hitbox &hitbox : tile.hitboxes) {
        if (isSensorByClass(overlaid(tile.properties, hitbox.properties)))
            hitbox.properties["sensor"] = true;
    }
}

std::vector<bool> framesToFit(const ExportJob &job, Fitting fitting)
{
    const QList<Frame> &frames = job.asset.frames;
    // Never fit shapes to a level's picture, because a level's shapes come from its tiles.
    if (job.asset.type == AssetType::Level)
        return std::vector<bool>(frames.size());
    const bool wantsBody = job.asset.type == AssetType::Sprite && !job.asset.saysWhatCollides
                           && leavesBodyToPicture(frames, job.kinds);
    const bool fillsIn = fitting == Fitting::FramesWithoutHitboxes
                         || (!job.asset.hasHitboxes() && !job.asset.saysWhatCollides);
    QSet<QString> leftAlone;
    for (const TilesetSource &tileset : job.asset.tilesets)
        leftAlone += tileset.tilesWithUnreadShapes;
    std::vector<bool> isFitted;
    for (const Frame &frame : frames) {
        isFitted.push_back(fitting != Fitting::NoFrames
                           && (fitting == Fitting::AllFrames || wantsBody
                               || (frame.hitboxes.isEmpty() ? fillsIn && !leftAlone.contains(frame.name)
                                                            : fitting == Fitting::FramesWithHitboxes)));
    }
    return isFitted;
}

} // namespace

bool leavesBodyToPicture(const QList<Frame> &frames, const KindTable &kinds)
{
    return !std::ranges::all_of(frames, &QList<Hitbox>::isEmpty, &Frame::fileHitboxes)
           && std::ranges::none_of(frames, [&](const Frame &frame) { return hasSolidHitbox(frame, kinds); });
}

FrameShaper::FrameShaper(ExportJob &job, const Exporter &exporter, Fitting fitting, const FitOptions &options,
                         FitMemo memo)
    : m_job(job), m_rules(exporter.rulesFor(job)), m_rewritesTilesets(exporter.rewritesTilesets),
      m_options(options), m_isFitted(framesToFit(job, fitting)),
      m_fitter(job.asset.frames, job.asset.settings.threshold,
               job.asset.isTiled && std::ranges::count(m_isFitted, true) > 0, options, std::move(memo)),
      m_scores(m_isFitted.size())
{
    if (fitting == Fitting::AllFrames && job.asset.type == AssetType::Level)
        m_tileWarnings += Tr::tr("a level is merged from its tiles, so the fit options do not apply to it");
    job.asset.frames.detach();
    job.shapes.resize(m_isFitted.size());
}

FitScore FrameShaper::fitBody(Frame &frame, const Progress &progress) const
{
    QList<Hitbox> &hitboxes = frame.hitboxes;
    // The fitted shape normally gets the solid hitbox kind. If a tile has only non-solid hitboxes, it gets
    // the kind of the first one instead, provided that this kind is meant to match the art's outline.
    const bool hasOwnClass = m_job.asset.type == AssetType::Tileset && !hitboxes.isEmpty()
                             && !hasSolidHitbox(frame, m_job.kinds)
                             && m_job.kinds[hitboxes.first().kind].followsArt;
    const QString kind = hasOwnClass ? hitboxes.first().kind : m_job.kinds.solidKind();
    const auto former = std::ranges::find(std::as_const(hitboxes), kind, &Hitbox::kind);
    const PropertyMap properties = former == hitboxes.cend()
                                       ? overlaid(m_job.kinds[kind].properties, frame.properties)
                                       : former->properties;
    hitboxes.removeIf([&](const Hitbox &hitbox) { return hitbox.kind == kind; });

    const auto solid = pixelsToFit(frame.art, m_job.asset.settings.threshold, m_options);
    const std::vector<Shape> shapes = m_fitter.fit(frame.art, progress);
    appendHitboxes(hitboxes, kind, shapes);
    for (qsizetype i = hitboxes.size() - std::ssize(shapes); i < hitboxes.size(); ++i)
        hitboxes[i].properties = properties;
    // Skip the fit score for a shape that was simplified on purpose, so that it causes no poor-fit warning.
    // For example, a wheel's circle covers the gaps between the spokes, and a tile's box leaves out the
    // grass.
    const bool isMeant = m_options.shape == FitShape::Auto
                         && ((shapes.size() == 1 && asCapsule(shapes.front()))
                             || (m_job.asset.isTiled && shapes.size() <= 1 && vertexCount(shapes) <= 5));
    return progress.isCancelled() || isMeant ? FitScore() : scoreFit(solid->mask(), shapes);
}

void FrameShaper::shape(int index, const Progress &progress)
{
    const FlatAsset &asset = m_job.asset;
    Frame &frame = m_job.asset.frames[index];
    EngineFrame &shapes = m_job.shapes[index];
    if (m_isFitted[index])
        m_scores[index] = fitBody(frame, progress);
    // Give a full-size box to a tile that is solid only by a property. That is not needed if the export is a
    // copy of the tileset's file, which keeps the property.
    else if (asset.wholeCells.contains(index) && !m_rewritesTilesets)
        fillCell(frame, m_job.kinds);
    if (asset.type == AssetType::Tileset && !m_rewritesTilesets)
        makeTriggersSensors(frame);

    if (progress.isCancelled())
        return;
    ShapeRules rules = m_rules;
    // Chains (loops of edges) have no mass, so choosing chains makes a body static by default, unless it is
    // exported with a level. A body that is not static is exported as convex pieces instead.
    if (rules.polygons == ShapeRules::Polygons::Chains && !m_isBesideLevel)
        frame.usualBody = BodyType::Static;
    if (rules.polygons == ShapeRules::Polygons::Chains && bodyTypeOf(frame, m_job.kinds) != BodyType::Static)
        rules.polygons = ShapeRules::Polygons::Convex;
    shapes = shapesForEngine(frame, m_job.kinds, rules, m_job.pixelsPerMeter());
    if (frame.hitboxes.isEmpty() && asset.type != AssetType::Tileset && !asset.saysWhatCollides
        && asset.silhouette(index)->solidCount() > 0)
        shapes.warnings.append(Tr::tr("it has no hitbox, so nothing will collide with it"));
    if (asset.type == AssetType::Tileset && !m_rewritesTilesets && !frame.hitboxes.isEmpty()
        && !hasSolidHitbox(frame, m_job.kinds))
        shapes.warnings.append(
            Tr::tr("its objects have the class '%1', and only those with none or '%2' are solid")
                .arg(frame.hitboxes.first().kind, m_job.kinds.solidKind()));
}

QStringList FrameShaper::warnings() const
{
    return m_tileWarnings + poorFitWarnings(m_job.asset, m_scores, m_options);
}

} // namespace hitlab
