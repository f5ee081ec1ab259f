#include "core/project/rereading.h"

#include "core/import/import.h"
#include "core/import/slicing.h"

namespace hitlab {
namespace {

/// The fingerprints of an earlier sheet's pictures, to look for in other slicings.
class KnownPictures
{
public:
    explicit KnownPictures(const ArtSource &art)
    {
        for (int index = 0; index < art.frames.size(); ++index) {
            if (const Fingerprint own = art.memoryOf(index).fingerprint; !own.box.isEmpty())
                m_hashes.insert(own.hash);
        }
    }

    qsizetype count() const { return m_hashes.size(); }
    /// How many of the pictures are among these cells.
    template <typename Cells, typename FingerprintOf>
    qsizetype countIn(const Cells &cells, FingerprintOf fingerprintOf) const
    {
        QSet<QByteArray> found;
        for (const auto &cell : cells)
            found.insert(fingerprintOf(cell).hash);
        return found.intersect(m_hashes).size();
    }

private:
    QSet<QByteArray> m_hashes;
};

/// The earlier side of a cell, and those from half of it to three times it that fill the sheet evenly;
/// nearest first.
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

/// Another grid under which more of the asset's pictures are found than in `sliced`, and at least half of
/// them.
std::optional<GridSlicing> betterGrid(const Asset &asset, const ArtSource &sliced, const Progress &progress)
{
    // Pixels to hash, over all grids that are tried: a few seconds.
    constexpr qint64 budget = 400'000'000;
    const auto *grid = std::get_if<GridSlicing>(&asset.recipe.settings.slicing);
    if (!grid || !asset.art->isComplete)
        return std::nullopt;
    const KnownPictures known(*asset.art);
    qsizetype most = known.countIn(sliced.frames, [](const Frame &frame) { return frame.art.fingerprint(); });
    if (most == known.count())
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
            if (const qsizetype found = cells ? known.countIn(*cells, Fingerprint::of) : 0;
                found > most && 2 * found >= known.count()) {
                most = found;
                best = other;
            }
        }
    }
    return best;
}

} // namespace

Result<Reread> rereadArt(const Asset &asset, const Progress &progress)
{
    Result<Imported> imported = importAsset(asset, progress);
    QString note;
    // After an error too: a sheet whose cells have shrunk may not hold even one of the old size.
    if (const std::optional<GridSlicing> grid =
            betterGrid(asset, imported ? *imported->asset.art : ArtSource(), progress)) {
        Asset regridded = asset;
        regridded.recipe.settings.slicing = *grid;
        imported = importAsset(regridded, progress);
        note = Tr::tr("%1: the sheet's cells are now %2 px, and the grid has followed.")
                   .arg(asset.name, sizeText(grid->cell.width(), grid->cell.height()));
    }
    if (!imported)
        return imported.error();
    return Reread{compareArt(asset, imported->asset, progress), imported->warnings, note};
}

} // namespace hitlab
