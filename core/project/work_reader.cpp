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
    // Allow coordinates outside the frame. When a frame is cropped, its mask edits stay aligned with the
    // picture, so some of them may end up outside the new bounds.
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

QList<ReplacedHitbox> replacedIn(const JsonFields &frame)
{
    QList<ReplacedHitbox> replaced;
    for (const JsonFields &item : frame["replaced"].items()) {
        const QString kind = item["kind"].text("");
        replaced.append(ReplacedHitbox{{item["name"].text(),
                                        kind,
                                        kind.isEmpty() ? Shape() : shapeFromJson(item),
                                        {},
                                        propertiesIn(item)}});
    }
    return replaced;
}

} // namespace

WorkReader::WorkReader(const JsonFields &asset, Context &context)
    : m_fields(asset), m_context(context), m_frames(asset, context.blanks, m_work)
{
    QSet<QString> names;
    for (const JsonFields &frame : asset["frames"].items()) {
        // Require a unique name only for an entry without a "picture". After a git merge, two entries may
        // have the same name but different pictures.
        if (!frame.has("picture"))
            uniqueNameFrom(frame, names);
        readFrame(frame);
    }
    m_work.pivot = placeIn(asset, "pivot");
    m_work.properties = propertiesIn(asset);
    if (asset.has("facing"))
        m_work.facing = static_cast<Facing>(choiceFromJson(asset["facing"], facingIds()));
    const JsonFields uses = asset["layerUses"];
    for (const auto &[name, value] : uses.json().members())
        m_work.layerUses[name] = static_cast<LayerUse>(
            choiceFromJson(uses.at(value, Tr::tr("layer '%1'").arg(name)), layerUseIds()));
    m_work.hasOwnOutlines = asset["ownOutlines"].flag();
    for (const JsonFields &name : asset["hiddenAnimations"].items())
        m_work.hiddenAnimations += name.text();
    for (const JsonFields &name : asset["animationOrder"].items())
        m_work.animationOrder += name.text();
    readAnimationPivots();
}

Track WorkReader::trackFor(const QString &name, const QString &kind, const JsonFields &place)
{
    if (!kind.isEmpty() && !m_context.kinds.has(kind))
        place.fail(Tr::tr("its type '%1' is not among the project's types").arg(kind));
    return *m_work.tracks.find(m_work.tracks.idFor(name, kind));
}

void WorkReader::readFrame(const JsonFields &fields)
{
    StandIns::Found found;
    if (fields.has("lost")) {
        found.id = m_frames.addLost(
            fields["name"].text(),
            {memoryFromJson(fields["lost"]), fields["accepted"].flag(), fields["displaced"].flag()}, fields);
    } else {
        found = m_frames.find(memoryFromJson(fields), placeIn(fields, "pivot"), fields);
        m_firstListed = m_firstListed == FrameId{} ? found.id : m_firstListed;
    }
    const FrameWork work =
        FrameWork{.maskEdits = {runsFromJson(fields["maskAdded"]), runsFromJson(fields["maskErased"])},
                  .pivot = placeIn(fields, "ownPivot"),
                  .properties = propertiesIn(fields),
                  .replaced = replacedIn(fields),
                  .isCleared = fields["cleared"].flag()}
            .moved(found.offset);
    if (const FrameWork earlier = m_work.frames.value(found.id); work != FrameWork() && work != earlier)
        m_work.frames.set(earlier == FrameWork() ? found.id : m_frames.addDisplaced(found.id), work);
    if (fields.has("guessedFrom"))
        m_work.guesses[found.id] = {memoryFromJson(fields["guessedFrom"]),
                                    placeIn(fields["guessedFrom"], "offset").value_or(Vec2{}).pixel()
                                        + found.offset};
    if (fields["new"].flag())
        m_work.newFrames.append(found.id);
}

void WorkReader::readAnimationPivots()
{
    QSet<QString> names;
    for (const JsonFields &item : m_fields["animationPivots"].items()) {
        Animation animation{uniqueNameFrom(item, names)};
        if (!item.has("pivot"))
            item["pivot"].fail(Tr::tr("it is missing"));
        m_work.animationPivots[animation.name] = placeIn(item, "pivot").value_or(Vec2{});
        for (const JsonFields &frame : item["frames"].items()) {
            if (const std::optional<int> index = m_frames.indexOf(frame.text()))
                animation.steps.append(AnimationStep{*index});
        }
        m_frames.addAnimation(animation);
    }
}

void WorkReader::readAnimations()
{
    QSet<QString> names;
    for (const JsonFields &item : m_fields["animations"].items()) {
        uniqueNameFrom(item, names);
        OwnAnimation animation = animationFromJson(item);
        for (const JsonFields &fields : item["steps"].items()) {
            const AnimationStep step = stepFromJson(fields);
            animation.steps.append({m_frames.find(fields).id, step.duration, step.placement});
        }
        m_work.animations.append(animation);
    }
}

void WorkReader::readTrack(const JsonFields &item)
{
    Track track = trackFor(item["name"].text(), item["kind"].text(""), item);
    track.properties = overlaid(track.properties, propertiesIn(item));
    for (const JsonFields &animation : item["animations"].items()) {
        if (const PropertyMap own = propertiesIn(animation);
            !animation["name"].text().isEmpty() && !own.isEmpty())
            track.animationProperties[animation["name"].text()] = own;
    }
    m_work.tracks.replace(track);
    for (const JsonFields &fields : item["keys"].items()) {
        const StandIns::Found found = m_frames.find(fields);
        const StepId step = stepIdIn(fields);
        if (!step.animation.isEmpty() && fields["off"].flag())
            m_work.editFrame(found.id,
                             [&](FrameWork &work) { work.steps[step].switchedOff.append(track.id); });
        else
            m_keys[{found.id, step}].append(
                {fields["order"].integer(INT_MAX / 4), keyFromJson(fields, track).moved(found.offset)});
    }
}

void WorkReader::placeKeys(FrameId frame, const StepId &step, QList<PlacedKey> keys)
{
    std::ranges::stable_sort(keys, {},
                             [](const PlacedKey &one) { return std::pair(!one.key.shape(), one.order); });
    QSet<QString> names;
    QList<Key> own;
    for (const PlacedKey &one : std::as_const(keys)) {
        const QString &name = m_work.tracks.find(one.key.track)->name;
        // After a git merge, a frame may have two keyframes with the same track name. Keep the first. If the
        // second differs, move it to a lost frame so that it is not discarded.
        if (!names.contains(name))
            own.append(one.key);
        else if (!own.contains(one.key))
            m_work.frames.set(m_frames.addDisplaced(frame), {{one.key}});
        names.insert(name);
    }
    m_work.editFrame(frame, [&](FrameWork &work) {
        (step.animation.isEmpty() ? work.keys : work.steps[step].keys) = own;
    });
}

void WorkReader::finish(Asset &asset)
{
    for (const auto &[place, keys] : m_keys)
        placeKeys(place.first, place.second, keys);
    // Add each animation that has user edits to the placeholder art. If the real art has renamed an
    // animation, its edits can then be moved to the new name when the art is loaded.
    for (const QString &name : m_work.animationsWithWork())
        m_frames.addAnimation({name});
    const SharedArt standIns = m_frames.finish(asset.name, m_fields);
    asset.work = m_work;
    asset.setArt(standIns);
}

} // namespace hitlab
