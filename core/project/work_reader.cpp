#include "core/project/work_reader.h"

#include "core/base/limits.h"
#include "core/geometry/pose.h"
#include "core/mask/pixel_rows.h"
#include "core/project/memory_json.h"
#include "core/project/named_items.h"
#include "core/project/work_json.h"

namespace hitlab {
namespace {

RunSet runsFromJson(const JsonFields &list)
{
    // Edits keep their place on the picture when the canvas is cropped, and so may lie outside it.
    constexpr auto reach = static_cast<int>(limits::position);
    RunSet set;
    for (const JsonFields &run : list.items()) {
        const std::vector<JsonFields> numbers = run.items();
        if (numbers.size() != 3) {
            run.fail(Tr::tr("it is not [y, x, length]"));
            break;
        }
        const int x = numbers[1].integerIn(-reach, reach);
        set.add(numbers[0].integerIn(-reach, reach), {x, x + numbers[2].integerIn(1, limits::imageSide)});
    }
    return set;
}

QMap<QString, bool> fileHitboxesIn(const JsonFields &frame)
{
    QMap<QString, bool> untouched;
    for (const bool isUntouched : {true, false}) {
        for (const JsonFields &name : frame[isUntouched ? "asInFile" : "notAsInFile"].items())
            untouched[name.text()] = isUntouched;
    }
    return untouched;
}

std::optional<Vec2> placeIn(const JsonFields &owner, const char *key)
{
    if (!owner.has(key))
        return std::nullopt;
    const Vec2 place = pointFromJson(owner[key]);
    if (const Status near = checkPose({.pivot = place}, {1, 1}); !near)
        owner.fail(near.error().message);
    return place;
}

} // namespace

WorkReader::WorkReader(const JsonFields &asset, Context &context) : m_fields(asset), m_context(context)
{
    m_art.isComplete = asset.has("pictures");
    const JsonFields pictures = asset["pictures"];
    for (const auto &[name, value] : pictures.json().members()) {
        const JsonFields fields = asset.at(value, Tr::tr("picture '%1'").arg(name));
        if (m_ids.contains(name))
            fields.fail(Tr::tr("the name '%1' is used twice").arg(name));
        addStandIn(pictureFromJson(name, fields), fields);
    }
    for (const JsonFields &item : asset["tracks"].items()) {
        Track track = *m_work.tracks.find(trackFor(item["name"].text(), item["kind"].text(""), item));
        track.properties = propertiesIn(item);
        m_work.tracks.replace(track);
    }
    QSet<QString> names;
    for (const JsonFields &frame : asset["frames"].items())
        readFrame(frame, uniqueNameFrom(frame, names));

    m_work.pivot = placeIn(asset, "pivot");
    m_work.properties = propertiesIn(asset);
    readAnimations(asset);
}

int WorkReader::addStandIn(const FrameMemory &memory, const JsonFields &place)
{
    const auto index = static_cast<int>(m_art.frames.size());
    m_indices[memory.name] = index;
    m_art.frames.append({.name = memory.name,
                         .art = Art(blankImage({1, 1}, place)),
                         .id = m_ids[memory.name] = newIds<FrameId>()});
    m_art.standsFor.append(memory);
    return index;
}

QImage WorkReader::blankImage(QSize size, const JsonFields &place)
{
    QImage &blank = m_context.blanks[{size.width(), size.height()}];
    if (!blank.isNull() || place.error())
        return blank;
    m_context.blankPixels += IntRect::of(size).area();
    for (const Status &status : {limits::checkImageSize(size.width(), size.height()),
                                 limits::checkFrameTotals(0, m_context.blankPixels / 4)}) {
        if (!status)
            place.fail(status.error().message);
    }
    if (!place.error())
        blank = clearImage(size);
    return blank;
}

TrackId WorkReader::trackFor(const QString &name, const QString &kind, const JsonFields &place)
{
    if (!kind.isEmpty() && !m_context.kinds.has(kind))
        place.fail(Tr::tr("its kind '%1' is not among the project's kinds").arg(kind));
    return m_work.tracks.idFor(name, kind);
}

FrameId WorkReader::readStandIn(const JsonFields &fields, const QString &name)
{
    const FrameMemory listed = memoryFromJson(fields);
    const int index = m_indices.contains(name) ? m_indices[name] : addStandIn(listed, fields);
    FrameMemory &memory = m_art.standsFor[index];
    memory.savedSketch = listed.savedSketch;

    Frame &frame = m_art.frames[index];
    frame.art = Art(blankImage(listed.size, fields));
    frame.givenPivot = placeIn(fields, "pivot");
    if (m_firstListed == FrameId{})
        m_firstListed = frame.id;
    return frame.id;
}

void WorkReader::readFrame(const JsonFields &fields, const QString &name)
{
    FrameId id{};
    if (fields.has("lost")) {
        if (m_ids.contains(name))
            fields.fail(Tr::tr("the name '%1' is used twice").arg(name));
        id = m_ids[name] = newIds<FrameId>();
        m_work.lostFrames[id] = {memoryFromJson(fields["lost"]), fields["accepted"].flag(),
                                 fields["displaced"].flag()};
    } else {
        id = readStandIn(fields, name);
    }
    m_work.frames.set(id, {readKeys(fields),
                           {runsFromJson(fields["maskAdded"]), runsFromJson(fields["maskErased"])},
                           placeIn(fields, "ownPivot"),
                           fileHitboxesIn(fields),
                           propertiesIn(fields)});
    if (fields.has("guessedFrom"))
        m_work.guesses[id] = {memoryFromJson(fields["guessedFrom"]),
                              placeIn(fields["guessedFrom"], "offset").value_or(Vec2{}).pixel()};
    if (fields["new"].flag())
        m_work.newFrames.append(id);
}

std::optional<QList<Key>> WorkReader::readKeys(const JsonFields &frame)
{
    QList<Key> keys;
    QSet<QString> names;
    for (const JsonFields &item : frame["hitboxes"].items()) {
        const QString kind = item["kind"].text(m_context.kinds.solidKind());
        if (kind.isEmpty())
            item["kind"].fail(Tr::tr("it is empty"));
        keys.append({trackFor(uniqueNameFrom(item, names), kind, item), shapeFromJson(item),
                     propertiesIn(item), keyOriginIn(item)});
    }
    for (const JsonFields &item : frame["points"].items()) {
        if (!item.has("position"))
            item["position"].fail(Tr::tr("it is missing"));
        keys.append({trackFor(uniqueNameFrom(item, names), {}, item),
                     placeIn(item, "position").value_or(Vec2{}), propertiesIn(item), keyOriginIn(item)});
    }
    // From version 2 on, an empty list takes the file's own hitboxes away.
    const bool isCleared = frame.has("hitboxes") && m_context.version >= 2;
    return keys.isEmpty() && !isCleared ? std::nullopt : std::optional(keys);
}

void WorkReader::readAnimations(const JsonFields &asset)
{
    QSet<QString> names;
    for (const JsonFields &item : asset["animations"].items()) {
        uniqueNameFrom(item, names);
        OwnAnimation animation = animationFromJson(item, std::ssize(item["frames"].json().items()));
        for (const JsonFields &frame : item["frames"].items())
            animation.frames.append(frameNamed(frame));
        m_work.animations.append(animation);
    }

    for (const JsonFields &name : asset["hiddenAnimations"].items())
        m_work.hiddenAnimations += name.text();
    for (const JsonFields &name : asset["animationOrder"].items())
        m_work.animationOrder += name.text();

    names.clear();
    for (const JsonFields &item : asset["animationPivots"].items()) {
        Animation animation{uniqueNameFrom(item, names)};
        if (!item.has("pivot"))
            item["pivot"].fail(Tr::tr("it is missing"));
        m_work.animationPivots[animation.name] = placeIn(item, "pivot").value_or(Vec2{});
        for (const JsonFields &frame : item["frames"].items()) {
            if (m_indices.contains(frame.text()))
                animation.frames.append(m_indices[frame.text()]);
        }
        if (!animation.frames.isEmpty())
            m_art.animations.append(animation);
    }
}

FrameId WorkReader::frameNamed(const JsonFields &name)
{
    if (!m_ids.contains(name.text()))
        addStandIn({name.text()}, name);
    return m_ids[name.text()];
}

void WorkReader::finish(Asset &asset)
{
    if (m_art.frames.isEmpty()) {
        addStandIn({asset.name}, m_fields);
        m_art.isComplete = false;
    }
    asset.work = m_work;
    asset.setArt(shareArt(m_art));
}

} // namespace hitlab
