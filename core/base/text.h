#pragma once

#include <QCoreApplication>
#include <QHash>
#include <QSet>
#include <QString>

namespace hitlab {

/// Provides Tr::tr(), which translates user-visible text in code that is not part of a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(hitlab)
};

/// Formats a count as "12,345", whatever the locale.
QString countText(qint64 count);
/// Formats a number with at most `decimals` places and no trailing zeros. A value that would round to 0 is
/// shown with two significant digits.
QString numberText(double value, int decimals = 2);
/// Formats a count as "1 pixel" or "214 pixels".
QString pixelsText(qint64 count);
/// Formats a fraction as a percentage: 0.045 gives "4.5%".
QString percentText(double share);
/// Formats a size as "38 x 21".
QString sizeText(qint64 width, qint64 height);
/// Formats a point as "(3, -4.5)".
QString pointText(double x, double y);

/// Joins the first `most` names with commas, as in "a, b, …".
QString listText(const QStringList &names, qsizetype most);

/// Makes names unique by appending "_2", "_3", ... to a name that is already taken.
class UniqueNames
{
public:
    explicit UniqueNames(Qt::CaseSensitivity sensitivity = Qt::CaseSensitive) : m_sensitivity(sensitivity) {}

    QString claim(const QString &wanted);

private:
    QString key(const QString &name) const;

    Qt::CaseSensitivity m_sensitivity;
    QSet<QString> m_taken;
    QHash<QString, int> m_lastSuffix;
};

/// Returns "frame 'name'", for use as the prefix of a message.
QString framePlace(const QString &name);

} // namespace hitlab
