#include "core/import/atlas.h"

#include "core/base/limits.h"
#include "core/import/compositing.h"
#include "core/import/page_finder.h"
#include "core/mask/pixel_rows.h"

#include <QFileInfo>
#include <QTransform>

#include <map>

namespace hitlab {
namespace {

/// One warning for any number of frames.
void warnAboutFrames(QStringList &warnings, const QStringList &names, const QString &what)
{
    if (names.size() == 1)
        warnings.append(Error{what}.about(framePlace(names.first())).message);
    else if (!names.isEmpty())
        warnings.append(
            Error{what}
                .about(Tr::tr("%1 and %2 more").arg(framePlace(names.first()), countText(names.size() - 1)))
                .message);
}

Status checkRegions(Atlas &atlas)
{
    QStringList sizeless;
    QStringList clipped;
    qint64 pixels = 0;
    for (AtlasRegion &region : atlas.regions) {
        if (!region.size.isValid() || !region.fullSize.isValid())
            return Error{Tr::tr("its size is negative")}.about(framePlace(region.name));
        if (region.fullSize.isEmpty())
            region.fullSize = region.size;
        if (region.fullSize.isEmpty()) {
            region.fullSize = {1, 1};
            sizeless.append(region.name);
        }
        if (const Status size = limits::checkImageSize(region.fullSize.width(), region.fullSize.height());
            !size)
            return size.error().about(framePlace(region.name));
        if (region.pivot
            && !(std::max(std::abs(region.pivot->x), std::abs(region.pivot->y)) <= limits::position))
            return Error{Tr::tr("its pivot is past the limit of 1,000,000 px")}.about(
                framePlace(region.name));

        const IntRect trimmed = IntRect::of(region.size).translated(region.offset);
        if (!trimmed.isEmpty() && trimmed.intersected(IntRect::of(region.fullSize)) != trimmed)
            clipped.append(region.name);
        pixels +=
            std::max(IntRect::of(region.fullSize).area(), std::min(trimmed.area(), limits::imagePixels));
    }
    warnAboutFrames(atlas.rest.warnings, sizeless,
                    Tr::tr("it has no size, and becomes one transparent pixel"));
    warnAboutFrames(atlas.rest.warnings, clipped,
                    Tr::tr("its picture reaches past its untrimmed size, and is cut there"));
    return limits::checkFrameTotals(atlas.regions.size(), pixels);
}

Result<QImage> cutRegion(const AtlasRegion &region, const QImage &page, const QString &pagePath)
{
    if (region.size.isEmpty())
        return clearImage(region.fullSize);
    const IntRect stored = IntRect::of(region.storedAngle % 180 == 0 ? region.size : region.size.transposed())
                               .translated(region.corner);
    if (stored.intersected(IntRect::of(page.size())) != stored) {
        return Error{Tr::tr("its %1 px at %2 lie outside the %3 page %4")
                         .arg(sizeText(stored.width, stored.height), pointText(stored.x, stored.y),
                              sizeText(page.width(), page.height()), QFileInfo(pagePath).fileName())};
    }

    // Qt turns by right angles without resampling.
    const QImage upright = page.copy(stored.toQt()).transformed(QTransform().rotate(-region.storedAngle));
    if (region.size == region.fullSize && region.offset.isNull())
        return upright;
    QImage frame = clearImage(region.fullSize);
    copyImage(frame, upright, region.offset);
    return frame;
}

Result<QImage> loadPage(const Source &source, const QString &path, const AtlasPage &page,
                        QStringList &warnings)
{
    const QString name = QFileInfo(path).fileName();
    Result<Decoded> decoded = decodeFile(path, true, source.progress);
    if (!decoded)
        return decoded.error().about(Tr::tr("its page %1").arg(name));

    QImage image = std::move(decoded->frames.first().image);
    if (!page.declaredSize.isEmpty() && page.declaredSize != image.size()) {
        warnings.append(Tr::tr("its page %1 is %2 px, but the atlas was made for %3")
                            .arg(name, sizeText(image.width(), image.height()),
                                 sizeText(page.declaredSize.width(), page.declaredSize.height())));
    }
    if (page.premultiplied) {
        image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
        image.convertTo(QImage::Format_ARGB32);
    }
    return image;
}

} // namespace

QString framePlace(const QString &name)
{
    return Tr::tr("frame '%1'").arg(name);
}

Result<Decoded> assembleAtlas(const Source &source, Atlas atlas)
{
    if (atlas.regions.isEmpty())
        return Error{Tr::tr("the atlas lists no frames")};
    if (const Status valid = checkRegions(atlas); !valid)
        return valid.error();
    Decoded &decoded = atlas.rest;
    if (atlas.hasMeshes)
        decoded.warnings.append(Tr::tr(
            "it is packed as polygons, so a frame may show parts of its neighbours; pack it as rectangles"));

    QStringList paths;
    PageFinder finder(source.path, atlas.pages.size() == 1);
    for (const AtlasPage &page : std::as_const(atlas.pages)) {
        const Result<QString> path = finder.find(page.image, decoded.warnings);
        if (!path)
            return path.error();
        paths.append(*path);
    }

    // One page at a time is in memory.
    std::map<QString, std::vector<int>> regionsOfFile;
    for (int i = 0; i < atlas.regions.size(); ++i)
        regionsOfFile[paths[atlas.regions[i].page]].push_back(i);
    decoded.frames.resize(atlas.regions.size());
    for (const auto &[path, indices] : regionsOfFile) {
        const Result<QImage> page =
            loadPage(source, path, atlas.pages[atlas.regions[indices.front()].page], decoded.warnings);
        if (!page)
            return page.error();
        decoded.pages.append(path);
        for (const int index : indices) {
            const AtlasRegion &region = atlas.regions[index];
            const Result<QImage> image =
                source.progress.isCancelled() ? Progress::cancelledError() : cutRegion(region, *page, path);
            if (!image)
                return image.error().about(framePlace(region.name));
            decoded.frames[index] = {region.name, *image, region.pivot, region.duration};
        }
    }
    decoded.takePivotsFromSlices();
    return decoded;
}

} // namespace hitlab
