#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/xml.h"
#include "core/formats/image/qt_image.h"
#include "core/formats/importers.h"
#include "core/mask/bit_mask.h"

#include <QDir>
#include <QRegularExpression>

namespace hitlab::formats {
namespace {

/// Returns the SVG with each linked picture embedded as data. Qt itself reads only "xlink:href", looks for
/// the file in the working folder, and ignores our limits.
Result<QByteArray> withPicturesEmbedded(const Source &source)
{
    static const QRegularExpression link(R"((<image\b[^>]*?\s)(?:xlink:)?href\s*=\s*(["'])(.*?)\2)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QString text = QString::fromUtf8(source.bytes);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : link.globalMatch(text)) {
        const QString target = match.captured(3);
        const bool isData = target.startsWith(u"data:");
        const QString path =
            QFileInfo(source.path)
                .dir()
                .filePath(QString::fromUtf8(QByteArray::fromPercentEncoding(target.toUtf8())));
        const Result<QByteArray> bytes = isData ? QByteArray::fromBase64(target.section(u',', 1).toLatin1())
                                                : readFile(path, limits::metadataBytes - result.size());
        if (!bytes)
            return bytes.error().about(Tr::tr("its picture %1").arg(target));
        const QSize size =
            XmlDocument::rootNameOf(*bytes).isEmpty() ? sizeDeclaredToQt({.bytes = *bytes}) : QSize();
        if (const Status fits = limits::checkImageSize(size.width(), size.height()); !fits)
            return (size.isValid() ? fits.error() : Error{Tr::tr("it is not a bitmap that can be read")})
                .about(Tr::tr("a picture in it"));

        result += text.mid(done, match.capturedEnd(1) - done) + "xlink:href='data:image;base64,"
                  + QString::fromLatin1(bytes->toBase64()) + '\'';
        done = match.capturedEnd();
    }
    result += text.mid(done);
    if (done > 0 && !result.contains(u"xmlns:xlink"))
        result.insert(result.indexOf(u"<svg") + 4, " xmlns:xlink='http://www.w3.org/1999/xlink'");
    // Remove the XML declaration: the text is UTF-8 by now, whatever encoding it declares.
    static const QRegularExpression declaration(R"(<\?xml\s[^>]*>)");
    return result.remove(declaration).toUtf8();
}

/// Lists the features in the SVG that Qt's renderer omits or draws wrongly.
QStringList doubtfulSvgFeatures(XmlElement root, const QByteArray &text, QSize size)
{
    QSet<QString> used;
    for (const XmlElement element : root.descendants())
        used.insert(element.name());
    QStringList features;
    for (const char *element : {"clipPath", "mask", "filter", "pattern", "symbol", "svg"}) {
        if (used.contains(element))
            features.append(Tr::tr("an inner <%1>").arg(QLatin1String(element)));
    }
    static const QRegularExpression color(
        R"((fill|stroke|color)\s*[=:]\s*["']?(rgba|hsl|#[0-9a-fA-F]{8}\b))");
    if (color.match(QString::fromUtf8(text)).hasMatch())
        features.append(Tr::tr("rgba, hsl or eight-digit colours"));
    const QStringList view = root.attribute("viewBox").replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    if (view.size() == 4
        && std::abs(view[2].toDouble() / view[3].toDouble() * size.height() - size.width())
               > 1 + 0.02 * size.width())
        features.append(Tr::tr("a viewBox of other proportions than its size"));
    return features;
}

/// Renders the SVG at the size that the file declares.
Result<Decoded> readSvg(const Source &source)
{
    // Parse the XML here first: Qt's SVG reader gives no error details and has no recursion limit.
    const Result<XmlDocument> xml = XmlDocument::parse(source.bytes);
    if (!xml)
        return xml.error();
    const Result<QByteArray> complete = withPicturesEmbedded(source);
    if (!complete)
        return complete.error();
    Result<Decoded> decoded = readStillImage({source.path, *complete}, "svg");
    if (!decoded)
        return decoded;

    const QImage &image = decoded->frames.first().art.image();
    if (const QStringList features = doubtfulSvgFeatures(xml->root(), source.bytes, image.size());
        !features.isEmpty())
        decoded->warnings.append(Tr::tr("it uses %1, which Qt's SVG renderer may get wrong; if the picture "
                                        "looks wrong, export it as PNG")
                                     .arg(features.join(u", ")));
    else if (BitMask::fromAlpha(image, 1).count() == 0)
        decoded->warnings.append(
            Tr::tr("nothing in it was drawn; if it should show something, export it as PNG"));
    return decoded;
}

} // namespace

Importer svg()
{
    return {.name = "SVG",
            .extensions = {"svg"},
            .kind = Importer::Kind::TextImage,
            .recognises = [](const Source &start) { return XmlDocument::rootNameOf(start.bytes) == "svg"; },
            .read = readSvg};
}

} // namespace hitlab::formats
