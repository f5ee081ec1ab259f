#include "core/base/name_words.h"
#include <QRegularExpression>

namespace hitlab {

QStringList wordsOfName(const QString &name)
{
    static const QRegularExpression gaps(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return name.split(gaps, Qt::SkipEmptyParts).join(u' ').toLower().split(u' ', Qt::SkipEmptyParts);
}

bool namesAnAttack(const QString &animation)
{
    static const QRegularExpression names("attack|atk|slash|swing|punch|kick|stab|jab|melee",
                                          QRegularExpression::CaseInsensitiveOption);
    return names.match(animation).hasMatch();
}

} // namespace hitlab
