#include "core/formats/mugen/air.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include <QRegularExpression>
#include <QSet>

namespace hitlab::mugen {

namespace {

/// Parses the number at the start of the text, as MUGEN does. Returns 0 if there is none.
double leadingNumber(const QString &text)
{
    static const QRegularExpression number(R"(^\s*([-+]?(\d+\.?\d*|\.\d+)))");
    return std::clamp(number.match(text).captured(1).toDouble(), -1e9, 1e9);
}

int leadingInt(const QString &text)
{
    return static_cast<int>(leadingNumber(text));
}

int coordinateIn(const QString &text)
{
    constexpr int farthest = 30'000;
    return std::clamp(leadingInt(text), -farthest, farthest);
}

class AirParser
{
public:
    /// Parses one line. `text` is the line in lower case, with its comment removed.
    void readLine(const QString &text, Line line)
    {
        static const QRegularExpression action(R"(^\[\s*begin\s+action\s*(-?\d+))");
        // As in Ikemen, a misspelt "default" leaves a heading for the next element only.
        static const QRegularExpression heading(R"(^clsn([12])\s*(default)?[a-z\s]*:\s*(\d*))");
        if (text.startsWith(u'[')) {
            const QRegularExpressionMatch match = action.match(text);
            beginAction(match.hasMatch() ? std::optional(leadingInt(match.captured(1))) : std::nullopt);
        } else if (!m_isInAction) {
            return;
        } else if (const QRegularExpressionMatch match = heading.match(text); match.hasMatch()) {
            const int type = match.captured(1).toInt() - 1;
            file.blocks.push_back(
                {line, match.hasCaptured(2), m_defaults.at(type) >= 0 || m_next.at(type) >= 0});
            (match.hasCaptured(2) ? m_defaults : m_next).at(type) = static_cast<int>(file.blocks.size()) - 1;
            m_boxesLeft = leadingInt(match.captured(3));
        } else if (text.startsWith(u"clsn")) {
            readBox(text.section(u'=', 1).split(u','), line);
        } else if (text.startsWith(u"loopstart")) {
            file.actions.back().loopStart = file.actions.back().elements.size();
        } else if (text.count(u',') >= 4 && (text[0].isDigit() || text[0] == u'-')) {
            readElement(text.split(u','), line);
        }
    }

    /// Completes the parse. An action without elements gets the elements of the next action.
    void finish()
    {
        for (size_t index = file.actions.size(); index-- > 1;) {
            if (Action &earlier = file.actions[index - 1];
                earlier.elements.empty()
                && (elementCount += std::ssize(file.actions[index].elements)) <= limits::frames)
                earlier = {earlier.number, file.actions[index].elements, file.actions[index].loopStart};
        }
        QSet<int> numbers;
        QStringList repeated;
        std::erase_if(file.actions, [&](const Action &action) {
            const bool isRepeat = numbers.contains(action.number);
            numbers.insert(action.number);
            if (isRepeat)
                repeated += QString::number(action.number);
            return isRepeat || action.elements.empty();
        });
        if (!repeated.isEmpty())
            file.warnings += Tr::tr("these actions are defined twice, and as in MUGEN the first counts: %1")
                                 .arg(listText(repeated, 8));
    }

    AirFile file;
    qint64 elementCount = 0;
    qint64 boxCount = 0;

private:
    void beginAction(std::optional<int> number)
    {
        m_isInAction = number.has_value();
        m_defaults = m_next = {-1, -1};
        m_boxesLeft = 0;
        if (number)
            file.actions.push_back({*number});
    }

    /// Reads one box. The block's heading decides whether it is a Clsn1 or a Clsn2 box, whatever the box's
    /// own line says.
    void readBox(const QStringList &numbers, Line line)
    {
        if (numbers.size() < 4 || m_boxesLeft <= 0)
            return;
        --m_boxesLeft;
        const auto [left, right] = std::minmax({coordinateIn(numbers[0]), coordinateIn(numbers[2])});
        const auto [top, bottom] = std::minmax({coordinateIn(numbers[1]), coordinateIn(numbers[3])});
        file.blocks.back().boxes.push_back({line, {left, top, right - left, bottom - top}});
    }

    void readElement(const QStringList &fields, Line line)
    {
        const auto scaleAt = [&](int index) {
            return fields.value(index).trimmed().isEmpty() ? 1 : leadingNumber(fields[index]);
        };
        Element element{line,
                        leadingInt(fields[0]),
                        leadingInt(fields[1]),
                        {coordinateIn(fields[2]), coordinateIn(fields[3])},
                        leadingInt(fields[4]),
                        fields.value(5).contains(u'h'),
                        fields.value(5).contains(u'v'),
                        {scaleAt(7), scaleAt(8)},
                        leadingNumber(fields.value(9))};
        for (size_t type = 0; type < m_next.size(); ++type) {
            const int block = element.blocks.at(type) =
                m_next.at(type) < 0 ? m_defaults.at(type) : m_next.at(type);
            boxCount += block < 0 ? 0 : std::ssize(file.blocks[block].boxes);
        }
        m_next = {-1, -1};
        m_boxesLeft = 0;
        file.actions.back().elements.push_back(element);
        ++elementCount;
    }

    bool m_isInAction = false;
    std::array<int, 2> m_defaults{-1, -1};
    std::array<int, 2> m_next{-1, -1};
    int m_boxesLeft = 0;
};

} // namespace

Result<AirFile> parseAir(const QByteArray &text)
{
    AirParser parser;
    for (qsizetype begin = text.startsWith("\xEF\xBB\xBF") ? 3 : 0; begin < text.size();) {
        const qsizetype found = std::find_if(text.begin() + begin, text.end(),
                                             [](char one) { return one == '\n' || one == '\r'; })
                                - text.begin();
        const qsizetype end =
            std::min(found + (QByteArrayView(text).sliced(found).startsWith("\r\n") ? 2 : 1), text.size());
        parser.readLine(
            QString::fromLatin1(text.sliced(begin, end - begin)).section(u';', 0, 0).trimmed().toLower(),
            {begin, end});
        begin = end;
        if (parser.elementCount > limits::frames || parser.boxCount > limits::mugenBoxes)
            break;
    }
    parser.finish();
    if (parser.elementCount > limits::frames || parser.boxCount > limits::mugenBoxes)
        return Error{Tr::tr("it is past the limit of %1 elements, or of %2 boxes on them")
                         .arg(countText(limits::frames), countText(limits::mugenBoxes))};
    return parser.file;
}

} // namespace hitlab::mugen
