#include "app/cli/output.h"

#include "core/base/outputs.h"
#include "core/base/text.h"
#include "core/model/hitbox.h"

namespace hitlab::cli {

Status writeForFlag(const Arguments &arguments, const QString &flag, const Result<QByteArray> &bytes)
{
    const Result<QStringList> warnings = writeOutput(arguments.value(flag), bytes);
    if (!warnings)
        return warnings.error();
    std::ranges::for_each(*warnings, arguments.warn);
    return Success{};
}

Json toJson(Vec2 point)
{
    return pointToJson(point);
}

Json toJson(const IntRect &rect)
{
    return rect.isEmpty() ? Json() : toJson(Box::of(rect));
}

Json toJson(const Box &box)
{
    return Json::Array{box.left, box.top, box.width(), box.height()};
}

QString rectText(const IntRect &rect)
{
    if (rect.isEmpty())
        return Tr::tr("none");
    return Tr::tr("%1 at %2").arg(sizeText(rect.width, rect.height), pointText(rect.x, rect.y));
}

QString printable(const QString &text)
{
    QString shown;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control)
            shown += QStringLiteral("\\x%1").arg(int{character.unicode()}, 2, 16, QChar(u'0'));
        else
            shown += character;
    }
    return shown;
}

namespace {

/// Returns the text's width in terminal columns. Chinese characters and punctuation take two columns each.
qsizetype columnsOf(const QString &text)
{
    return text.size() + std::ranges::count_if(text, [](QChar letter) {
               return (letter >= u'\u2E80' && letter <= u'\uD7A3')
                      || (letter >= u'\uFF01' && letter <= u'\uFF60');
           });
}

} // namespace

QString tableText(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(printable(row[i])));
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += i + 1 < row.size()
                        ? printable(row[i]) + QString(widths[i] + 2 - columnsOf(printable(row[i])), u' ')
                        : printable(row[i]);
        text += u'\n';
    }
    return text;
}

} // namespace hitlab::cli
