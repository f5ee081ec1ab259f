#include "core/formats/godot/document.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/godot/binary_resource.h"

namespace hitlab::godot {

namespace {

const Value &nullValue()
{
    static const Value null;
    return null;
}

class DocumentParser
{
public:
    explicit DocumentParser(Document &document)
        : m_document(document), m_text(document.text), m_at(m_text.startsWith("\xEF\xBB\xBF") ? 3 : 0)
    {
    }

    Status parse()
    {
        for (skipBlanks(); m_at < m_text.size() && m_problem.isEmpty(); skipBlanks()) {
            if (peek() == '[')
                readHeading();
            else if (m_document.sections.empty())
                fail(Tr::tr("expected a heading such as [gd_scene]"));
            else
                readProperty(m_document.sections.back());
        }
        if (m_problem.isEmpty())
            return Success{};
        return Error{
            Tr::tr("line %1: %2").arg(countText(m_text.left(m_problemAt).count('\n') + 1), m_problem)};
    }

private:
    char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    bool take(char wanted)
    {
        skipBlanks();
        const bool isThere = peek() == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }
    void fail(const QString &problem)
    {
        if (m_problem.isEmpty())
            std::tie(m_problem, m_problemAt) =
                std::pair(m_at < m_text.size() ? problem : Tr::tr("the file is cut off"), m_at);
        m_at = m_text.size();
    }
    qsizetype startOfNextLine() const
    {
        const qsizetype end = m_text.indexOf('\n', m_at);
        return end < 0 ? m_text.size() : end + 1;
    }
    void skipBlanks()
    {
        while (m_at < m_text.size() && (static_cast<uchar>(peek()) <= ' ' || peek() == ';'))
            m_at = peek() == ';' ? startOfNextLine() : m_at + 1;
    }

    QString readName()
    {
        if (peek() == '"')
            return readString();
        const qsizetype begin = m_at;
        while (m_at < m_text.size() && peek() != '=' && peek() != '\n' && peek() != ']')
            ++m_at;
        return QString::fromUtf8(m_text.sliced(begin, m_at - begin).trimmed());
    }

    Property readAssignment()
    {
        const qsizetype begin = m_at;
        const QString name = readName();
        if (peek() == '\n' || !take('='))
            fail(Tr::tr("expected NAME = VALUE"));
        return {name, readValue(0), {begin, 0}};
    }

    void readProperty(Section &section)
    {
        Property &property = section.properties.emplace_back(readAssignment());
        section.lines.end = property.lines.end = startOfNextLine();
        section.indexOfProperty[property.name] = section.properties.size() - 1;
    }

    void readHeading()
    {
        Section section{.lines = {m_at++, 0}, .document = &m_document};
        section.tag = QString::fromLatin1(readWord());
        while (m_problem.isEmpty() && !take(']'))
            section.attributes.push_back(readAssignment());
        section.lines.end = startOfNextLine();
        if (section.tag == u"ext_resource" || section.tag == u"sub_resource")
            m_document.indexOfResource[(section.tag == u"ext_resource" ? "ExtResource:" : "SubResource:")
                                       + section.attribute(u"id").toText()] = m_document.sections.size();
        m_document.sections.push_back(std::move(section));
    }

    QByteArrayView readWord()
    {
        const qsizetype begin = m_at;
        while (std::isalnum(static_cast<uchar>(peek())) != 0 || QByteArrayView("_+-.#").contains(peek()))
            ++m_at;
        return QByteArrayView(m_text).sliced(begin, m_at - begin);
    }

    QString readString()
    {
        QByteArray bytes;
        for (++m_at; m_at < m_text.size() && peek() != '"'; ++m_at) {
            if (peek() != '\\') {
                bytes += peek();
                continue;
            }
            ++m_at;
            if (peek() == 'u') {
                bytes += QString(QChar(m_text.mid(m_at + 1, 4).toUShort(nullptr, 16))).toUtf8();
                m_at += 4;
            } else {
                const qsizetype letter = QByteArrayView("ntrbf").indexOf(peek());
                bytes += letter < 0 ? peek() : "\n\t\r\b\f"[letter];
            }
        }
        if (m_at++ >= m_text.size())
            fail({});
        return QString::fromUtf8(bytes);
    }

    /// Reads items up to `closing`. Plain numbers among a call's arguments are stored compactly in `numbers`,
    /// because an array may have millions.
    void readItems(Value &value, char closing, int depth)
    {
        while (m_problem.isEmpty() && !take(closing)) {
            Value item = readValue(depth + 1);
            if (closing == ')' && item.type == Value::Type::Number)
                value.numbers.push_back(item.number);
            else
                value.items.push_back(std::move(item));
            if (++m_valueCount > limits::godotNumbers || std::ssize(value.items) > limits::godotValues)
                fail(Tr::tr("it is past the limit on the number of values"));
            if (!take(',') && !take(':') && peek() != closing)
                fail(Tr::tr("expected ',' or '%1'").arg(closing));
        }
    }

    void readWordValue(Value &value, int depth)
    {
        const QByteArrayView word = readWord();
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        if (word.isEmpty()) {
            fail(Tr::tr("expected a value"));
        } else if (isNumber || word.compare("inf_neg") == 0) {
            value = Value::ofNumber(std::isfinite(number) ? number : 0);
        } else if (word.compare("true") == 0 || word.compare("false") == 0) {
            value = Value::ofBool(word.front() == 't');
        } else if (peek() == '[') {
            // A typed array such as Array[int]([1, 2]) is read as the plain list inside it.
            Value types;
            ++m_at;
            readItems(types, ']', depth);
            Value call;
            if (take('('))
                readItems(call, ')', depth);
            value = call.items.empty() ? Value() : std::move(call.items.front());
        } else if (peek() == '(') {
            ++m_at;
            value.text = QString::fromLatin1(word);
            readItems(value, ')', depth);
            value.type = value.items.empty() ? Value::Type::Numbers : Value::Type::Call;
        }
    }

    Value readValue(int depth)
    {
        skipBlanks();
        const qsizetype begin = m_at;
        Value value;
        m_at += QByteArrayView("&^@").contains(peek()) ? 1 : 0;
        if (depth > limits::metadataDepth) {
            fail(Tr::tr("values are nested past the limit of %1").arg(limits::metadataDepth));
        } else if (peek() == '"') {
            value = Value::ofText(readString());
        } else if (peek() == '[' || peek() == '{') {
            value.type = m_text[m_at++] == '[' ? Value::Type::List : Value::Type::Dictionary;
            readItems(value, value.type == Value::Type::List ? ']' : '}', depth);
        } else {
            readWordValue(value, depth);
        }
        if ((depth == 0 || value.type != Value::Type::Number) && ++m_largeCount > limits::godotValues)
            fail(Tr::tr("it is past the limit on the number of values"));
        value.span = {begin, std::min(m_at, m_text.size())};
        value.document = &m_document;
        return value;
    }

    Document &m_document;
    const QByteArray &m_text;
    qsizetype m_at;
    qint64 m_valueCount = 0;
    /// The number of values parsed so far, for checking the size limit. Numbers in arrays are not counted
    /// here, because they take much less memory.
    qint64 m_largeCount = 0;
    QString m_problem;
    qsizetype m_problemAt = 0;
};

QByteArray decimalText(double number)
{
    return numberText(std::round(number * 1e6) / 1e6, 6).toLatin1();
}

} // namespace

Value Value::ofPoints(const Ring &points)
{
    Value value{Type::Numbers, 0, "PackedVector2Array"};
    for (const Vec2 point : points)
        value.numbers.insert(value.numbers.end(), {point.x, point.y});
    return value;
}

Box Value::toBox() const
{
    return numbers.size() == 4 ? Box{numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]}
                               : Box{};
}

Ring Value::toPoints() const
{
    Ring points;
    for (size_t index = 0; index + 1 < numbers.size(); index += 2)
        points.push_back({numbers[index], numbers[index + 1]});
    return points;
}

QString Value::toText() const
{
    if (type == Type::Number || (type == Type::Numbers && numbers.size() == 1))
        return QString::number(type == Type::Number ? number : numbers.front(), 'g', 16);
    if (type == Type::Call)
        return items.front().toText();
    return type == Type::Text ? text : QString();
}

const Value &Value::operator[](QStringView key) const
{
    for (size_t index = 0; type == Type::Dictionary && index + 1 < items.size(); index += 2) {
        if (items[index].text == key)
            return items[index + 1];
    }
    return nullValue();
}

bool isNearly(const Value &one, const Value &other, double tolerance)
{
    const auto isNear = [tolerance](double a, double b) {
        return std::abs(a - b) < tolerance + 1e-6 * std::abs(a);
    };
    return one.isNull() == other.isNull() && isNear(one.number, other.number)
           && std::ranges::equal(one.numbers, other.numbers, isNear)
           && (one.type == Value::Type::Numbers || one.toText() == other.toText()
               || one.type == Value::Type::Number);
}

const Value &Section::attribute(QStringView name) const
{
    const auto found =
        std::ranges::find_if(attributes, [name](const Property &one) { return one.name == name; });
    return found == attributes.end() ? nullValue() : found->value;
}

const Property *Section::find(const QString &name) const
{
    const auto found = indexOfProperty.constFind(name);
    return found == indexOfProperty.cend() ? nullptr : &properties[*found];
}

const Value &Section::operator[](const QString &name) const
{
    const Property *property = find(name);
    return property ? property->value : nullValue();
}

QString Section::type() const
{
    return (tag == u"resource" ? document->sections.front() : *this).attribute(u"type").toText();
}

const Section *Document::sectionOf(const Value &reference) const
{
    const auto found = indexOfResource.constFind(reference.text + u':' + reference.toText());
    return found == indexOfResource.cend() ? nullptr : &sections[*found];
}

const Section *Document::mainResource() const
{
    const auto found = std::ranges::find(sections, QStringLiteral("resource"), &Section::tag);
    return found == sections.end() ? nullptr : &*found;
}

Result<std::shared_ptr<const Document>> Document::parse(const QString &path, const QByteArray &bytes,
                                                        bool isInGodot4Project)
{
    const bool isBinary = isBinaryResource(bytes);
    const Result<QByteArray> text = isBinary ? textOfBinaryResource(bytes) : bytes;
    if (!text)
        return text.error();
    const auto document =
        std::make_shared<Document>(Document{.path = path, .text = *text, .isBinary = isBinary});
    if (const Status parsed = DocumentParser(*document).parse(); !parsed)
        return parsed.error();
    if (document->sections.empty() || !document->sections.front().tag.startsWith(u"gd_"))
        return Error{Tr::tr("it is no Godot scene or resource in text form")};
    const int format = document->sections.front().attribute(u"format").toInt(3);
    if (format < 2)
        return Error{Tr::tr("it is from Godot 2; Hitlab reads the files of Godot 3 and 4")};
    document->isFour = format >= 3 || isInGodot4Project;
    return std::shared_ptr<const Document>(document);
}

QByteArray valueText(const Value &value, bool isFour)
{
    if (value.document)
        return value.document->textOf(value.span);
    if (value.type == Value::Type::Bool)
        return value.number != 0 ? "true" : "false";
    if (value.type == Value::Type::Number) {
        const QByteArray text = decimalText(value.number);
        return text.contains('.') || text.contains('e') ? text : QByteArray(text + ".0");
    }
    QByteArrayList numbers;
    std::ranges::transform(value.numbers, std::back_inserter(numbers), decimalText);
    const QByteArray name = value.text.toLatin1();
    return isFour ? QByteArray(name + '(' + numbers.join(", ") + ')')
                  : QByteArray(QByteArray(name).replace("PackedFloat32", "PoolReal").replace("Packed", "Pool")
                               + "( " + numbers.join(", ") + " )");
}

QByteArray quotedText(const QString &text)
{
    return '"' + text.toUtf8().replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace hitlab::godot
