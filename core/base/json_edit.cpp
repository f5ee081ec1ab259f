#include "core/base/json_edit.h"
#include <QHash>

namespace hitlab {

namespace {

/// Finds where the parts of a valid JSON text begin and end.
class JsonScanner
{
public:
    /// A member of an object, or an item of an array, as positions in the text.
    struct Part {
        qsizetype begin = 0;
        qsizetype value = 0;
        qsizetype end = 0;
    };

    explicit JsonScanner(const QByteArray &text) : m_text(text) {}

    /// The position of the next token, after white space, comments, commas and colons.
    qsizetype tokenAt(qsizetype at) const
    {
        while (at < m_text.size() && QByteArrayView(" \t\r\n,:/").contains(m_text[at]))
            at = m_text[at] != '/' ? at + 1 : m_text[at + 1] == '/' ? after("\n", at) : after("*/", at + 2);
        return at;
    }

    qsizetype endOfValue(qsizetype at) const
    {
        if (m_text[at] == '{' || m_text[at] == '[') {
            for (at = tokenAt(at + 1); !closesAt(at);)
                at = tokenAt(endOfValue(at));
            return at + 1;
        }
        if (m_text[at] == '"') {
            for (++at; m_text[at] != '"';)
                at += m_text[at] == '\\' ? 2 : 1;
            return at + 1;
        }
        while (at < m_text.size() && !QByteArrayView(" \t\r\n,/]}").contains(m_text[at]))
            ++at;
        return at;
    }

    std::vector<Part> partsOf(qsizetype container) const
    {
        std::vector<Part> parts;
        for (qsizetype at = tokenAt(container + 1); !closesAt(at); at = tokenAt(parts.back().end)) {
            const qsizetype value = m_text[container] == '{' ? tokenAt(endOfValue(at)) : at;
            parts.push_back({at, value, endOfValue(value)});
        }
        return parts;
    }

private:
    bool closesAt(qsizetype at) const { return m_text[at] == '}' || m_text[at] == ']'; }
    qsizetype after(QByteArrayView mark, qsizetype from) const
    {
        const qsizetype found = m_text.indexOf(mark, from);
        return found < 0 ? m_text.size() : found + mark.size();
    }

    const QByteArray &m_text;
};

/// The members of an object, or the items of an array, each under the name by which it is recognised.
QList<std::pair<QString, const Json *>> namedPartsOf(const Json &container)
{
    QList<std::pair<QString, const Json *>> parts;
    for (const Json::Member &member : container.members())
        parts.append({member.key, &member.value});
    QHash<QByteArray, int> uses;
    for (const Json &item : container.items()) {
        const QByteArray name = (item["id"].isNull() ? item["name"] : item["id"]).toText();
        parts.append({QString::fromUtf8(name) + QString::number(uses[name]++), &item});
    }
    return parts;
}

class JsonEditor
{
public:
    explicit JsonEditor(const QByteArray &text)
        : m_text(text), m_scanner(text), m_lineEnd(text.contains("\r\n") ? "\r\n" : "\n")
    {
    }

    /// The new text of the value that lies between `begin` and `end`.
    QByteArray edited(qsizetype begin, qsizetype end, const Json &before, const Json &after) const
    {
        if (before.toText() == after.toText())
            return slice(begin, end);
        const bool staysContainer = m_text[begin] == '{'
                                        ? before.isObject() && after.isObject()
                                        : m_text[begin] == '[' && before.isArray() && after.isArray();
        const std::vector<Part> parts = staysContainer ? m_scanner.partsOf(begin) : std::vector<Part>();
        if (parts.empty())
            return formatted(after, begin);
        QList<Piece> pieces = keptPieces(parts, before, after);
        addNewPieces(pieces, parts.front(), before, after);
        if (pieces.isEmpty())
            return formatted(after, begin);
        const QByteArray opening = slice(begin, parts.front().begin);
        const QByteArray usualGap =
            parts.size() > 1 ? slice(parts[0].end, parts[1].begin) : QByteArray(',' + opening.mid(1));
        QByteArray text = opening;
        for (const Piece &piece : std::as_const(pieces))
            text += (&piece == pieces.constData() ? QByteArray()
                     : piece.gap.isEmpty()        ? usualGap
                                                  : piece.gap)
                    + piece.text;
        return text + slice(parts.back().end, end);
    }

private:
    using Part = JsonScanner::Part;
    /// A part of the edited object or array.
    struct Piece {
        QString name;
        /// The comma and white space before it. Empty if the text had none there.
        QByteArray gap;
        QByteArray text;
    };

    QByteArray slice(qsizetype begin, qsizetype end) const { return m_text.sliced(begin, end - begin); }

    /// The value's text, indented like the line of the position `at`. A text of one line stays so.
    QByteArray formatted(const Json &value, qsizetype at) const
    {
        const qsizetype lineStart = m_text.lastIndexOf('\n', at) + 1;
        QByteArrayList lines = value.toText().trimmed().split('\n');
        if (lineStart == 0) {
            for (QByteArray &line : lines)
                line = line.trimmed();
            return lines.join();
        }
        qsizetype indent = lineStart;
        while (m_text[indent] == ' ' || m_text[indent] == '\t')
            ++indent;
        return lines.join(QByteArray(m_lineEnd + slice(lineStart, indent)));
    }

    QList<Piece> keptPieces(const std::vector<Part> &parts, const Json &before, const Json &after) const
    {
        const QList<std::pair<QString, const Json *>> known = namedPartsOf(before);
        const QList<std::pair<QString, const Json *>> wanted = namedPartsOf(after);
        const QHash<QString, const Json *> old(known.begin(), known.end());
        const QHash<QString, const Json *> fresh(wanted.begin(), wanted.end());
        QList<Piece> pieces;
        for (size_t index = 0; index < parts.size(); ++index) {
            const Part &part = parts[index];
            const QString name =
                before.isArray() ? known.value(static_cast<qsizetype>(index)).first
                                 : *Json::parse(slice(part.begin, m_scanner.endOfValue(part.begin)))->text();
            if (old.contains(name) && !fresh.contains(name))
                continue;
            pieces.append(
                {name, index == 0 ? QByteArray() : slice(parts[index - 1].end, part.begin),
                 slice(part.begin, part.value)
                     + (fresh.contains(name) ? edited(part.value, part.end,
                                                      old.contains(name) ? *old[name] : Json(), *fresh[name])
                                             : slice(part.value, part.end))});
        }
        return pieces;
    }

    /// Adds the parts of `after` that the text lacks, unless they are the same in `before`, which means that
    /// they have their default value. Each goes behind the part that it follows in `after`.
    void addNewPieces(QList<Piece> &pieces, const Part &sibling, const Json &before, const Json &after) const
    {
        qsizetype place = 0;
        for (const auto &[name, value] : namedPartsOf(after)) {
            if (const auto kept = std::ranges::find(std::as_const(pieces), name, &Piece::name);
                kept != pieces.cend())
                place = kept - pieces.cbegin() + 1;
            else if (after.isArray())
                pieces.insert(place++, {name, {}, formatted(*value, sibling.begin)});
            else if (before[name.toUtf8().constData()].toText() != value->toText())
                pieces.insert(
                    place++,
                    {name, {}, Json(name).toText().trimmed() + ':' + formatted(*value, sibling.begin)});
        }
    }

    const QByteArray &m_text;
    JsonScanner m_scanner;
    QByteArray m_lineEnd;
};

} // namespace

QByteArray withJsonChanges(const QByteArray &text, const Json &before, const Json &after)
{
    const JsonScanner scanner(text);
    const qsizetype begin = scanner.tokenAt(text.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    const qsizetype end = scanner.endOfValue(begin);
    return text.first(begin) + JsonEditor(text).edited(begin, end, before, after) + text.sliced(end);
}

} // namespace hitlab
