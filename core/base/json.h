#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <vector>

namespace hitlab {

/// A JSON value whose objects keep their order and take a new member in constant time.
/// QJsonObject sorts its keys, and nlohmann's ordered_json searches them on each insertion.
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
    /// Empty for a value of another type.
    const Array &items() const;
    const Object &members() const;
    /// The first member of that name, or null. A linear search: walk large objects with members().
    const Json &operator[](const char *key) const;

    /// UTF-8, indented, with each value that is short enough on one line.
    QByteArray toText() const;
    /// Errors give the line and column.
    static Result<Json> parse(const QByteArray &utf8);

private:
    std::variant<std::monostate, bool, double, QString, Array, Object> m_value;
};

struct Json::Member {
    QString key;
    Json value;
};

} // namespace hitlab
