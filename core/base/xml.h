#pragma once

#include "core/base/result.h"

#include <QXmlStreamAttributes>

#include <vector>

namespace hitlab {

struct XmlElement {
    QString name;
    QXmlStreamAttributes attributes;
    /// The text of an element without children.
    QString text;
    std::vector<XmlElement> children;

    bool hasDescendant(const char *wanted) const;
};

/// The root element of UTF-8 XML, within the limits on metadata. Errors give the line and column.
/// External entities are never loaded.
Result<XmlElement> parseXml(const QByteArray &utf8);

} // namespace hitlab
