#include "core/formats/mugen/groups.h"
#include "core/base/text_encoding.h"

namespace hitlab::mugen {

QString Group::value(QStringView name) const
{
    const auto found = std::ranges::find_if(entries, [&](const auto &entry) { return entry.first == name; });
    return found == entries.end() ? QString() : found->second;
}

QStringList linesOf(const QByteArray &text)
{
    QStringList lines;
    const QString all = QString::fromUtf8(asciiCompatible(text)).replace(u'\r', u'\n');
    for (const QStringView whole : all.tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (const QStringView line = whole.left(whole.indexOf(u';')).trimmed(); !line.isEmpty())
            lines += line.toString();
    }
    return lines;
}

QList<Group> groupsOf(const QByteArray &text)
{
    QList<Group> groups;
    for (const QString &line : linesOf(text)) {
        if (line.startsWith(u'['))
            groups += Group{line.mid(1).trimmed().toLower()};
        else if (const qsizetype equals = line.indexOf(u'='); equals > 0 && !groups.isEmpty())
            groups.last().entries.emplace_back(line.first(equals).trimmed().toLower(),
                                               line.mid(equals + 1).trimmed().remove(u'"'));
    }
    return groups;
}

Group groupNamed(const QList<Group> &groups, QStringView name)
{
    const auto found =
        std::ranges::find_if(groups, [&](const Group &group) { return group.heading.startsWith(name); });
    return found == groups.end() ? Group() : *found;
}

QByteArray asciiCompatible(const QByteArray &bytes)
{
    return bytes.left(8).contains('\0') ? decodeText(bytes).utf8 : bytes;
}

} // namespace hitlab::mugen
