#include "core/base/json_fields.h"

#include "core/base/text.h"

#include <cmath>

namespace hitlab {
namespace {

QString placeWithKey(const QString &place, const char *key)
{
    if (!key)
        return place;
    return place.isEmpty() ? QLatin1String(key) : place + ", " + QLatin1String(key);
}

} // namespace

void JsonFields::fail(const QString &cause) const
{
    const QString place = placeWithKey(m_place, m_key);
    if (!*m_error)
        *m_error = place.isEmpty() ? Error{cause} : Error{cause}.about(place);
}

const Json &JsonFields::member(const char *key) const
{
    const Json &value = json()[key];
    if (m_reads) {
        m_reads->objects.insert(m_value);
        m_reads->members.insert(&value);
    }
    return value;
}

void JsonFields::failAs(const QString &expected) const
{
    fail(json().isNull() ? Tr::tr("it is missing") : Tr::tr("it is not %1").arg(expected));
}

JsonFields JsonFields::operator[](const char *key) const
{
    if (!json().isObject() && !json().isNull())
        failAs(Tr::tr("an object"));
    JsonFields child = *this;
    child.m_value = &member(key);
    child.m_place = placeWithKey(m_place, m_key);
    child.m_key = key;
    return child;
}

JsonFields JsonFields::at(const Json &value, const QString &place) const
{
    JsonFields inner = *this;
    inner.m_value = &value;
    inner.m_place = place;
    inner.m_key = nullptr;
    return inner;
}

std::vector<JsonFields> JsonFields::items() const
{
    if (!json().isArray() && !json().isNull())
        failAs(Tr::tr("a list"));
    const QString place = placeWithKey(m_place, m_key);
    std::vector<JsonFields> found;
    for (const Json &item : json().items())
        found.push_back(at(item, place + '[' + QString::number(found.size()) + ']'));
    return found;
}

double JsonFields::number(std::optional<double> fallback) const
{
    if (json().isNull() && fallback)
        return *fallback;
    bool valid = json().number().has_value();
    const double value = valid ? *json().number() : json().text().value_or(QString()).toDouble(&valid);
    if (valid && std::isfinite(value))
        return value;
    failAs(Tr::tr("a number"));
    return 0;
}

int JsonFields::integer(std::optional<int> fallback) const
{
    return integerIn(-1'000'000'000, 1'000'000'000, fallback);
}

int JsonFields::integerIn(int minimum, int maximum, std::optional<int> fallback) const
{
    const double value = std::round(number(fallback));
    if (value >= minimum && value <= maximum)
        return static_cast<int>(value);
    fail(Tr::tr("%1 is past the limit of %2 to %3")
             .arg(QString::number(value, 'g', 12), countText(minimum), countText(maximum)));
    return std::clamp(0, minimum, maximum);
}

QString JsonFields::text(const std::optional<QString> &fallback) const
{
    if (json().isNull() && fallback)
        return *fallback;
    if (const std::optional<double> value = json().number())
        return QString::number(*value, 'g', 15);
    if (!json().text())
        failAs(Tr::tr("text"));
    return json().text().value_or(QString());
}

bool JsonFields::flag() const
{
    if (const std::optional<bool> value = json().boolean())
        return *value;
    const QString word =
        json().isNull() || json().text() || json().number() ? text("false").trimmed().toLower() : QString();
    if (word != u"true" && word != u"1" && word != u"false" && word != u"0")
        failAs(Tr::tr("true or false"));
    return word == u"true" || word == u"1";
}

} // namespace hitlab
