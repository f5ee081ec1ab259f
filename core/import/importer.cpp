#include "core/import/importer.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/import/formats/formats.h"

#include <QFileInfo>

namespace hitlab {
namespace {

constexpr qint64 sniffedBytes = 65'536;

Result<Decoded> readWith(const Importer &importer, Source source)
{
    const bool isText = importer.kind != Importer::Kind::Image;
    const QSize declared = importer.declaredSize ? importer.declaredSize(source) : QSize();
    if (!declared.isEmpty()) {
        if (const Status size = limits::checkImageSize(declared.width(), declared.height()); !size)
            return size.error();
    }
    const Result<QByteArray> bytes =
        readFile(source.path, isText ? limits::metadataBytes : limits::imageFileBytes);
    if (!bytes)
        return bytes.error();
    source.bytes = isText ? textAsUtf8(*bytes) : *bytes;
    return importer.read(source);
}

} // namespace

const std::vector<Importer> &allImporters()
{
    static const std::vector<Importer> list{
        formats::png(), formats::jpeg(), formats::bmp(), formats::svg(), formats::otherImage(),
    };
    return list;
}

Decoded Decoded::stillImage(const Source &source, const QImage &image)
{
    return {.frames = {{QFileInfo(source.path).fileName(), image.convertToFormat(QImage::Format_ARGB32)}}};
}

Result<Decoded> decodeFile(const QString &path, bool isPage, const Progress &progress)
{
    const Result<QByteArray> start = readFileStart(path, sniffedBytes);
    if (!start)
        return start.error();

    const Source binary{path, *start, isPage, progress};
    const Source text{path, textAsUtf8(*start), isPage, progress};
    for (const Importer &importer : allImporters()) {
        if (isPage && importer.kind == Importer::Kind::Atlas)
            continue;
        const Source &source = importer.kind == Importer::Kind::Image ? binary : text;
        if (importer.recognises(source))
            return readWith(importer, source);
    }

    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Importer &importer : allImporters()) {
        if (importer.extensions.contains(extension)) {
            return Error{
                Tr::tr("this does not start like a .%1 file or any other that Hitlab reads; it may be "
                       "damaged or cut off")
                    .arg(extension)};
        }
    }
    return Error{Tr::tr("this is not an image or an atlas in a format that Hitlab reads")};
}

Error cutOffError(const QString &format)
{
    return {Tr::tr("the file is cut off: its %1 data ends early").arg(format)};
}

} // namespace hitlab
