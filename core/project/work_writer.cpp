#include "core/project/work_writer.h"

#include "core/base/parallel.h"
#include "core/matching/art_change.h"
#include "core/project/memory_json.h"
#include "core/project/unknown_keys.h"
#include "core/project/work_json.h"

namespace hitlab {
namespace {

/// Converts the runs of pixels to JSON, as [y, x, length] for each run.
Json runsToJson(const RunSet &set)
{
    Json::Array runs;
    for (const auto &[y, row] : set.rows().asKeyValueRange()) {
        for (const Run run : row)
            runs.emplace_back(Json::Array{y, run.begin, run.end - run.begin});
    }
    return runs;
}

Json replacedToJson(const QList<ReplacedHitbox> &replaced)
{
    Json::Array list;
    for (const auto &[hitbox] : replaced) {
        Json::Object members{{"name", hitbox.name}};
        if (!hitbox.kind.isEmpty()) {
            members.push_back({"kind", hitbox.kind});
            std::ranges::move(keyToJson({{}, hitbox.shape, hitbox.properties}), std::back_inserter(members));
        }
        list.emplace_back(std::move(members));
    }
    return list;
}

Asset withoutKeys(Asset asset)
{
    SharedMap(asset.work.frames).forEach([&](FrameId id, FrameWork work) {
        work.keys.clear();
        work.steps.clear();
        asset.work.frames.set(id, work);
    });
    return asset;
}

/// True if the hitbox keyframes in the list are sorted by track id, and the point keyframes are too. The two
/// groups are checked separately.
bool isInTrackOrder(QList<Key> keys)
{
    std::stable_partition(keys.begin(), keys.end(), [](const Key &key) { return key.shape() != nullptr; });
    return std::ranges::is_sorted(keys, {},
                                  [](const Key &key) { return std::pair(!key.shape(), key.track); });
}

} // namespace

WorkWriter::WorkWriter(const Project &project, const Asset &asset)
    : m_asset(asset), m_listed(framesToRecognise(project, withoutKeys(asset)))
{
    const ArtSource &art = *asset.art;
    const std::set<FrameId> needed = framesToRecognise(project, asset);
    m_hasPictures = !needed.empty() && art.isComplete;
    // Compute the frames' fingerprints and thumbnails (sketches) in parallel now. They are cached, so the
    // writing that follows does not compute them one by one.
    forEachInParallel(m_hasPictures && !art.isStandIn() ? asset.frameCount() : 0, {}, [&](int index) {
        art.frames[index].art.fingerprint();
        if (needed.contains(art.frames[index].id))
            art.frames[index].art.sketch();
    });

    m_listed.insert(asset.work.newFrames.begin(), asset.work.newFrames.end());
    if (const QSet<QString> annotated = framesWithUnknownKeys(project, asset.name); !annotated.isEmpty()) {
        for (const Frame &frame : asset.art->frames) {
            if (annotated.contains(frame.name))
                m_listed.insert(frame.id);
        }
    }
    if (asset.work.lostFrames.isEmpty())
        return;
    UniqueNames names;
    for (const Frame &frame : asset.art->frames)
        names.claim(frame.name);
    for (const auto &[id, lost] : asset.work.lostFrames.asKeyValueRange())
        m_lostNames[id] = names.claim(lost.before.name + " (lost)");
}

QList<FrameId> WorkWriter::allFrames() const
{
    QList<FrameId> ids;
    std::ranges::transform(m_asset.art->frames, std::back_inserter(ids), &Frame::id);
    return ids + m_lostNames.keys();
}

bool WorkWriter::appendReference(Json::Object &object, FrameId id) const
{
    const std::optional<int> index = m_asset.art->indexOf(id);
    if (!index && !m_lostNames.contains(id))
        return false;
    const FrameMemory memory = index ? m_asset.art->memoryOf(*index) : FrameMemory{m_lostNames[id]};
    object.push_back({"frame", memory.name});
    if (!memory.fingerprint.hash.isEmpty())
        object.push_back({"picture", pictureToJson(memory)});
    return true;
}

void WorkWriter::appendStandIn(Json::Object &object, int index) const
{
    const ArtSource &art = *m_asset.art;
    const Frame &frame = art.frames[index];
    const QSize size = art.isStandIn() ? art.standsFor[index].size : frame.art.size();
    if (size.isValid() && std::ranges::count(object, QStringLiteral("picture"), &Json::Member::key) == 0)
        object.push_back({"frameSize", Json::Array{size.width(), size.height()}});
    if (frame.givenPivot)
        object.push_back({"framePivot", pointToJson(*frame.givenPivot)});
}

void WorkWriter::appendShownFrame(Json::Object &object, int index) const
{
    // Art with only one frame needs no fingerprint to identify that frame. Leave it out, because it is slow
    // to compute for a large image.
    if (m_asset.frameCount() == 1 && m_asset.art->isComplete)
        object.push_back({"frame", m_asset.art->frames[index].name});
    else
        appendReference(object, m_asset.frameId(index));
    appendStandIn(object, index);
}

void WorkWriter::appendFrameWork(Json::Object &object, FrameId id) const
{
    const FrameWork work = m_asset.work.frames.value(id);
    if (work.pivot)
        object.push_back({"ownPivot", pointToJson(*work.pivot)});

    appendProperties(object, work.properties);
    if (!work.replaced.isEmpty())
        object.push_back({"replaced", replacedToJson(work.replaced)});
    if (work.isCleared)
        object.push_back({"cleared", true});
    if (const RunSet added = work.maskEdits.added(); !added.isEmpty())
        object.push_back({"maskAdded", runsToJson(added)});
    if (const RunSet erased = work.maskEdits.erased(); !erased.isEmpty())
        object.push_back({"maskErased", runsToJson(erased)});
    if (m_asset.work.guesses.contains(id)) {
        const Guess guess = m_asset.work.guesses[id];
        Json::Object before = memoryToJson(guess.before);
        before.push_back({"offset", pointToJson(Vec2::of(guess.offset))});
        object.push_back({"guessedFrom", std::move(before)});
    }
}

Json WorkWriter::frameToJson(int index) const
{
    const Frame &frame = m_asset.art->frames[index];
    Json::Object object = memoryToJson(m_asset.art->memoryOf(index));
    if (frame.givenPivot)
        object.push_back({"pivot", pointToJson(*frame.givenPivot)});
    appendFrameWork(object, frame.id);
    if (m_asset.work.newFrames.contains(frame.id))
        object.push_back({"new", true});
    return object;
}

Json WorkWriter::lostFrameToJson(FrameId id) const
{
    const LostFrame lost = m_asset.work.lostFrames[id];
    Json::Object object{{"name", m_lostNames[id]}, {"lost", memoryToJson(lost.before)}};
    if (lost.isAccepted)
        object.push_back({"accepted", true});
    if (lost.wasDisplaced)
        object.push_back({"displaced", true});
    appendFrameWork(object, id);
    return object;
}

void WorkWriter::appendAnimations(Json::Object &object) const
{
    Json::Array animations;
    for (const OwnAnimation &animation : m_asset.work.animations) {
        Json::Array steps;
        for (const OwnStep &step : animation.steps) {
            if (Json::Object members; appendReference(members, step.frame)) {
                appendStep(members, step.duration, step.placement);
                steps.emplace_back(std::move(members));
            }
        }
        Json::Object members = animationToJson(animation);
        members.push_back({"steps", std::move(steps)});
        animations.emplace_back(std::move(members));
    }
    if (!animations.empty())
        object.push_back({"animations", std::move(animations)});
    if (!m_asset.work.hiddenAnimations.isEmpty())
        object.push_back({"hiddenAnimations", m_asset.work.hiddenAnimations});
    if (!m_asset.work.animationOrder.isEmpty())
        object.push_back({"animationOrder", m_asset.work.animationOrder});

    Json::Array pivots;
    for (const auto &[name, pivot] : m_asset.work.animationPivots.asKeyValueRange()) {
        const Animation animation = m_asset.animation(name);
        QStringList frames;
        for (const int index : animation.name == name ? animation.frames() : QList<int>())
            frames += m_asset.art->frames[index].name;
        pivots.emplace_back(Json::Object{{"name", name}, {"pivot", pointToJson(pivot)}, {"frames", frames}});
    }
    if (!pivots.empty())
        object.push_back({"animationPivots", std::move(pivots)});
}

void WorkWriter::appendTo(Json::Object &object) const
{
    const Work &work = m_asset.work;
    const ArtSource &art = *m_asset.art;
    if (work.pivot)
        object.push_back({"pivot", pointToJson(*work.pivot)});
    if (work.facing)
        object.push_back({"facing", facingIds()[static_cast<int>(*work.facing)]});
    Json::Object uses;
    for (const auto &[layer, use] : work.layerUses.asKeyValueRange())
        uses.push_back({layer, layerUseIds()[static_cast<int>(use)]});
    if (!uses.empty())
        object.push_back({"layerUses", std::move(uses)});
    if (work.hasOwnOutlines)
        object.push_back({"ownOutlines", true});
    appendAnimations(object);
    appendProperties(object, work.properties);

    Json::Array frames;
    Json::Object pictures;
    for (int index = 0; index < m_asset.frameCount(); ++index) {
        if (m_listed.contains(m_asset.frameId(index)))
            frames.push_back(frameToJson(index));
        if (m_hasPictures && !art.memoryOf(index).fingerprint.hash.isEmpty())
            pictures.push_back({art.frames[index].name, pictureToJson(art.memoryOf(index))});
    }
    for (const FrameId id : work.lostFrames.keys())
        frames.push_back(lostFrameToJson(id));
    if (!frames.empty())
        object.push_back({"frames", std::move(frames)});
    if (m_hasPictures)
        object.push_back({"pictures", std::move(pictures)});
}

void WorkWriter::appendKeys(std::map<TrackId, Json::Array> &keysOfTracks, FrameId id) const
{
    const FrameWork work = m_asset.work.frames.value(id);
    QMap<StepId, StepWork> steps = work.steps;
    steps[{}] = {work.keys};
    std::multimap<TrackId, Json::Object> entries;
    for (const auto &[step, own] : steps.asKeyValueRange()) {
        const auto add = [&, &stepId = step](TrackId track, Json::Object details) -> Json::Object & {
            Json::Object &members = entries.emplace(track, Json::Object())->second;
            appendReference(members, id);
            appendStepId(members, stepId);
            std::ranges::move(details, std::back_inserter(members));
            return members;
        };
        const bool needsOrder = !isInTrackOrder(own.keys);
        for (int order = 0; const Key &key : std::as_const(own.keys)) {
            Json::Object &members = add(key.track, keyToJson(key));
            if (needsOrder)
                members.push_back({"order", order++});
        }
        for (const TrackId track : std::as_const(own.switchedOff))
            add(track, {{"off", true}});
    }
    // Store the frame's thumbnail (sketch) with its keyframe on the oldest track. Adding a track later then
    // does not move the thumbnail to another line of the file.
    if (const std::optional<int> index = m_asset.art->indexOf(id);
        index && !entries.empty() && !m_listed.contains(id)) {
        Json::Object &oldest = entries.begin()->second;
        appendStandIn(oldest, *index);
        if (const QByteArray sketch = m_asset.art->memoryOf(*index).sketch(); !sketch.isEmpty())
            oldest.push_back({"sketch", QString::fromLatin1(sketch.toBase64())});
    }
    for (auto &[track, members] : entries)
        keysOfTracks[track].emplace_back(std::move(members));
}

void WorkWriter::appendTracks(Json::Array &tracks) const
{
    std::map<TrackId, Json::Array> keysOfTracks;
    for (const FrameId id : allFrames())
        appendKeys(keysOfTracks, id);
    for (int order = 0; const Track &track : m_asset.work.tracks.all()) {
        Json::Object members{
            {"asset", m_asset.name}, {"name", track.name}, {"order", order++}, {"kind", track.kind}};
        appendProperties(members, track.properties);
        Json::Array animations;
        for (const auto &[name, properties] : track.animationProperties.asKeyValueRange())
            animations.emplace_back(
                Json::Object{{"name", name}, {"properties", propertiesToJson(properties)}});
        if (!animations.empty())
            members.push_back({"animations", std::move(animations)});
        members.push_back({"keys", std::move(keysOfTracks[track.id])});
        tracks.emplace_back(std::move(members));
    }
}

} // namespace hitlab
