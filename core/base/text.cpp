#include "core/base/text.h"

#include <QLocale>

#include <cmath>

namespace hitlab {

QString countText(qint64 count)
{
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return english.toString(count);
}

QString numberText(double value, int decimals)
{
    QString text = QString::number(value, 'f', decimals);
    if (text.toDouble() == 0)
        return std::abs(value) < 1e-9 ? QStringLiteral("0") : QString::number(value, 'g', 2);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.')))
        text.chop(1);
    return text;
}

QString pixelsText(qint64 count)
{
    return count == 1 ? Tr::tr("1 pixel") : Tr::tr("%1 pixels").arg(countText(count));
}

QString percentText(double share)
{
    return Tr::tr("%1%").arg(numberText(share * 100, share < 0.1 ? 1 : 0));
}

QString sizeText(qint64 width, qint64 height)
{
    return QStringLiteral("%1 x %2").arg(width).arg(height);
}

QString listText(const QStringList &names, qsizetype most)
{
    return names.mid(0, most).join(u", ") + (names.size() > most ? ", …" : "");
}

QString pointText(double x, double y)
{
    return QStringLiteral("(%1, %2)").arg(numberText(x), numberText(y));
}

QString UniqueNames::claim(const QString &wanted)
{
    QString name = wanted;
    while (m_taken.contains(key(name))) {
        int &suffix = m_lastSuffix[key(wanted)];
        suffix = std::max(suffix, 1) + 1;
        name = wanted + u'_' + QString::number(suffix);
    }
    m_taken.insert(key(name));
    return name;
}

QString UniqueNames::key(const QString &name) const
{
    return m_sensitivity == Qt::CaseSensitive ? name : name.toCaseFolded();
}

QString framePlace(const QString &name)
{
    return Tr::tr("frame '%1'").arg(name);
}

} // namespace hitlab
