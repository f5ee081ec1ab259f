#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/base/xml.h"
#include "core/import/formats/formats.h"
#include "core/import/qt_image.h"

namespace hitlab::formats {
namespace {

/// Drawn at the size that the file declares.
Result<Decoded> readSvg(const Source &source)
{
    // Qt's own reader gives no cause, and recurses as deep as the file asks.
    const Result<XmlElement> root = parseXml(source.bytes);
    if (!root)
        return root.error();

    Source declared = source;
    declared.bytes = withUtf8Declaration(source.bytes);
    Result<Decoded> decoded = readStillImage(declared, "svg");
    if (!decoded)
        return decoded;

    QStringList skipped;
    for (const char *feature : {"clipPath", "mask", "filter", "pattern"}) {
        if (root->hasDescendant(feature))
            skipped.append(QLatin1String(feature));
    }
    if (!skipped.isEmpty()) {
        decoded->warnings.append(
            Tr::tr("it uses %1, which Qt's SVG renderer may leave out; if the picture looks "
                   "wrong, export it as PNG")
                .arg(skipped.join(u", ")));
    }
    return decoded;
}

} // namespace

Importer svg()
{
    return {.name = "SVG",
            .extensions = {"svg"},
            .kind = Importer::Kind::TextImage,
            .recognises = [](const Source &start) { return xmlRootName(start.bytes) == "svg"; },
            .read = readSvg};
}

} // namespace hitlab::formats
