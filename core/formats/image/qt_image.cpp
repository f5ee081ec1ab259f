#include "core/formats/image/qt_image.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QImageReader>

#include <mutex>

namespace hitlab {

Result<QImage> decodeWithQt(const QByteArray &bytes, const QByteArray &format, bool followExif)
{
    // Raise Qt's allocation limit, which by default refuses images within our limits. A pixel takes at most
    // 16 bytes.
    static std::once_flag raised;
    std::call_once(raised, [] { QImageReader::setAllocationLimit((limits::imagePixels * 16 >> 20) + 1); });

    const QString name = QString::fromLatin1(format).toUpper();
    if (!QImageReader::supportedImageFormats().contains(format))
        return Error{Tr::tr("Qt's plugin for %1 images is not installed").arg(name)};

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(followExif);
    if (const QSize declared = reader.size(); declared.isValid()) {
        if (const Status size = limits::checkImageSize(declared.width(), declared.height()); !size)
            return size.error();
    }

    QImage image = reader.read();
    if (image.isNull())
        return Error{Tr::tr("the %1 data is damaged or cut off").arg(name)};
    if (const Status size = limits::checkImageSize(image.width(), image.height()); !size)
        return size.error();
    return image;
}

Result<Decoded> readStillImage(const Source &source, const QByteArray &format)
{
    const Result<QImage> image = decodeWithQt(source.bytes, format, !source.isPage);
    if (!image)
        return image.error();
    return Decoded::stillImage(source, *image);
}

QSize sizeDeclaredToQt(const Source &start)
{
    QBuffer buffer;
    buffer.setData(start.bytes);
    return QImageReader(&buffer).size();
}

} // namespace hitlab
