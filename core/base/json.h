#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <vector>

namespace hitlab {

/// A JSON value. Its objects keep their members in insertion order, and add a member in constant time. The
/// existing types do not: QJsonObject sorts its keys, and nlohmann's ordered_json searches all keys on each
/// insertion.
class Json
{
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    Json();
    Json(bool value);
    Json(int value);
    Json(qint64 value);
    Json(double value);
    Json(QString value);
    Json(const QStringList &values);
    Json(Array items);
    Json(Object members);
    Json(const char *) = delete; // A string literal would silently convert to bool.

    Json(const Json &other);
    Json(Json &&other) noexcept;
    Json &operator=(const Json &other);
    Json &operator=(Json &&other) noexcept;
    ~Json();

    bool isNull() const;
    bool isArray() const;
    bool isObject() const;
    std::optional<bool> boolean() const;
    std::optional<double> number() const;
    std::optional<QString> text() const;
    /// The items of an array. Empty if this value is not an array.
    const Array &items() const;
    const Object &members() const;
    /// Returns the first member with this key, or a null value. The search is linear, so iterate over
    /// members() for a large object.
    const Json &operator[](const char *key) const;

    /// Returns the JSON as indented UTF-8 text. A value that is short enough is written on one line.
    QByteArray toText() const;
    /// Parses JSON text. Errors give the line and column.
    static Result<Json> parse(const QByteArray &utf8);

private:
    std::variant<std::monostate, bool, double, QString, Array, Object> m_value;
};

struct Json::Member {
    QString key;
    Json value;
};

} // namespace hitlab
