#include "core/formats/aseprite/user_data.h"

#include "core/base/limits.h"
#include "core/model/drawn_hitboxes.h"

#include <QUuid>

#include <bit>
#include <cmath>

namespace hitlab::aseprite {

namespace {

enum class ValueType : quint16 {
    Mixed,
    Bool,
    Int8,
    Uint8,
    Int16,
    Uint16,
    Int32,
    Uint32,
    Int64,
    Uint64,
    Fixed,
    Float,
    Double,
    String,
    Point,
    Size,
    Rect,
    Vector,
    Map,
    Uuid
};

QString readText(ByteReader &reader)
{
    return QString::fromUtf8(reader.take(reader.little<quint16>()));
}

Json finiteNumber(double number)
{
    return std::isfinite(number) ? Json(number) : Json();
}

Json readValue(ByteReader &reader, ValueType type, int depth);

Json readPropertyMap(ByteReader &reader, int depth)
{
    Json::Object members;
    for (auto left = reader.little<quint32>(); left > 0 && !reader.ranOut(); --left) {
        const QString name = readText(reader);
        if (Json value = readValue(reader, ValueType{reader.little<quint16>()}, depth + 1); !reader.ranOut())
            members.push_back({name, std::move(value)});
    }
    return members;
}

Json readVector(ByteReader &reader, int depth)
{
    auto left = reader.little<quint32>();
    const ValueType common{reader.little<quint16>()};
    Json::Array items;
    for (; left > 0 && !reader.ranOut(); --left)
        items.push_back(readValue(
            reader, common == ValueType::Mixed ? ValueType{reader.little<quint16>()} : common, depth + 1));
    return items;
}

Json readValue(ByteReader &reader, ValueType type, int depth)
{
    const auto whole = [&]<typename Number>(Number) {
        return Json(static_cast<double>(reader.little<Number>()));
    };
    switch (depth <= limits::metadataDepth ? type : ValueType::Mixed) {
    case ValueType::Bool:
        return reader.byte() != 0;
    case ValueType::Int8:
        return whole(qint8{});
    case ValueType::Uint8:
        return whole(quint8{});
    case ValueType::Int16:
        return whole(qint16{});
    case ValueType::Uint16:
        return whole(quint16{});
    case ValueType::Int32:
        return whole(qint32{});
    case ValueType::Uint32:
        return whole(quint32{});
    case ValueType::Int64:
        return whole(qint64{});
    case ValueType::Uint64:
        return whole(quint64{});
    case ValueType::Fixed:
        return reader.little<qint32>() / 65'536.0;
    case ValueType::Float:
        return finiteNumber(std::bit_cast<float>(reader.little<quint32>()));
    case ValueType::Double:
        return finiteNumber(std::bit_cast<double>(reader.little<quint64>()));
    case ValueType::String:
        return readText(reader);
    case ValueType::Point:
    case ValueType::Size:
        return Json::Array{whole(qint32{}), whole(qint32{})};
    case ValueType::Rect:
        return Json::Object{{"origin", readValue(reader, ValueType::Point, depth)},
                            {"size", readValue(reader, ValueType::Size, depth)}};
    case ValueType::Vector:
        return readVector(reader, depth);
    case ValueType::Map:
        return readPropertyMap(reader, depth);
    case ValueType::Uuid:
        return QUuid::fromRfc4122(reader.take(16)).toString(QUuid::WithoutBraces);
    case ValueType::Mixed:
        break;
    }
    // A value of unknown type has an unknown length, so nothing after it can be read.
    reader.skip(-1);
    return {};
}

} // namespace

PropertyMap readUserData(ByteReader reader)
{
    enum Flag { HasText = 1, HasColor = 2, HasProperties = 4 };
    const auto flags = reader.little<quint32>();
    PropertyMap properties = (flags & HasText) != 0 ? propertiesOfUserData(readText(reader)) : PropertyMap();
    reader.skip((flags & HasColor) != 0 ? 4 : 0);
    if ((flags & HasProperties) == 0)
        return properties;
    reader.skip(4);
    for (auto maps = reader.little<quint32>(); maps > 0 && !reader.ranOut(); --maps) {
        const bool isUsers = reader.little<quint32>() == 0;
        if (const Json map = readPropertyMap(reader, 0); isUsers)
            properties.insert(propertiesOfObject(map));
    }
    return properties;
}

} // namespace hitlab::aseprite
