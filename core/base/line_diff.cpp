#include "core/base/line_diff.h"
#include <QString>
#include <dtl/dtl.hpp>

namespace hitlab {

namespace {

std::vector<QByteArray> linesWithEnds(const QByteArray &text)
{
    std::vector<QByteArray> lines;
    for (qsizetype begin = 0; begin < text.size(); begin += lines.back().size()) {
        const qsizetype end = text.indexOf('\n', begin);
        lines.push_back(text.mid(begin, end < 0 ? -1 : end + 1 - begin));
    }
    return lines;
}

} // namespace

QList<DiffLine> diffLines(const QByteArray &before, const QByteArray &after)
{
    dtl::Diff<QByteArray> diff(linesWithEnds(before), linesWithEnds(after));
    diff.compose();
    QList<DiffLine> lines;
    for (const auto &[text, edit] : diff.getSes().getSequence())
        lines.append({edit.type == dtl::SES_COMMON ? DiffLine::Kind::Same
                      : edit.type == dtl::SES_ADD  ? DiffLine::Kind::Added
                                                   : DiffLine::Kind::Removed,
                      text});
    return lines;
}

QByteArray withChanges(const QByteArray &original, const QByteArray &before, const QByteArray &after)
{
    const bool hasCrLf = original.contains("\r\n");
    const auto withOwnEnds = [hasCrLf](QByteArray text) {
        return hasCrLf ? text.replace("\r\n", "\n").replace("\n", "\r\n") : text;
    };
    const std::vector<QByteArray> own = linesWithEnds(original);
    if (own.size() != linesWithEnds(before).size())
        return before == after ? original : withOwnEnds(after);
    QByteArray result;
    auto next = own.begin();
    for (const DiffLine &line : diffLines(before, after)) {
        if (line.kind == DiffLine::Kind::Added)
            result += withOwnEnds(line.text);
        else if (const QByteArray &kept = *next++; line.kind == DiffLine::Kind::Same)
            result += kept;
    }
    return result;
}

std::optional<QByteArray> mergedChanges(const QByteArray &before, const QByteArray &one,
                                        const QByteArray &other)
{
    dtl::Diff3<QByteArray> diff(linesWithEnds(one), linesWithEnds(before), linesWithEnds(other));
    diff.compose();
    if (!diff.merge())
        return std::nullopt;
    const std::vector<QByteArray> lines = diff.getMergedSequence();
    return QByteArrayList(lines.begin(), lines.end()).join();
}

QString diffText(const QByteArray &before, const QByteArray &after)
{
    constexpr qsizetype context = 2;
    const QList<DiffLine> lines = diffLines(before, after);
    QString text;
    bool isInHunk = false;
    for (qsizetype index = 0, number = 1; index < lines.size(); ++index) {
        const auto isChanged = [](const DiffLine &line) { return line.kind != DiffLine::Kind::Same; };
        const bool isShown = std::ranges::any_of(lines.mid(index - context, 2 * context + 1), isChanged);
        if (isShown && !isInHunk)
            text += QStringLiteral("@@ %1 @@\n").arg(number);
        if (isShown)
            text += QLatin1Char(" -+"[static_cast<int>(lines[index].kind)])
                    + QString::fromUtf8(lines[index].text).remove(u'\r').remove(u'\n') + u'\n';
        isInHunk = isShown;
        number += lines[index].kind == DiffLine::Kind::Added ? 0 : 1;
    }
    return text;
}

} // namespace hitlab
