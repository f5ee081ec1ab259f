#include "core/formats/physics_editor/variant_stream.h"

#include "core/base/limits.h"

#include <QStringDecoder>

#include <bit>
#include <cmath>
#include <functional>

namespace hitlab {

namespace {

/// The type ids of QVariant in Qt 4.
enum class StreamType : quint32 {
    Invalid = 0,
    Bool = 1,
    Int = 2,
    UInt = 3,
    LongLong = 4,
    ULongLong = 5,
    Double = 6,
    Map = 8,
    List = 9,
    String = 10,
    StringList = 11,
    ByteArray = 12,
    Url = 17,
    Rect = 19,
    RectF = 20,
    Size = 21,
    SizeF = 22,
    Point = 25,
    PointF = 26,
    Color = 67,
    Float = 135
};

QByteArrayView readStreamBytes(ByteReader &reader)
{
    const auto length = reader.big<quint32>();
    return length == 0xFFFFFFFF ? QByteArrayView() : reader.take(length);
}

Json readStreamVariant(ByteReader &reader, int depth)
{
    if (depth > limits::metadataDepth)
        reader.skip(-1);
    const StreamType type{reader.big<quint32>()};
    reader.skip(1); // The variant's "is null" flag.
    const auto whole = [&] { return Json(reader.big<qint32>()); };
    const auto real = [&] {
        const double number = readStreamDouble(reader);
        return std::isfinite(number) ? Json(number) : Json();
    };
    const auto several = [&](qint64 count, const std::function<Json()> &read) {
        Json::Array items;
        for (; count > 0 && !reader.ranOut(); --count)
            items.push_back(read());
        return Json(std::move(items));
    };
    switch (type) {
    case StreamType::Bool:
        return reader.byte() != 0;
    case StreamType::Int:
        return whole();
    case StreamType::UInt:
        return qint64{reader.big<quint32>()};
    case StreamType::LongLong:
    case StreamType::ULongLong:
        return reader.big<qint64>();
    case StreamType::Double:
    case StreamType::Float:
        return real();
    case StreamType::Map:
        return readStreamMap(reader, depth + 1);
    case StreamType::List:
        return several(reader.big<quint32>(), [&] { return readStreamVariant(reader, depth + 1); });
    case StreamType::String:
        return readStreamString(reader);
    case StreamType::StringList:
        return several(reader.big<quint32>(), [&] { return Json(readStreamString(reader)); });
    case StreamType::Size:
    case StreamType::Point:
        return several(2, whole);
    case StreamType::SizeF:
    case StreamType::PointF:
        return several(2, real);
    case StreamType::Rect:
        return several(4, whole);
    case StreamType::RectF:
        return several(4, real);
    case StreamType::Invalid:
    case StreamType::ByteArray:
    case StreamType::Url:
        readStreamBytes(reader);
        return {};
    case StreamType::Color:
        reader.skip(11);
        return {};
    }
    reader.skip(-1);
    return {};
}

} // namespace

QString readStreamString(ByteReader &reader)
{
    return QStringDecoder(QStringDecoder::Utf16BE).decode(readStreamBytes(reader));
}

double readStreamDouble(ByteReader &reader)
{
    return std::bit_cast<double>(reader.big<quint64>());
}

Json readStreamMap(ByteReader &reader, int depth)
{
    Json::Object members;
    for (auto left = reader.big<quint32>(); left > 0 && !reader.ranOut(); --left) {
        const QString key = readStreamString(reader);
        members.push_back({key, readStreamVariant(reader, depth)});
    }
    return members;
}

} // namespace hitlab
