#include "core/model/properties.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/model/hitbox.h"

namespace hitlab {

PropertyMap overlaid(PropertyMap outer, const PropertyMap &inner)
{
    if (outer.isEmpty())
        return inner;
    outer.insert(inner);
    return outer;
}

void appendProperties(Json::Object &object, const PropertyMap &properties)
{
    const auto toJson = Overloaded{[](Vec2 pair) { return pointToJson(pair); },
                                   [](const auto &value) { return Json(value); }};
    Json::Object members;
    for (const auto &[name, value] : properties.asKeyValueRange())
        members.push_back({name, std::visit(toJson, value)});
    if (!members.empty())
        object.push_back({"properties", std::move(members)});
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
