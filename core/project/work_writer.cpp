#include "core/project/work_writer.h"

#include "core/base/parallel.h"
#include "core/matching/art_change.h"
#include "core/project/memory_json.h"
#include "core/project/unknown_keys.h"
#include "core/project/work_json.h"

namespace hitlab {
namespace {

/// [y, x, length] for each run.
Json runsToJson(const RunSet &set)
{
    Json::Array runs;
    for (const auto &[y, row] : set.rows().asKeyValueRange()) {
        for (const Run run : row)
            runs.emplace_back(Json::Array{y, run.begin, run.end - run.begin});
    }
    return runs;
}

} // namespace

WorkWriter::WorkWriter(const Scene &scene, const Asset &asset)
    : m_asset(asset), m_toRecognise(framesToRecognise(scene.project, asset)),
      m_newFrames(asset.work.newFrames.begin(), asset.work.newFrames.end()), m_listed(m_toRecognise)
{
    m_listed.insert(m_newFrames.begin(), m_newFrames.end());
    for (const Sprite &sprite : scene.project.sprites) {
        if (sprite.asset == asset.id)
            m_listed.insert(asset.frameId(scene.frameIndexOf(sprite)));
    }
    if (const QSet<QString> annotated = framesWithUnknownKeys(scene.project, asset.name);
        !annotated.isEmpty()) {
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

std::optional<QString> WorkWriter::nameOf(FrameId id) const
{
    if (const std::optional<int> index = m_asset.art->indexOf(id))
        return m_asset.art->frames[*index].name;
    return m_lostNames.contains(id) ? std::optional(m_lostNames[id]) : std::nullopt;
}

void WorkWriter::appendFrameWork(Json::Object &object, FrameId id) const
{
    const FrameWork work = m_asset.work.frames.value(id);
    if (work.pivot)
        object.push_back({"ownPivot", pointToJson(*work.pivot)});

    appendProperties(object, work.properties);
    Json::Array hitboxes;
    Json::Array points;
    for (const Key &key : work.keys.value_or(QList<Key>())) {
        (key.shape() ? hitboxes : points).emplace_back(keyToJson(*m_asset.work.tracks.find(key.track), key));
    }
    if (work.keys)
        object.push_back({"hitboxes", std::move(hitboxes)});
    if (!points.empty())
        object.push_back({"points", std::move(points)});

    for (const bool isUntouched : {true, false}) {
        if (const QStringList names = work.fileHitboxes.keys(isUntouched); !names.isEmpty())
            object.push_back({isUntouched ? "asInFile" : "notAsInFile", names});
    }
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
    const bool isNeeded = m_toRecognise.contains(frame.id);
    // A still image without work needs no fingerprint, which takes long for a large one. Without it, a
    // corrected frame would be taken for one of format version 2.
    FrameMemory memory = isNeeded || m_asset.frameCount() > 1 || m_asset.art->corrections.contains(index)
                             ? m_asset.art->memoryOf(index)
                             : FrameMemory{frame.name, frame.art.size()};
    memory.savedSketch = isNeeded ? memory.sketch() : QByteArray();
    memory.art.reset();
    if (hasPictures())
        memory.fingerprint = {};

    Json::Object object = memoryToJson(memory);
    if (frame.givenPivot)
        object.push_back({"pivot", pointToJson(*frame.givenPivot)});
    appendFrameWork(object, frame.id);
    if (m_newFrames.contains(frame.id))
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
        OwnAnimation known = animation;
        QStringList frames;
        for (const FrameId id : animation.frames) {
            if (const std::optional<QString> name = nameOf(id))
                frames += *name;
            else
                known.removeFrame(id);
        }
        Json::Object members = animationToJson(known);
        members.insert(members.begin() + 1, {"frames", frames});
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
        for (const int index : animation.name == name ? animation.frames : QList<int>())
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
    // A frame keeps its fingerprint and its sketch, so this does the slow part on every core.
    forEachInParallel(hasPictures() && !art.isStandIn() ? m_asset.frameCount() : 0, {}, [&](int index) {
        art.frames[index].art.fingerprint();
        if (m_toRecognise.contains(art.frames[index].id))
            art.frames[index].art.sketch();
    });

    if (work.pivot)
        object.push_back({"pivot", pointToJson(*work.pivot)});
    appendAnimations(object);
    appendProperties(object, work.properties);
    Json::Array tracks;
    for (const Track &track : work.tracks.all()) {
        Json::Object members{{"name", track.name}, {"kind", track.kind}};
        appendProperties(members, track.properties);
        tracks.emplace_back(std::move(members));
    }
    if (!tracks.empty())
        object.push_back({"tracks", std::move(tracks)});

    Json::Array frames;
    Json::Object pictures;
    for (int index = 0; index < m_asset.frameCount(); ++index) {
        if (m_listed.contains(m_asset.frameId(index)))
            frames.push_back(frameToJson(index));
        if (hasPictures() && art.memoryOf(index).size.isValid())
            pictures.push_back({art.frames[index].name, pictureToJson(art.memoryOf(index))});
    }
    for (const FrameId id : work.lostFrames.keys())
        frames.push_back(lostFrameToJson(id));
    object.push_back({"frames", std::move(frames)});
    if (hasPictures())
        object.push_back({"pictures", std::move(pictures)});
}

} // namespace hitlab
