#include "core/formats/atlas/atlas_page.h"

#include "core/base/files.h"
#include "core/import/import.h"

#include <QDir>

namespace hitlab {

namespace {

QString fileNameOf(const QString &path)
{
    return QFileInfo(path).fileName();
}

Result<PageImage> readPageImage(const QString &path, const Progress &progress)
{
    const QString subject = Tr::tr("its page %1").arg(fileNameOf(path));
    Result<Decoded> decoded = decodeFile(path, true, progress);
    if (!decoded)
        return decoded.error().about(subject);
    for (QString &warning : decoded->warnings)
        warning = Error{warning}.about(subject).message;
    return PageImage{path, decoded->frames.first().art.image(), decoded->warnings};
}

/// How many of the frames' pixels lie inside a page image of this size.
qint64 pixelsHeld(const Atlas &atlas, QSize size)
{
    qint64 held = 0;
    for (const AtlasRegion &region : atlas.regions)
        held += region.storedArea().intersected(IntRect::of(size)).area();
    return held;
}

/// True for a pair such as "hero.webp" and "hero.png" in one folder, which are taken to be the same art.
bool differInExtensionOnly(const QFileInfo &one, const QFileInfo &other)
{
    return one.dir() == other.dir() && one.completeBaseName() == other.completeBaseName();
}

/// Chooses between the image that the atlas names (`path`) and the image named after the atlas file
/// (`ownPath`). Atlases can name the wrong image, because Starling, HaxeFlixel and Phaser ignore that name.
Result<PageImage> choosePageImage(const Atlas &atlas, const QString &path, const QString &ownPath,
                                  const Progress &progress)
{
    Result<PageImage> named = readPageImage(path, progress);
    if (ownPath.isEmpty() || isSameFile(path, ownPath))
        return named;
    Result<PageImage> own = readPageImage(ownPath, progress);
    // If the image that the atlas names is damaged, report an error instead of using the other image. Another
    // program may still be saving the named image.
    if (!own || (!named && QDir::match(importNamePatterns(), fileNameOf(path))))
        return named;

    const auto naming = [&](const QString &message) {
        return message.arg(fileNameOf(path), fileNameOf(ownPath));
    };
    if (!named) {
        own->warnings.append(naming(Tr::tr("it names the image '%1', which Hitlab does not read; using %2")));
        return own;
    }
    if (named->image.size() != atlas.pages.first().declaredSize
        && pixelsHeld(atlas, own->image.size()) > pixelsHeld(atlas, named->image.size())) {
        own->warnings.append(
            naming(Tr::tr("it names the image '%1', which is too small for its frames; using %2")));
        return own;
    }
    if (own->image != named->image && !differInExtensionOnly(QFileInfo(path), QFileInfo(ownPath)))
        named->warnings.append(
            naming(Tr::tr("it names the image '%1', which is used, but a different %2 lies beside it; if the "
                          "game loads that one, correct the name in the atlas")));
    return named;
}

} // namespace

Result<PageImage> loadPage(const Atlas &atlas, int page, const QString &path, const QString &ownPath,
                           const Progress &progress)
{
    Result<PageImage> loaded = choosePageImage(atlas, path, ownPath, progress);
    if (!loaded)
        return loaded;
    QImage &image = loaded->image;
    if (const QSize declared = atlas.pages[page].declaredSize;
        !declared.isEmpty() && declared != image.size()) {
        loaded->warnings.append(Tr::tr("its page %1 is %2 px, but the atlas was made for %3")
                                    .arg(fileNameOf(loaded->path), sizeText(image.width(), image.height()),
                                         sizeText(declared.width(), declared.height())));
    }
    if (atlas.pages[page].premultiplied) {
        image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
        image.convertTo(QImage::Format_ARGB32);
    }
    return loaded;
}

} // namespace hitlab
