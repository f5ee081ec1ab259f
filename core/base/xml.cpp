#include "core/base/xml.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <pugixml.hpp>
#include <sstream>

namespace hitlab {

namespace {

constexpr unsigned xmlParseOptions =
    pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_comments | pugi::parse_pi | pugi::parse_doctype;

/// Visits elements without recursion, until `visit` returns false.
class XmlWalker final : public pugi::xml_tree_walker
{
public:
    explicit XmlWalker(std::function<bool(pugi::xml_node, int depth)> visit) : m_visit(std::move(visit)) {}
    bool for_each(pugi::xml_node &node) override
    {
        return node.type() != pugi::node_element || m_visit(node, depth());
    }

private:
    std::function<bool(pugi::xml_node, int)> m_visit;
};

QByteArray legalXmlText(QString text)
{
    static const QRegularExpression illegal(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(illegal, QChar(QChar::ReplacementCharacter)).toUtf8();
}

bool isXmlSpace(pugi::xml_node node)
{
    return node.type() == pugi::node_pcdata && QByteArray(node.value()).trimmed().isEmpty();
}

/// Returns a line break followed by the indentation that Tiled uses for the children of `parent`.
QByteArray lineBreakIn(pugi::xml_node parent)
{
    QByteArray space = "\n";
    for (pugi::xml_node above = parent; above.type() == pugi::node_element; above = above.parent())
        space += ' ';
    return space;
}

Error xmlError(const QByteArray &utf8, const pugi::xml_parse_result &result)
{
    const QByteArray before = utf8.left(result.offset);
    const QString place = Tr::tr("line %1, column %2")
                              .arg(before.count('\n') + 1)
                              .arg(before.size() - before.lastIndexOf('\n'));
    if (!utf8.mid(result.offset + 1).contains('>'))
        return {Tr::tr("the XML is cut off at %1").arg(place)};
    return {Tr::tr("the XML is not valid at %1: %2").arg(place, result.description())};
}

} // namespace

QString XmlElement::name() const
{
    return QString::fromUtf8(pugi::xml_node(m_node).name());
}

QString XmlElement::text() const
{
    QByteArray text;
    for (const pugi::xml_node part : pugi::xml_node(m_node))
        text += part.type() == pugi::node_pcdata || part.type() == pugi::node_cdata ? part.value() : "";
    return QString::fromUtf8(text);
}

XmlElement XmlElement::child(const char *name) const
{
    return XmlElement(pugi::xml_node(m_node).child(name).internal_object());
}

std::vector<XmlElement> XmlElement::children(const char *name) const
{
    std::vector<XmlElement> found;
    for (const pugi::xml_node node : pugi::xml_node(m_node)) {
        if (node.type() == pugi::node_element && (!name || qstrcmp(node.name(), name) == 0))
            found.push_back(XmlElement(node.internal_object()));
    }
    return found;
}

std::vector<XmlElement> XmlElement::descendants() const
{
    std::vector<XmlElement> found;
    XmlWalker walker([&](pugi::xml_node node, int) {
        found.push_back(XmlElement(node.internal_object()));
        return true;
    });
    pugi::xml_node(m_node).traverse(walker);
    return found;
}

bool XmlElement::hasAttribute(const char *key) const
{
    return !pugi::xml_node(m_node).attribute(key).empty();
}

QString XmlElement::attribute(const char *key) const
{
    return QString::fromUtf8(pugi::xml_node(m_node).attribute(key).value());
}

Json XmlElement::attributesAsJson() const
{
    Json::Object members;
    for (const pugi::xml_attribute one : pugi::xml_node(m_node).attributes()) {
        if (*one.value() != 0)
            members.push_back({QString::fromUtf8(one.name()), QString::fromUtf8(one.value())});
    }
    return members;
}

void XmlElement::setAttribute(const char *key, const QString &value) const
{
    pugi::xml_node node(m_node);
    (hasAttribute(key) ? node.attribute(key) : node.append_attribute(key))
        .set_value(legalXmlText(value).constData());
}

void XmlElement::removeAttribute(const char *key) const
{
    pugi::xml_node(m_node).remove_attribute(key);
}

void XmlElement::setText(const QString &text) const
{
    pugi::xml_node(m_node).text().set(legalXmlText(text).constData());
}

XmlElement XmlElement::add(const char *name, const XmlAttributes &attributes, XmlElement before) const
{
    pugi::xml_node parent(m_node);
    if (parent.last_child().type() != pugi::node_pcdata)
        parent.append_child(pugi::node_pcdata).set_value(lineBreakIn(parent.parent()).constData());

    // An XML comment belongs to the element that follows it, so do not insert the new element between the
    // two.
    pugi::xml_node next = before ? pugi::xml_node(before.m_node) : parent.last_child();
    while (!next.previous_sibling().empty() && next.previous_sibling().type() != pugi::node_element)
        next = next.previous_sibling();
    parent.insert_child_before(pugi::node_pcdata, next).set_value(lineBreakIn(parent).constData());
    const XmlElement added(parent.insert_child_before(name, next).internal_object());
    for (const auto &[key, value] : attributes)
        added.setAttribute(key, value);
    return added;
}

XmlElement XmlElement::duplicate() const
{
    const pugi::xml_node node(m_node);
    const pugi::xml_node copy = node.parent().insert_copy_after(node, node);
    node.parent()
        .insert_child_after(pugi::node_pcdata, node)
        .set_value(lineBreakIn(node.parent()).constData());
    return XmlElement(copy.internal_object());
}

void XmlElement::remove() const
{
    const pugi::xml_node node(m_node);
    pugi::xml_node parent = node.parent();
    if (isXmlSpace(node.previous_sibling()))
        parent.remove_child(node.previous_sibling());
    parent.remove_child(node);
    if (XmlElement(parent.internal_object()).isEmpty())
        parent.remove_children();
}

bool XmlElement::isEmpty() const
{
    return pugi::xml_node(m_node).find_child(std::not_fn(isXmlSpace)).empty();
}

XmlDocument::XmlDocument() : m_document(std::make_shared<pugi::xml_document>()) {}

XmlDocument::XmlDocument(const char *rootName, const XmlAttributes &attributes, const char *comment)
    : XmlDocument()
{
    if (comment)
        m_document->append_child(pugi::node_comment).set_value(comment);
    m_document->append_child(rootName);
    for (const auto &[key, value] : attributes)
        root().setAttribute(key, value);
}

XmlDocument::XmlDocument(XmlElement root) : XmlDocument()
{
    m_document->append_copy(pugi::xml_node(root.m_node));
}

Result<XmlDocument> XmlDocument::parse(const QByteArray &utf8)
{
    // Derive the XML limit from the JSON limit: an element or an attribute takes about as much memory as four
    // JSON values.
    constexpr qint64 most = limits::metadataValues / 4;
    if (utf8.size() > most && utf8.count('<') - utf8.count("</") + utf8.count('=') > most)
        return Error{Tr::tr("the XML is past the limit of %1 elements and attributes").arg(countText(most))};

    XmlDocument document;
    if (const pugi::xml_parse_result result = document.m_document->load_buffer(
            utf8.constData(), utf8.size(), xmlParseOptions, pugi::encoding_utf8);
        !result)
        return xmlError(utf8, result);
    XmlWalker withinDepth([](pugi::xml_node, int depth) { return depth < limits::metadataDepth; });
    if (!document.m_document->traverse(withinDepth))
        return Error{Tr::tr("the XML is nested past the limit of %1 levels").arg(limits::metadataDepth)};
    return document;
}

QString XmlDocument::rootNameOf(const QByteArray &utf8)
{
    const QByteArray start = utf8.left(65'536).trimmed();
    pugi::xml_document document;
    // Parse errors are ignored: the document still holds everything before the error.
    if (start.startsWith('<'))
        document.load_buffer(start.constData(), start.size(), pugi::parse_minimal, pugi::encoding_utf8);
    return QString::fromUtf8(document.document_element().name()).section(u':', -1);
}

XmlElement XmlDocument::root() const
{
    return XmlElement(m_document->document_element().internal_object());
}

QByteArray XmlDocument::toText() const
{
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    for (const pugi::xml_node node : *m_document) {
        node.print(text, "", pugi::format_raw, pugi::encoding_utf8);
        text << '\n';
    }
    return QByteArray::fromStdString(text.str());
}

} // namespace hitlab
