#include "core/base/json.h"

#include <QLocale>

#include <cmath>

namespace hitlab {
namespace {

constexpr qsizetype jsonLineWidth = 100;

template <typename T, typename Variant>
std::optional<T> alternative(const Variant &variant)
{
    const T *value = std::get_if<T>(&variant);
    return value ? std::optional<T>(*value) : std::nullopt;
}

void appendJsonString(QByteArray &out, const QString &text)
{
    out += '"';
    for (const char byte : text.toUtf8()) {
        if (byte == '"' || byte == '\\')
            out.append('\\').append(byte);
        else if (static_cast<uchar>(byte) < 0x20)
            out += "\\u" + QByteArray::number(byte, 16).rightJustified(4, '0');
        else
            out += byte;
    }
    out += '"';
}

void appendJsonScalar(QByteArray &out, const Json &value)
{
    const std::optional<double> number = value.number();
    if (const auto text = value.text())
        appendJsonString(out, *text);
    else if (const auto boolean = value.boolean())
        out += *boolean ? "true" : "false";
    else if (!number || !std::isfinite(*number))
        out += "null";
    else if (*number == std::trunc(*number) && std::abs(*number) < 1e15)
        out += QByteArray::number(static_cast<qint64>(*number));
    else
        out += QByteArray::number(*number, 'g', QLocale::FloatingPointShortest);
}

/// Calls `visit(key or nullptr, child)` for each child, until `visit` returns false.
template <typename Visit>
bool forEachJsonChild(const Json &value, Visit visit)
{
    return std::ranges::all_of(value.items(), [&](const Json &item) { return visit(nullptr, item); })
           && std::ranges::all_of(
               value.members(), [&](const Json::Member &member) { return visit(&member.key, member.value); });
}

void appendJsonKey(QByteArray &out, const QString *key)
{
    if (key) {
        appendJsonString(out, *key);
        out += ": ";
    }
}

/// Appends the value on one line. Stops and returns false once `out` is longer than `limit`.
bool appendJsonLine(QByteArray &out, const Json &value, qsizetype limit)
{
    if (!value.isArray() && !value.isObject()) {
        appendJsonScalar(out, value);
        return out.size() <= limit;
    }
    out += value.isArray() ? '[' : '{';
    const char *separator = "";
    const bool fits = forEachJsonChild(value, [&](const QString *key, const Json &child) {
        out += std::exchange(separator, ", ");
        appendJsonKey(out, key);
        return appendJsonLine(out, child, limit);
    });
    out += value.isArray() ? ']' : '}';
    return fits;
}

void appendJsonIndented(QByteArray &out, const Json &value, qsizetype indent)
{
    const qsizetype start = out.size();
    if (appendJsonLine(out, value, start + jsonLineWidth) || (!value.isArray() && !value.isObject()))
        return;
    out.truncate(start);
    out += value.isArray() ? '[' : '{';
    const char *separator = "\n";
    forEachJsonChild(value, [&](const QString *key, const Json &child) {
        out.append(std::exchange(separator, ",\n")).append(indent + 2, ' ');
        appendJsonKey(out, key);
        appendJsonIndented(out, child, indent + 2);
        return true;
    });
    out.append('\n').append(indent, ' ').append(value.isArray() ? ']' : '}');
}

} // namespace

Json::Json() = default;
Json::Json(bool value) : m_value(value) {}
Json::Json(int value) : m_value(static_cast<double>(value)) {}
Json::Json(qint64 value) : m_value(static_cast<double>(value)) {}
Json::Json(double value) : m_value(value) {}
Json::Json(QString value) : m_value(std::move(value)) {}
Json::Json(const QStringList &values) : m_value(Array(values.begin(), values.end())) {}
Json::Json(Array items) : m_value(std::move(items)) {}
Json::Json(Object members) : m_value(std::move(members)) {}
Json::Json(const Json &other) = default;
Json::Json(Json &&other) noexcept = default;
Json &Json::operator=(const Json &other) = default;
Json &Json::operator=(Json &&other) noexcept = default;
Json::~Json() = default;

bool Json::isNull() const
{
    return std::holds_alternative<std::monostate>(m_value);
}

bool Json::isArray() const
{
    return std::holds_alternative<Array>(m_value);
}

bool Json::isObject() const
{
    return std::holds_alternative<Object>(m_value);
}

std::optional<bool> Json::boolean() const
{
    return alternative<bool>(m_value);
}

std::optional<double> Json::number() const
{
    return alternative<double>(m_value);
}

std::optional<QString> Json::text() const
{
    return alternative<QString>(m_value);
}

const Json::Array &Json::items() const
{
    static const Array none;
    return isArray() ? std::get<Array>(m_value) : none;
}

const Json::Object &Json::members() const
{
    static const Object none;
    return isObject() ? std::get<Object>(m_value) : none;
}

const Json &Json::operator[](const char *key) const
{
    static const Json missing;
    const QLatin1String wanted(key);
    for (const Member &member : members()) {
        if (member.key == wanted)
            return member.value;
    }
    return missing;
}

QByteArray Json::toText() const
{
    QByteArray out;
    appendJsonIndented(out, *this, 0);
    return out + '\n';
}

} // namespace hitlab
