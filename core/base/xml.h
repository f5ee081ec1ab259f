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
    /// The first child of that name, or a null handle.
    XmlElement child(const char *name) const;
    /// The child elements of that name, or all child elements if `name` is null.
    std::vector<XmlElement> children(const char *name = nullptr) const;
    /// All elements inside this one, in the order of the text.
    std::vector<XmlElement> descendants() const;

    bool hasAttribute(const char *key) const;
    /// Empty when it is missing.
    QString attribute(const char *key) const;
    /// For reading through JsonFields. An attribute without a value counts as missing.
    Json attributesAsJson() const;

    /// An attribute that exists keeps its place. Characters that XML cannot hold become U+FFFD, here and in
    /// setText().
    void setAttribute(const char *key, const QString &value) const;
    void removeAttribute(const char *key) const;
    void setText(const QString &text) const;
    /// Adds an element on an indented line of its own: before the child `before`, or else last.
    XmlElement add(const char *name, const XmlAttributes &attributes, XmlElement before) const;
    XmlElement add(const char *name, const XmlAttributes &attributes = {}) const
    {
        return add(name, attributes, {});
    }
    /// Puts a copy on the next line, and returns it.
    XmlElement duplicate() const;
    /// Removes the element with its line. Handles to it and into it are no longer valid.
    void remove() const;
    /// Whether it holds nothing, not even a comment.
    bool isEmpty() const;

private:
    friend class XmlDocument;
    explicit XmlElement(pugi::xml_node_struct *node) : m_node(node) {}

    pugi::xml_node_struct *m_node = nullptr;
};

/// XML that keeps its order, spacing and comments. Copies share one document.
class XmlDocument
{
public:
    /// A new document, with a comment before its root unless `comment` is null.
    explicit XmlDocument(const char *rootName, const XmlAttributes &attributes = {},
                         const char *comment = nullptr);
    /// A new document with a copy of the element as its root.
    explicit XmlDocument(XmlElement root);

    /// Reads UTF-8 within the limits on metadata. Errors give the line and column. A document's own entities
    /// are not expanded.
    static Result<XmlDocument> parse(const QByteArray &utf8);
    /// The name of the text's first element, even if the text is damaged or cut off after it. Empty if the
    /// text is not XML.
    static QString rootNameOf(const QByteArray &utf8);

    XmlElement root() const;
    /// UTF-8, with a declaration.
    QByteArray toText() const;

private:
    XmlDocument();

    std::shared_ptr<pugi::xml_document> m_document;
};

} // namespace hitlab
