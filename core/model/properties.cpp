#include "core/model/properties.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/model/hitbox.h"

namespace hitlab {

PropertyMap overlaid(PropertyMap outer, const PropertyMap &inner)
{
    if (outer.isEmpty())
        return inner;
    if (!inner.isEmpty())
        outer.insert(inner);
    return outer;
}

PropertyMap PropertyLayers::resolvedFrom(PropertyScope scope) const
{
    PropertyMap all;
    for (size_t layer = layers.size(); layer-- > static_cast<size_t>(scope);)
        all = overlaid(all, layers.at(layer));
    return all;
}

QString propertyText(const PropertyValue &value)
{
    const auto number = [](double one) { return QString::number(one + 0.0, 'g', 15); };
    return std::visit(Overloaded{[](bool flag) { return QString(flag ? "true" : "false"); }, number,
                                 [&](Vec2 pair) { return number(pair.x) + ", " + number(pair.y); },
                                 [&](const QString &text) {
                                     return !text.isEmpty() && parseProperty(text) == value
                                                ? text
                                                : QString(u'"' + text + u'"');
                                 }},
                      value);
}

PropertyValue parseProperty(const QString &text)
{
    const auto numberIn = [](const QString &part) {
        bool isValid = false;
        const double number = part.trimmed().toDouble(&isValid);
        return isValid && std::isfinite(number) ? std::optional(number) : std::nullopt;
    };
    const QString word = text.trimmed();
    if (word.size() >= 2 && word.startsWith(u'"') && word.endsWith(u'"'))
        return word.mid(1, word.size() - 2);
    if (word == u"true" || word == u"false")
        return word == u"true";
    if (const std::optional<double> number = numberIn(word))
        return *number;
    const std::optional<double> x = numberIn(word.section(u',', 0, 0));
    const std::optional<double> y = numberIn(word.section(u',', 1));
    return x && y ? PropertyValue(Vec2{*x, *y}) : word;
}

Json propertiesToJson(const PropertyMap &properties)
{
    const auto toJson = Overloaded{[](Vec2 pair) { return pointToJson(pair); },
                                   [](const auto &value) { return Json(value); }};
    Json::Object members;
    for (const auto &[name, value] : properties.asKeyValueRange())
        members.push_back({name, std::visit(toJson, value)});
    return members;
}

void appendProperties(Json::Object &object, const PropertyMap &properties)
{
    if (!properties.isEmpty())
        object.push_back({"properties", propertiesToJson(properties)});
}

PropertyMap propertiesIn(const JsonFields &owner)
{
    const JsonFields list = owner["properties"];
    if (owner.has("properties") && !list.json().isObject())
        list.fail(Tr::tr("it is not an object"));
    PropertyMap properties;
    for (const auto &[name, value] : list.json().members()) {
        const JsonFields field = list.at(value, Tr::tr("property '%1'").arg(name));
        if (value.boolean())
            properties[name] = field.flag();
        else if (value.number())
            properties[name] = field.number();
        else if (value.text())
            properties[name] = field.text();
        else if (value.isArray())
            properties[name] = pointFromJson(field);
        else
            field.fail(Tr::tr("it is not true, false, a number, text or a pair of numbers"));
    }
    return properties;
}

} // namespace hitlab
