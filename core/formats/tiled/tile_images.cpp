#include "core/formats/tiled/tile_images.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace hitlab {

namespace {

Result<Decoded> decodeEmbeddedImage(const QString &base64, const Progress &progress)
{
    const Source source{{}, QByteArray::fromBase64(base64.toLatin1()), true, progress};
    for (const Importer &importer : allImporters()) {
        if (importer.kind == Importer::Kind::Image && importer.recognises(source))
            return readSource(importer, source);
    }
    return Error{Tr::tr("it is in no format that Hitlab reads")};
}

} // namespace

Result<QImage> TileImages::load(XmlElement image, PageFinder &finder, QStringList &warnings)
{
    const QString written = image.attribute("source");
    const bool isDataUrl = written.startsWith(u"data:");
    if (isDataUrl || (written.isEmpty() && image.child("data"))) {
        const QString base64 = isDataUrl ? written.section(u',', 1) : image.child("data").text();
        const Result<QImage> picture = firstFrameOf(decodeEmbeddedImage(base64, m_progress));
        return picture ? picture : picture.error().about(Tr::tr("its embedded image"));
    }

    const Result<QString> path = finder.find(written, warnings);
    if (!path)
        return path.error();
    if (!m_byPath.contains(*path)) {
        m_byPath.emplace(*path, firstFrameOf(decodeFile(*path, true, m_progress)));
        m_pages.append(*path);
    }
    const Result<QImage> &picture = m_byPath.at(*path);
    return picture ? picture : picture.error().about(Tr::tr("its image %1").arg(written));
}

Result<QImage> TileImages::firstFrameOf(const Result<Decoded> &decoded)
{
    if (!decoded)
        return decoded.error();
    const QImage &picture = decoded->frames.first().art.image();
    m_decodedPixels += IntRect::of(picture.size()).area();
    return picture;
}

Status TileImages::addFrames(qint64 count, qint64 pixels)
{
    m_frameCount += count;
    m_framePixels += pixels;
    return checkTotals();
}

Status TileImages::checkTotals() const
{
    if (m_progress.isCancelled())
        return Progress::cancelledError();
    return limits::checkFrameTotals(m_frameCount, std::max(m_framePixels, m_decodedPixels));
}

} // namespace hitlab
