#include "core/project/stand_ins.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/compositing.h"
#include "core/mask/pixel_rows.h"
#include "core/project/memory_json.h"
#include "core/project/work_json.h"

namespace hitlab {

namespace {

FrameMemory memoryOfReference(const JsonFields &reference)
{
    const QString name = reference["frame"].text();
    FrameMemory memory =
        reference.has("picture") ? pictureFromJson(name, reference["picture"]) : FrameMemory{name};
    if (reference.has("frameSize"))
        memory.size = sizeFromJson(reference["frameSize"]);
    memory.savedSketch = QByteArray::fromBase64(reference["sketch"].text("").toLatin1());
    return memory;
}

} // namespace

QImage BlankImages::of(QSize size, const JsonFields &place)
{
    QImage &blank = m_images[{size.width(), size.height()}];
    if (!blank.isNull() || place.error())
        return blank;
    m_pixels += IntRect::of(size).area();
    for (const Status &status :
         {limits::checkImageSize(size.width(), size.height()), limits::checkFrameTotals(0, m_pixels / 4)}) {
        if (!status)
            place.fail(status.error().message);
    }
    if (!place.error())
        blank = clearImage(size);
    return blank;
}

StandIns::StandIns(const JsonFields &asset, BlankImages &blanks, Work &work) : m_blanks(blanks), m_work(work)
{
    m_art.isComplete = asset.has("pictures");
    const JsonFields pictures = asset["pictures"];
    for (const auto &[name, value] : pictures.json().members()) {
        const JsonFields fields = asset.at(value, Tr::tr("picture '%1'").arg(name));
        if (m_ids.contains(name))
            fields.fail(Tr::tr("the name '%1' is used twice").arg(name));
        add(pictureFromJson(name, fields), fields);
    }
}

int StandIns::add(const FrameMemory &memory, const JsonFields &place)
{
    const auto index = static_cast<int>(m_art.frames.size());
    m_indices[memory.name] = index;
    m_art.frames.append({.name = memory.name,
                         .art = Art(m_blanks.of({1, 1}, place)),
                         .id = m_ids[memory.name] = newIds<FrameId>()});
    m_art.standsFor.append(memory);
    return index;
}

std::optional<int> StandIns::indexOf(const QString &name) const
{
    return m_indices.contains(name) ? std::optional(m_indices[name]) : std::nullopt;
}

StandIns::Found StandIns::find(const FrameMemory &meant, std::optional<Vec2> filePivot,
                               const JsonFields &place)
{
    const bool hasPicture = !meant.fingerprint.hash.isEmpty();
    if (!m_ids.contains(meant.name) && !(hasPicture && m_art.isComplete))
        add(meant, place);
    const int index = m_indices.value(meant.name, -1);
    if (index < 0)
        return hasPicture ? findStale(meant) : Found{m_ids[meant.name]};

    FrameMemory &known = m_art.standsFor[index];
    if (known.fingerprint.hash.isEmpty() && meant.size.isValid())
        known = meant;
    if (hasPicture
        && (known.fingerprint != meant.fingerprint || known.size != meant.size || known.tags != meant.tags))
        return findStale(meant);
    if (!meant.savedSketch.isEmpty())
        known.savedSketch = meant.savedSketch;
    Frame &frame = m_art.frames[index];
    if (meant.size.isValid() && frame.art.size() != meant.size)
        frame.art = Art(m_blanks.of(meant.size, place));
    if (filePivot)
        frame.givenPivot = filePivot;
    return {frame.id};
}

StandIns::Found StandIns::findStale(const FrameMemory &meant)
{
    const auto [entry, isNew] = m_stale.try_emplace({meant.name, meant.fingerprint.hash});
    Found &found = entry->second;
    if (!isNew)
        return found;

    QList<int> twins;
    for (int index = 0; index < m_art.standsFor.size(); ++index) {
        if (m_art.standsFor[index].fingerprint.hash == meant.fingerprint.hash)
            twins.append(index);
    }
    const auto differs = [&](int index) {
        const FrameMemory &twin = m_art.standsFor[index];
        return std::pair(twin.tags != meant.tags, twin.fingerprint.box != meant.fingerprint.box);
    };
    std::ranges::stable_sort(twins, {}, differs);
    // If no frame has the same picture, fall back on the frame's name. Do not trust a name that contains a
    // number, because renumbering may have given that name to another picture.
    const bool isNameEnough = m_art.frames.size() == 1 || std::ranges::none_of(meant.name, [](QChar letter) {
                                  return letter.isDigit();
                              });
    const int index = !twins.isEmpty() ? twins.first() : isNameEnough ? m_indices.value(meant.name, -1) : -1;
    if (index < 0) {
        found.id = newIds<FrameId>();
        m_work.lostFrames[found.id] = {meant};
        return found;
    }
    FrameMemory &memory = m_art.standsFor[index];
    found = {m_art.frames[index].id,
             twins.isEmpty() ? QPoint() : memory.fingerprint.box.topLeft() - meant.fingerprint.box.topLeft()};
    if (twins.isEmpty() || (twins.size() > 1 && differs(twins[0]) == differs(twins[1])))
        m_work.guesses[found.id] = {meant, found.offset};
    if (!twins.isEmpty() && memory.savedSketch.isEmpty())
        memory.savedSketch = meant.savedSketch;
    return found;
}

StandIns::Found StandIns::find(const JsonFields &reference)
{
    return find(memoryOfReference(reference), placeIn(reference, "framePivot"), reference);
}

FrameId StandIns::findShown(const JsonFields &reference)
{
    const QMap<FrameId, Guess> guesses = m_work.guesses;
    const QMap<FrameId, LostFrame> lost = m_work.lostFrames;
    const auto stale = m_stale;
    const FrameId id = find(reference).id;
    m_work.guesses = guesses;
    m_work.lostFrames = lost;
    m_stale = stale;
    return id;
}

FrameId StandIns::addLost(const QString &name, const LostFrame &lost, const JsonFields &place)
{
    if (m_ids.contains(name))
        place.fail(Tr::tr("the name '%1' is used twice").arg(name));
    const FrameId id = m_ids[name] = newIds<FrameId>();
    m_work.lostFrames[id] = lost;
    return id;
}

FrameId StandIns::addDisplaced(FrameId taken)
{
    const auto frame = std::ranges::find(std::as_const(m_art.frames), taken, &Frame::id);
    const FrameMemory memory = frame == m_art.frames.cend() ? m_work.lostFrames[taken].before
                                                            : m_art.standsFor[frame - m_art.frames.cbegin()];
    const auto id = newIds<FrameId>();
    m_work.lostFrames[id] = {.before = memory, .wasDisplaced = true};
    return id;
}

void StandIns::addAnimation(Animation animation)
{
    if (std::ranges::count(m_art.animations, animation.name, &Animation::name) > 0)
        return;
    const bool isListed = !animation.steps.isEmpty();
    for (int index = 0; !isListed && index < m_art.standsFor.size(); ++index) {
        if (m_art.standsFor[index].tags.split(u'\n').contains(animation.name))
            animation.steps.append(AnimationStep{index});
    }
    if (!animation.steps.isEmpty())
        m_art.animations.append(animation);
}

SharedArt StandIns::finish(const QString &assetName, const JsonFields &place)
{
    if (m_art.frames.isEmpty()) {
        add({assetName}, place);
        m_art.isComplete = false;
    }
    return shareArt(m_art);
}

} // namespace hitlab
