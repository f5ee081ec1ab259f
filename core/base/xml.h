#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <QList>

#include <memory>
#include <vector>

namespace pugi {
class xml_document;
struct xml_node_struct;
} // namespace pugi

namespace hitlab {

using XmlAttributes = QList<std::pair<const char *, QString>>;

/// A handle to an element, which its XmlDocument owns. A null handle has no name, attributes or children.
class XmlElement
{
public:
    XmlElement() = default;
    explicit operator bool() const { return m_node != nullptr; }

    QString name() const;
    /// The text directly inside the element.
    QString text() const;
    /// The first child element with this name, or a null handle.
    XmlElement child(const char *name) const;
    /// The child elements of that name, or all child elements if `name` is null.
    std::vector<XmlElement> children(const char *name = nullptr) const;
    /// All elements inside this one, in the order of the text.
    std::vector<XmlElement> descendants() const;

    bool hasAttribute(const char *key) const;
    /// Returns the attribute's value. Empty if the attribute is missing.
    QString attribute(const char *key) const;
    /// Returns the attributes as a JSON object, to be read through JsonFields. An attribute without a value
    /// counts as missing.
    Json attributesAsJson() const;

    /// Sets an attribute. An existing attribute keeps its position. Characters that XML cannot hold become
    /// U+FFFD, here and in setText().
    void setAttribute(const char *key, const QString &value) const;
    void removeAttribute(const char *key) const;
    void setText(const QString &text) const;
    /// Adds a child element on an indented line of its own. It goes before the child `before`, or at the end
    /// if `before` is null.
    XmlElement add(const char *name, const XmlAttributes &attributes, XmlElement before) const;
    XmlElement add(const char *name, const XmlAttributes &attributes = {}) const
    {
        return add(name, attributes, {});
    }
    /// Inserts a copy of this element on the next line, and returns the copy.
    XmlElement duplicate() const;
    /// Removes the element and its line. Handles to the element and its descendants become invalid.
    void remove() const;
    /// True if the element contains nothing, not even a comment.
    bool isEmpty() const;

private:
    friend class XmlDocument;
    explicit XmlElement(pugi::xml_node_struct *node) : m_node(node) {}

    pugi::xml_node_struct *m_node = nullptr;
};

/// An XML document that preserves order, spacing and comments. Copies of this object share one document.
class XmlDocument
{
public:
    /// Creates a new document, with a comment before its root unless `comment` is null.
    explicit XmlDocument(const char *rootName, const XmlAttributes &attributes = {},
                         const char *comment = nullptr);
    /// Creates a new document with a copy of the element as its root.
    explicit XmlDocument(XmlElement root);

    /// Parses UTF-8 XML, subject to the size limits for metadata. Errors give the line and column. Entities
    /// that the document defines are not expanded.
    static Result<XmlDocument> parse(const QByteArray &utf8);
    /// The name of the text's first element, even if the text is damaged or cut off after it. Empty if the
    /// text is not XML.
    static QString rootNameOf(const QByteArray &utf8);

    XmlElement root() const;
    /// Returns the document as UTF-8 text, with an XML declaration.
    QByteArray toText() const;

private:
    XmlDocument();

    std::shared_ptr<pugi::xml_document> m_document;
};

} // namespace hitlab
