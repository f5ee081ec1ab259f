#include "core/project/memory_json.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace hitlab {

Json pictureToJson(const FrameMemory &memory)
{
    const IntRect &box = memory.fingerprint.box;
    Json::Array items{QString::fromLatin1(memory.fingerprint.hash),
                      memory.size.width(),
                      memory.size.height(),
                      box.x,
                      box.y,
                      box.width,
                      box.height};
    if (!memory.tags.isEmpty())
        items.emplace_back(memory.tags);
    return items;
}

FrameMemory pictureFromJson(const QString &name, const JsonFields &fields)
{
    const std::vector<JsonFields> items = fields.items();
    if (items.size() != 7 && items.size() != 8) {
        fields.fail(Tr::tr("it is not [hash, width, height, x, y, w, h]"));
        return {name};
    }
    const auto length = [&](size_t index) { return items[index].integerIn(0, limits::imageSide); };
    return {name,
            {length(1), length(2)},
            {items[0].text().toLatin1(), {length(3), length(4), length(5), length(6)}},
            items.size() == 8 ? items[7].text() : QString()};
}

Json::Object memoryToJson(const FrameMemory &memory)
{
    const QSize size = memory.size.expandedTo({1, 1});
    Json::Object object{{"name", memory.name}, {"size", Json::Array{size.width(), size.height()}}};
    if (!memory.fingerprint.hash.isEmpty())
        object.push_back({"picture", pictureToJson(memory)});
    if (!memory.sketch().isEmpty())
        object.push_back({"sketch", QString::fromLatin1(memory.sketch().toBase64())});
    return object;
}

FrameMemory memoryFromJson(const JsonFields &fields)
{
    const QString name = fields["name"].text();
    FrameMemory memory = fields.has("picture") ? pictureFromJson(name, fields["picture"]) : FrameMemory{name};
    memory.size = sizeFromJson(fields["size"]);
    memory.savedSketch = QByteArray::fromBase64(fields["sketch"].text("").toLatin1());
    return memory;
}

QSize sizeFromJson(const JsonFields &field)
{
    const Vec2 size = pointFromJson(field);
    const auto side = [](double length) { return static_cast<int>(std::clamp(length, 0.0, 1e9)); };
    return {side(size.x), side(size.y)};
}

} // namespace hitlab
