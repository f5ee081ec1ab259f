#include "core/import/picture_names.h"

#include "core/base/limits.h"
#include "core/import/grid_evidence.h"

#include <QRegularExpression>

namespace hitlab {
namespace {

const QRegularExpression &sizeInNamePattern()
{
    static const QRegularExpression pattern(R"((?<!\d)(\d{1,5}) ?[x\x{d7}] ?(\d{1,5})(?!\d)(?: ?px)?)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

const QRegularExpression &countInNamePattern()
{
    static const QRegularExpression pattern(
        R"((?|(?<![a-z])strip(\d{1,5})(?!\d)|(?<![a-z\d])(\d{1,5})[ _-]?frames(?![a-z])))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// The cell size for a sheet with `shape` columns and rows. Empty if they do not divide the sheet evenly.
std::optional<QSize> cellOfShape(QSize shape, QSize sheet)
{
    if (!dividesSheet(shape, sheet))
        return std::nullopt;
    return QSize(sheet.width() / shape.width(), sheet.height() / shape.height());
}

std::optional<QSize> cellBySizeInName(const QString &name, QSize sheet)
{
    for (const QRegularExpressionMatch &match : sizeInNamePattern().globalMatch(name)) {
        const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
        if (size == sheet || !dividesSheet(size, sheet))
            continue;
        const QSize quotient = cellOfShape(size, sheet).value_or(size);
        const bool isShape =
            std::max(size.width(), size.height()) < 8 && std::min(quotient.width(), quotient.height()) >= 8;
        // Ignore "1x1" in a file name. It usually gives the object's size in map tiles, not the sheet's
        // columns and rows.
        if (size != QSize(1, 1))
            return isShape ? quotient : size;
    }
    return std::nullopt;
}

std::optional<QSize> cellByCountInName(const QString &name, QSize sheet)
{
    const int count = countInNamePattern().match(name).captured(1).toInt();
    const bool isUpright = sheet.height() > sheet.width() * std::min(count, 2);
    return cellOfShape(isUpright ? QSize(1, count) : QSize(count, 1), sheet);
}

} // namespace

std::optional<QSize> cellInName(const QString &path, QSize sheet)
{
    const QString name = path.section(u'/', -1);
    std::optional<QSize> cell = cellBySizeInName(name, sheet);
    if (!cell)
        cell = cellByCountInName(name, sheet);
    if (cell && qint64{sheet.width() / cell->width()} * (sheet.height() / cell->height()) > limits::frames)
        return std::nullopt;
    return cell;
}

QString bareStem(const QString &path)
{
    static const QRegularExpression ending(R"((_delay-[\d.]+s)?(@\dx)?\.\w+$)");
    static const QRegularExpression sheetWord(
        R"((?i:sprite[ _-]?sheet|(?<![a-z])(sheet|strip|anim)(?![a-z]))|(?<=[a-z])Sheet)");
    static const QRegularExpression emptyBrackets(R"(\([ ,_-]*\)|\[[ ,_-]*\])");
    static const QRegularExpression doubledSeparator(R"(([ _-])\1+)");
    QString stem = path.section(u'/', -1);
    stem.remove(ending).remove(sizeInNamePattern()).remove(countInNamePattern()).remove(sheetWord);
    return withoutOuterSeparators(stem.remove(emptyBrackets).replace(doubledSeparator, R"(\1)"));
}

QString withoutOuterSeparators(QString name)
{
    static const QRegularExpression separators(R"(^[ _.-]+|[ _.-]+$)");
    return name.remove(separators);
}

QStringList lowerCaseWords(const QString &name)
{
    static const QRegularExpression boundary(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = name.split(boundary, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

} // namespace hitlab
