#include "core/base/xml.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"

#include <QXmlStreamReader>

namespace hitlab {

bool XmlElement::hasDescendant(const char *wanted) const
{
    return std::ranges::any_of(children, [wanted](const XmlElement &child) {
        return child.name == QLatin1String(wanted) || child.hasDescendant(wanted);
    });
}

Result<XmlElement> parseXml(const QByteArray &utf8)
{
    QXmlStreamReader reader(withUtf8Declaration(utf8));
    reader.setNamespaceProcessing(false);
    std::vector<XmlElement> open(1);
    qint64 values = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (std::ssize(open) > limits::metadataDepth)
                return Error{
                    Tr::tr("the XML is nested past the limit of %1 levels").arg(limits::metadataDepth)};
            open.push_back({reader.name().toString(), reader.attributes()});
            // An element takes about as much memory as four JSON values.
            values += 4 * (1 + open.back().attributes.size());
            if (values > limits::metadataValues)
                return Error{Tr::tr("the XML is past the limit of %1 elements and attributes")
                                 .arg(countText(limits::metadataValues / 4))};
        } else if (reader.isEndElement()) {
            XmlElement done = std::move(open.back());
            open.pop_back();
            open.back().text.clear();
            open.back().children.push_back(std::move(done));
        } else if (reader.isCharacters() && open.back().children.empty()) {
            open.back().text += reader.text();
        }
    }

    const QString place = Tr::tr("line %1, column %2").arg(reader.lineNumber()).arg(reader.columnNumber());
    if (reader.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        return Error{Tr::tr("the XML is cut off at %1").arg(place)};
    if (reader.hasError() || open.front().children.empty())
        return Error{Tr::tr("the XML is not valid at %1: %2").arg(place, reader.errorString())};
    return std::move(open.front().children.front());
}

} // namespace hitlab
