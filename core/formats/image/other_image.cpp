// Imports any other image format that Qt's installed plugins can read: TIFF, ICO, PBM, XPM and more.

#include "core/formats/image/qt_image.h"
#include "core/formats/importers.h"

#include <QBuffer>
#include <QImageReader>

namespace hitlab::formats {
namespace {

QByteArray formatKnownToQt(const Source &source)
{
    QBuffer buffer;
    buffer.setData(source.bytes);
    buffer.open(QIODevice::ReadOnly);
    const QByteArray format = QImageReader::imageFormat(&buffer);
    if (format.isEmpty()
        && (source.bytes.startsWith(QByteArrayView("II*\0", 4))
            || source.bytes.startsWith(QByteArrayView("MM\0*", 4))))
        return "tiff"; // The Windows build has no TIFF plugin, and the error should say so.
    // Qt mistakes any XML for SVG, and many other files for TGA. Both formats have their own importers, so
    // ignore those guesses.
    return format.startsWith("svg") || format == "tga" ? QByteArray() : format;
}

Result<Decoded> readOtherImage(const Source &source)
{
    const QByteArray format = formatKnownToQt(source);
    Result<Decoded> decoded = readStillImage(source, format);
    QBuffer buffer;
    buffer.setData(source.bytes);
    if (const int count = decoded ? QImageReader(&buffer, format).imageCount() : 0; count > 1)
        decoded->warnings.append(Tr::tr("only the first of its %1 images was read").arg(count));
    return decoded;
}

} // namespace

Importer otherImage()
{
    return {.name = Tr::tr("an image"),
            .extensions = {"tif", "tiff", "ico", "icns", "pbm", "pgm", "ppm", "xbm", "xpm"},
            .recognises = [](const Source &start) { return !formatKnownToQt(start).isEmpty(); },
            .read = readOtherImage,
            .declaredSize = sizeDeclaredToQt};
}

} // namespace hitlab::formats
