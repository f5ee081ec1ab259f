#include "core/base/natural_order.h"

#include <QRegularExpression>

namespace hitlab {
namespace {

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// Removes the leading digits from `text`, and returns them without leading zeros.
QStringView takeNumber(QStringView &text)
{
    const qsizetype length = std::find_if_not(text.begin(), text.end(), isAsciiDigit) - text.begin();
    QStringView digits = text.first(length);
    text = text.sliced(length);
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    return digits;
}

} // namespace

bool naturalLess(const QString &first, const QString &second)
{
    QStringView a = first;
    QStringView b = second;
    while (!a.isEmpty() && !b.isEmpty()) {
        if (isAsciiDigit(a.front()) && isAsciiDigit(b.front())) {
            const QStringView numberA = takeNumber(a);
            const QStringView numberB = takeNumber(b);
            if (numberA != numberB)
                return numberA.size() != numberB.size() ? numberA.size() < numberB.size() : numberA < numberB;
        } else if (a.front().toCaseFolded() != b.front().toCaseFolded()) {
            return a.front().toCaseFolded() < b.front().toCaseFolded();
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return a.isEmpty() && b.isEmpty() ? first < second : a.isEmpty();
}

QString numberingPattern(const QString &name)
{
    qsizetype end = name.size();
    // Skip the 2 in "@2x", which is not a frame number.
    while (end > 0 && (!isAsciiDigit(name[end - 1]) || (end > 1 && name[end - 2] == u'@')))
        --end;
    qsizetype start = end;
    while (start > 0 && isAsciiDigit(name[start - 1]))
        --start;
    return end == 0 ? QString() : name.left(start) + '0' + name.mid(end);
}

QString withoutNumbering(QString name)
{
    static const QRegularExpression numbering(R"([\s_./(-]*\d+\)?(@\dx)?(\.\w{3,8})?$)");
    return name.remove(numbering);
}

} // namespace hitlab
