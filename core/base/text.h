#pragma once

#include <QCoreApplication>
#include <QHash>
#include <QSet>
#include <QString>

namespace hitlab {

/// The translation context of all text outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(hitlab)
};

/// "12,345", in every locale.
QString countText(qint64 count);
/// At most `decimals` places, without trailing zeros; a value too small for them keeps two digits.
QString numberText(double value, int decimals = 2);
/// "1 pixel" or "214 pixels".
QString pixelsText(qint64 count);
/// "4.5%" for 0.045.
QString percentText(double share);
/// "38 x 21".
QString sizeText(qint64 width, qint64 height);
/// "(3, -4.5)".
QString pointText(double x, double y);

/// "a, b, …": the first `most` names.
QString listText(const QStringList &names, qsizetype most);

/// Hands out names, with "_2", "_3", ... after one that is taken.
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

/// "frame 'name'", for use as the prefix of a message.
QString framePlace(const QString &name);

} // namespace hitlab
