#include "core/formats/atlas/atlas.h"

#include "core/base/limits.h"
#include "core/formats/atlas/atlas_frame.h"
#include "core/formats/atlas/atlas_page.h"
#include "core/import/page_finder.h"

#include <map>

namespace hitlab {

namespace {

/// One warning for each distinct text in AtlasRegion::doubts, however many frames have it.
QStringList doubtWarnings(const QList<AtlasRegion> &regions)
{
    QMap<QString, QStringList> framesByDoubt;
    for (const AtlasRegion &region : regions) {
        for (const QString &doubt : region.doubts)
            framesByDoubt[doubt].append(region.name);
    }
    QStringList warnings;
    for (const auto &[doubt, names] : framesByDoubt.asKeyValueRange()) {
        const QString first = framePlace(names.first());
        warnings.append(Error{doubt}
                            .about(names.size() == 1
                                       ? first
                                       : Tr::tr("%1 and %2 more").arg(first, countText(names.size() - 1)))
                            .message);
    }
    return warnings;
}

QStringList scaleWarnings(const QList<AtlasPage> &pages)
{
    QStringList warnings;
    for (const AtlasPage &page : pages) {
        if (!page.scale.isEmpty() && page.scale.toDouble() != 1) {
            warnings.append(
                Tr::tr("its scale of %1 is not applied: sizes and shapes are in the pixels of its image, so "
                       "divide them by %1 for an engine that draws the art at its original size")
                    .arg(page.scale.left(20)));
        }
    }
    warnings.removeDuplicates();
    return warnings;
}

/// Replaces each unreadable frame with a blank one. The blank frame keeps the name and index, so that later
/// frames are not renumbered. Fails if no frame can be read.
Status blankFaultyRegions(Atlas &atlas)
{
    QList<Error> faults;
    for (AtlasRegion &region : atlas.regions) {
        if (!region.fault && (!region.size.isValid() || !region.fullSize.isValid()))
            region.fault = Error{Tr::tr("its size is negative")}.about(framePlace(region.name));
        if (!region.fault)
            continue;
        faults.append(*region.fault);
        region = {.name = region.name, .page = region.page, .size = {0, 0}, .fullSize = {1, 1}};
    }
    if (faults.size() == atlas.regions.size())
        return faults.first();
    if (!faults.isEmpty()) {
        atlas.rest.warnings.append(
            Tr::tr(
                "%1 of its %2 frames cannot be read, and each becomes one transparent pixel; the first is %3")
                .arg(countText(faults.size()), countText(atlas.regions.size()), faults.first().message));
    }
    return Success{};
}

/// Checks the regions, and returns the total number of pixels needed to cut out their frames.
Result<qint64> checkRegions(QList<AtlasRegion> &regions)
{
    qint64 pixels = 0;
    for (AtlasRegion &region : regions) {
        if (region.fullSize.isEmpty())
            region.fullSize = region.size;
        if (region.fullSize.isEmpty()) {
            region.fullSize = {1, 1};
            region.doubts.append(Tr::tr("it has no size, and becomes one transparent pixel"));
        }
        if (const Status size = limits::checkImageSize(region.fullSize.width(), region.fullSize.height());
            !size)
            return size.error().about(framePlace(region.name));
        if (region.pivot
            && !(std::max(std::abs(region.pivot->x), std::abs(region.pivot->y))
                 <= limits::position - limits::imageSide)) {
            region.pivot.reset();
            region.doubts.append(Tr::tr("its pivot is too far away, and is ignored"));
        }
        pixels += std::max(IntRect::of(region.fullSize).area(),
                           std::min(region.storedArea().area(), limits::imagePixels));
    }
    if (const Status totals = limits::checkFrameTotals(regions.size(), pixels); !totals)
        return totals.error();
    return pixels;
}

/// Cuts each frame's picture from the atlas, holding only one page in memory at a time.
Status cutFrames(const Source &source, Atlas &atlas, qint64 sparePixels)
{
    Decoded &decoded = atlas.rest;
    QStringList paths;
    PageFinder finder(source.path, atlas.pages.size() == 1);
    for (const AtlasPage &page : std::as_const(atlas.pages)) {
        const Result<QString> path = finder.find(page.image, decoded.warnings);
        if (!path)
            return path.error();
        paths.append(*path);
    }

    std::map<QString, std::vector<int>> regionsOfFile;
    for (int i = 0; i < atlas.regions.size(); ++i)
        regionsOfFile[paths[atlas.regions[i].page]].push_back(i);
    for (const auto &[path, indices] : regionsOfFile) {
        const Result<PageImage> page = loadPage(atlas, atlas.regions[indices.front()].page, path,
                                                finder.findOwnImage(), source.progress);
        if (!page)
            return page.error();
        decoded.pages.append(page->path);
        decoded.warnings += page->warnings;
        for (const int index : indices) {
            if (source.progress.isCancelled())
                return Progress::cancelledError();
            AtlasRegion &region = atlas.regions[index];
            region.doubts += cutFrame(decoded, index, region, page->image, sparePixels);
        }
    }
    return Success{};
}

} // namespace

void AtlasRegion::doubtFractions(std::initializer_list<double> coordinates)
{
    if (std::ranges::any_of(coordinates,
                            [](double value) { return std::abs(value - std::round(value)) > 0.01; }))
        doubts.append(Tr::tr("its edges lie between pixels, and are rounded"));
}

Result<Decoded> assembleAtlas(const Source &source, Atlas atlas)
{
    if (atlas.regions.isEmpty())
        return Error{Tr::tr("the atlas lists no frames")};
    if (const Status readable = blankFaultyRegions(atlas); !readable)
        return readable.error();
    const Result<qint64> pixels = checkRegions(atlas.regions);
    if (!pixels)
        return pixels.error();

    Decoded &decoded = atlas.rest;
    if (atlas.hasMeshes)
        decoded.warnings.append(Tr::tr(
            "it is packed as polygons, so a frame may show parts of its neighbours; pack it as rectangles"));
    decoded.warnings += scaleWarnings(atlas.pages);
    for (const AtlasRegion &region : std::as_const(atlas.regions))
        decoded.frames.append({region.name, Art(), region.pivot, region.duration});
    decoded.takePivotsFromSlices();
    if (const Status cut = cutFrames(source, atlas, limits::framePixelsTogether - *pixels); !cut)
        return cut.error();
    decoded.warnings += doubtWarnings(atlas.regions);
    return decoded;
}

} // namespace hitlab
