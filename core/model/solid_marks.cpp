#include "core/model/solid_marks.h"
#include "core/base/name_words.h"
#include <QRegularExpression>

namespace hitlab {

namespace {

QRegularExpression wholeWord(const char *alternatives)
{
    return QRegularExpression(
        QRegularExpression::anchoredPattern(QStringLiteral("(?:%1)s?").arg(QLatin1String(alternatives))));
}

NameHint hintOfWord(const QString &word)
{
    static const std::array<std::pair<NameHint, QRegularExpression>, 5> patterns{{
        {NameHint::OneWay, wholeWord("oneway(?:platform)?|(?:jump|pass|drop)thr(?:u|ough)|semisolid")},
        {NameHint::Collision, wholeWord("coll?i(?:sion|der?|de?able)(?:layer|box|block|tile|object)?|solid|"
                                        "impassable|blocked|blocking|blocker|staticbody")},
        {NameHint::Obstacle, wholeWord("wall|block|obstacle|barrier|platform")},
        {NameHint::Ground, wholeWord("ground|terrain|floor|foreground|land|slope|ramp")},
        {NameHint::Trigger,
         wholeWord("spike|lava|acid|hazard|danger|damage|death|deadly|kill|trap|water|"
                   "ladder|topladder|climb|coin|gem|fruit|powerup|saw|item|pickup|collect[ai]ble|door|exit|"
                   "goal|portal|checkpoint|spawn|trigger|area|zone|enemy|enemie|moving|elevator")},
    }};
    const auto found =
        std::ranges::find_if(patterns, [&](const auto &one) { return one.second.match(word).hasMatch(); });
    return found == patterns.end() ? NameHint::None : found->first;
}

} // namespace

bool isSolidMarkName(const QString &property)
{
    static const QRegularExpression names("\\A(is_?)?(collides?|collide?able|collisions?|solid|blocked)\\z",
                                          QRegularExpression::CaseInsensitiveOption);
    return names.match(property).hasMatch();
}

std::optional<bool> solidMark(const PropertyMap &properties)
{
    std::optional<bool> mark;
    for (const auto &[name, value] : properties.asKeyValueRange()) {
        if (const bool *flag = std::get_if<bool>(&value); flag && isSolidMarkName(name))
            mark = *flag && mark.value_or(true);
    }
    return mark;
}

NameHint hintOfLayerName(const QString &name)
{
    // These words mark a layer as not solid, as in "wall shadows" and "camera blocks".
    static const QRegularExpression denial = wholeWord("no|non|not|back|fake|shadow|light|camera");
    const QStringList words = wordsOfName(name);
    if (words.indexOf(denial) >= 0 || namesScenery(name))
        return NameHint::None;
    // A layer named "pass through" holds one-way platforms in some games, and scenery in others.
    if (words.join(QString()).contains(u"passthr"))
        return NameHint::Ground;
    QList<NameHint> hints;

    for (qsizetype index = 0; index < words.size(); ++index)
        hints += {hintOfWord(words[index]), hintOfWord(words[index] + words.value(index + 1))};
    // If the words give several hints, the first in this list wins. So "water collision" is solid, but "enemy
    // walls" and "spike blocks" are not.
    for (const NameHint hint :
         {NameHint::OneWay, NameHint::Collision, NameHint::Trigger, NameHint::Obstacle, NameHint::Ground}) {
        if (hints.contains(hint))
            return hint;
    }
    return NameHint::None;
}

bool namesScenery(const QString &layerName)
{
    static const QRegularExpression scenery =
        wholeWord("deco|decor|decoration|decorative|detail|background|bg|scenery");
    return wordsOfName(layerName).indexOf(scenery) >= 0;
}

QString characterInName(const QString &name)
{
    static const QRegularExpression character = wholeWord("player|hero|npc|enemy|monster|boss");
    const QString word = wordsOfName(name).join(QString());
    return character.match(word).hasMatch() ? word : QString();
}

NameHint hintOfClass(const QString &name)
{
    const QStringList words = wordsOfName(name);
    if (const NameHint hint = hintOfWord(words.join(QString())); hint != NameHint::None)
        return hint;
    if (!characterInName(name).isEmpty())
        return NameHint::Trigger;
    const NameHint byWords = hintOfLayerName(name);

    return byWords == NameHint::Trigger || byWords == NameHint::OneWay ? byWords : NameHint::None;
}

QString classOrRole(const PropertyMap &properties)
{
    const auto textOf = [&](const QString &name) {
        const PropertyValue value = properties.value(name, false);
        return std::holds_alternative<QString>(value) ? std::get<QString>(value) : QString();
    };
    QString given = textOf(classProperty);
    if (hintOfClass(given) != NameHint::None)
        return given;
    // Many games give all their tiles one class, and tell them apart by a property such as `TileType`.
    static const QRegularExpression sort("(tag|type|kind)$", QRegularExpression::CaseInsensitiveOption);
    for (const QString &name : properties.keys()) {
        if (name.contains(sort) && hintOfClass(textOf(name)) == NameHint::Trigger)
            return textOf(name);
    }
    if (!given.isEmpty())
        return given;
    // Only words for harm count here. A property such as `water` or `door` is often set on tiles that also
    // block.
    static const QRegularExpression harm = wholeWord("(?:is_?)?(?:hazard|danger|deadly|kill|spike)");
    for (const auto &[name, value] : properties.asKeyValueRange()) {
        if (value == PropertyValue(true) && harm.match(name.toLower()).hasMatch())
            return name;
    }
    return {};
}

bool isSensorByClass(const PropertyMap &properties)
{
    return hintOfClass(classOrRole(properties)) == NameHint::Trigger && solidMark(properties) != true
           && properties.value("one_way") != PropertyValue(true) && !properties.contains("sensor");
}

} // namespace hitlab
