#include "core/project/rereading.h"

#include "core/import/import.h"
#include "core/import/slicing.h"
#include "core/project/migrate/upgrade.h"

namespace hitlab {
namespace {

/// Scores a grid for a sprite sheet that has changed on disk, by how well its cells match the frames from
/// before the change. Higher is better.
struct GridScore {
    /// How many of the earlier pictures were found in the cells.
    qsizetype found = 0;
    /// The size of the largest group of found pictures that have all moved by the same offset within their
    /// cells. This is small for a grid with the wrong cell size, where the offset grows from cell to cell.
    qsizetype unmoved = 0;

    bool isBetterThan(const GridScore &other) const
    {
        return std::pair(found, unmoved) > std::pair(other.found, other.unmoved);
    }
};

/// The fingerprints of a sheet's frames from before it changed. They are used to recognise those frames in
/// the cells of each candidate grid.
class KnownPictures
{
public:
    explicit KnownPictures(const ArtSource &art)
    {
        for (int index = 0; index < art.frames.size(); ++index) {
            if (const Fingerprint own = art.memoryOf(index).fingerprint; !own.box.isEmpty()) {
                m_corners[own.hash].insert({own.box.x, own.box.y});
                ++m_frameCount;
            }
        }
    }

    qsizetype count() const { return m_corners.size(); }
    GridScore bestScore() const { return {count(), m_frameCount}; }
    template <typename Cells, typename FingerprintOf>
    GridScore scoreOf(const Cells &cells, FingerprintOf fingerprintOf) const
    {
        QSet<QByteArray> found;
        std::map<std::pair<int, int>, qsizetype> moves;
        qsizetype unmoved = 0;
        for (const auto &cell : cells) {
            const Fingerprint now = fingerprintOf(cell);
            for (const auto &[x, y] : m_corners.value(now.hash)) {
                found.insert(now.hash);
                unmoved = std::max(unmoved, ++moves[{now.box.x - x, now.box.y - y}]);
            }
        }
        return {found.size(), std::min(unmoved, m_frameCount)};
    }

private:
    QHash<QByteArray, std::set<std::pair<int, int>>> m_corners;
    qsizetype m_frameCount = 0;
};

/// Returns the cell widths (or heights) to try for a sheet that is `sheet` pixels wide (or high). They are
/// the previous size, `earlier`, and each size from half to three times that which divides the sheet evenly.
/// Sizes nearest to `earlier` come first.
QList<int> cellSides(int sheet, int earlier, int margin, int spacing)
{
    QList<int> sides{earlier};
    for (int side = (earlier + 1) / 2; side <= std::min(3 * earlier, sheet); ++side) {
        const auto fills = [&](int margins) {
            return (sheet - margins * margin + spacing) % (side + spacing) == 0;
        };
        if (side != earlier && (fills(1) || fills(2)))
            sides.append(side);
    }
    std::ranges::stable_sort(sides, {}, [earlier](int side) { return std::abs(side - earlier); });
    return sides;
}

/// Searches for a new cell size after a sheet has changed. Returns the grid whose cells best match the
/// asset's earlier pictures. Empty unless that grid finds at least half of the pictures and scores better
/// than `sliced`, the sheet cut by the current grid.
std::optional<GridSlicing> betterGrid(const Asset &asset, const ArtSource &sliced, const Progress &progress)
{
    // The most pixels to hash over all grids that are tried. This many take a few seconds.
    constexpr qint64 budget = 400'000'000;
    const auto *grid = std::get_if<GridSlicing>(&asset.recipe.settings.slicing);
    if (!grid || !asset.art->isComplete || asset.recipe.settings.openAs != OpenAs::File)
        return std::nullopt;
    const KnownPictures known(*asset.art);
    GridScore most = known.scoreOf(sliced.frames, [](const Frame &frame) { return frame.art.fingerprint(); });
    if (!known.bestScore().isBetterThan(most))
        return std::nullopt;

    Asset unsliced = asset;
    unsliced.recipe.settings.slicing = Unsliced{};
    const Result<Imported> whole = importAsset(unsliced, progress.silent());
    if (!whole || !whole->isSheet)
        return std::nullopt;
    const QImage &sheet = whole->asset.art->frames.first().art.image();

    std::optional<GridSlicing> best;
    qint64 spent = 0;
    for (const int height :
         cellSides(sheet.height(), grid->cell.height(), grid->margin.y(), grid->spacing.y())) {
        for (const int width :
             cellSides(sheet.width(), grid->cell.width(), grid->margin.x(), grid->spacing.x())) {
            spent += IntRect::of(sheet.size()).area();
            if (spent > budget || progress.isCancelled())
                return best;
            const GridSlicing other{{width, height}, grid->margin, grid->spacing};
            const Result<QList<QImage>> cells = sliceImages(sheet, other);
            if (const GridScore score = cells ? known.scoreOf(*cells, Fingerprint::of) : GridScore();
                score.isBetterThan(most) && 2 * score.found >= known.count()) {
                most = score;
                best = other;
            }
        }
    }
    return best;
}

Reread compared(const Asset &asset, const Imported &imported, const QString &note, const Progress &progress)
{
    ArtChange change = compareArt(asset, imported.asset, progress);
    migrate::amendChange(asset, change);
    return {change, imported.warnings, note};
}

} // namespace

Result<Reread> rereadArt(const Asset &asset, const Progress &progress)
{
    Result<Imported> imported = importAsset(asset, progress);
    QString note;
    // Look for a better grid even if the import failed: a sheet whose cells have shrunk may be too small for
    // even one cell of the old size.
    if (const std::optional<GridSlicing> grid =
            betterGrid(asset, imported ? *imported->asset.art : ArtSource(), progress)) {
        Asset regridded = asset;
        regridded.recipe.settings.slicing = *grid;
        imported = importAsset(regridded, progress);
        note = Tr::tr("%1: the sheet's cells are now %2 px, and the grid was changed to match.")
                   .arg(asset.name, sizeText(grid->cell.width(), grid->cell.height()));
    }
    if (!imported)
        return imported.error();
    return compared(asset, *imported, note, progress);
}

Result<Reread> rereadArt(const Asset &asset, const Recipe &recipe, const Progress &progress)
{
    const Result<Imported> imported = importAsset({.name = asset.name, .recipe = recipe}, progress);
    if (!imported)
        return imported.error();
    return compared(asset, *imported, {}, progress);
}

QString applyReread(Scene &scene, AssetId id, const Reread &reread)
{
    migrate::finishUpgrade(scene.project, id, reread.change);
    return QString(reread.note + u' ' + takeArt(scene, id, reread.change)).trimmed();
}

} // namespace hitlab
