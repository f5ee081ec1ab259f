#include "core/model/drawn_hitboxes.h"

#include "core/base/json.h"

#include <QRegularExpression>

namespace hitlab {

namespace {

QString capturedKind(const QRegularExpression &pattern, const QString &name)
{
    const QRegularExpressionMatch match = pattern.match(name.trimmed().toLower());
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()) : QString();
}

/// Adds a JSON value as properties. A nested value becomes several, with names like "effect.sound" and
/// "frames.0".
void addFlattened(PropertyMap &properties, const QString &name, const Json &value)
{
    const Json::Array &items = value.items();
    if (value.boolean())
        properties[name] = *value.boolean();
    else if (value.number())
        properties[name] = *value.number();
    else if (value.text())
        properties[name] = *value.text();
    if (items.size() == 2 && items[0].number() && items[1].number()) {
        properties[name] = Vec2{*items[0].number(), *items[1].number()};
        return;
    }
    for (size_t index = 0; index < items.size(); ++index)
        addFlattened(properties, name + u'.' + QString::number(index), items[index]);
    for (const auto &[key, member] : value.members())
        addFlattened(properties, name.isEmpty() ? key : name + u'.' + key, member);
}

} // namespace

QString kindOfLayer(const QString &name)
{
    static const QRegularExpression pattern(
        R"((hit|hurt|push|sensor|body)[ _-]*box|\A(hit|hurt|push|sensor)(?:[ _#-]*[0-9]*\z|\s*[:.]))");
    static const QRegularExpression collision(
        R"(\A(collision|collider)s?(?:[ _-]*(?:box|mask|shape))?[ _#-]*[0-9]*\z)");
    return capturedKind(collision, name).isEmpty() ? capturedKind(pattern, name) : QStringLiteral("body");
}

bool mayNameArt(const QString &name)
{
    return !name.contains(u"box", Qt::CaseInsensitive) && !name.contains(u"colli", Qt::CaseInsensitive);
}

QString kindOfSlice(const QString &name, const QString &fallback)
{
    static const QRegularExpression word("(?<![a-z])(hit|hurt|push|sensor|body)(?![a-z])");
    static const QRegularExpression pivot(R"(\A(pivot|origin|anchor)\z)");
    for (const QString &kind : {kindOfLayer(name), capturedKind(word, name)}) {
        if (!kind.isEmpty())
            return kind;
    }
    return capturedKind(pivot, name).isEmpty() ? fallback : QString();
}

PropertyMap propertiesOfUserData(const QString &text)
{
    PropertyMap properties;
    if (const Result<Json> json = Json::parse(text.toUtf8()); json && json->isObject())
        return propertiesOfObject(*json);
    // A value extends to the next `name=`, so that a pair of numbers such as "3, -2" stays one value.
    static const QRegularExpression assignment(
        R"re(([^\s,;="]++)\s*=\s*("[^"]*"|.*?)(?=[\s,;]++[^\s,;="]++\s*=|[\s,;]*+\z))re",
        QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch &match : assignment.globalMatch(text))
        properties[match.captured(1)] = parseProperty(match.captured(2));
    if (properties.isEmpty() && !text.trimmed().isEmpty())
        properties["data"] = text.trimmed();
    return properties;
}

PropertyMap propertiesOfObject(const Json &object)
{
    PropertyMap properties;
    addFlattened(properties, {}, object);
    return properties;
}

} // namespace hitlab
