#include "core/import/character_layout.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/character_cells.h"
#include "core/import/character_names.h"
#include "core/import/picture_names.h"
#include "core/import/slicing.h"
#include "core/mask/pixel_rows.h"

namespace hitlab {
namespace {

/// How an animation is stored. If an animation exists in two forms, the form that is listed first here is
/// kept.
enum class AnimationStorage { Frames, Strip, AnimatedFile };

struct DraftAnimation {
    AnimationSource source;
    AnimationStorage storage = AnimationStorage::Frames;
    QList<CharacterFrame> frames;
    /// A hash of each frame's visible pixels, 0 for a blank frame.
    QList<quint64> pictures;

    void add(const CharacterFrame &frame, const QImage &image)
    {
        const PixelView pixels(image);
        quint64 hash = 0;
        for (int y = 0; y < frame.area.height; ++y) {
            for (int x = 0; x < frame.area.width; ++x) {
                if (const QRgb pixel = pixels.at(frame.area.x + x, frame.area.y + y); qAlpha(pixel) != 0)
                    hash =
                        (hash ^ (quint64{pixel} << 32 | quint64(y << 16 | x))) * 0x100000001B3 + (hash >> 32);
            }
        }
        frames.append(frame);
        pictures.append(hash);
    }

    /// Removes the blank cells at the end of a strip, and at the end of each row that has several cells.
    void removePadding()
    {
        const bool isUpright = frames.last().area.x == 0;
        QList<CharacterFrame> keptFrames;
        QList<quint64> keptPictures;
        for (qsizetype i = frames.size() - 1; i >= 0; --i) {
            const bool precedesFigure =
                !keptFrames.isEmpty() && (isUpright || keptFrames.first().area.y == frames[i].area.y);
            if (pictures[i] != 0 || precedesFigure || (i == 0 && keptFrames.isEmpty())) {
                keptFrames.prepend(frames[i]);
                keptPictures.prepend(pictures[i]);
            }
        }
        frames = keptFrames;
        pictures = keptPictures;
    }
};

QString nameOfFrameIn(const CharacterFile &file, qsizetype place)
{
    return file.path + u'/' + QString::number(place);
}

/// Makes a draft animation from one file, which may be an animated file, a strip or a single picture.
Result<DraftAnimation> draftOfFile(const CharacterFile &file, int index, QSize cell)
{
    DraftAnimation draft{{file.path}};
    const QImage &first = file.frames.first();
    if (file.frames.size() > 1) {
        draft.storage = AnimationStorage::AnimatedFile;
        for (int i = 0; i < file.frames.size(); ++i)
            draft.add({nameOfFrameIn(file, i), index, i, IntRect::of(file.frames[i].size())}, file.frames[i]);
    } else if (cell == first.size()) {
        draft.add({file.path, index, 0, IntRect::of(cell)}, first);
    } else {
        draft.storage = AnimationStorage::Strip;
        const Result<std::vector<IntRect>> areas = gridRects(first.size(), {cell});
        if (!areas)
            return areas.error().about(file.path);
        for (const IntRect &area : *areas)
            draft.add({nameOfFrameIn(file, draft.frames.size()), index, 0, area}, first);
        draft.removePadding();
    }
    return draft;
}

Result<QList<DraftAnimation>> draftAnimations(const QList<CharacterFile> &files,
                                              const QList<QList<int>> &groups, const QList<QSize> &cells)
{
    const auto isOneFrame = [&](int file) {
        return files[file].frames.size() == 1 && files[file].frames.first().size() == cells[file];
    };
    const bool hasNumberedFrames = std::ranges::any_of(groups, [&](const QList<int> &group) {
        return group.size() > 1 && std::ranges::all_of(group, isOneFrame);
    });
    QList<DraftAnimation> drafts;
    qint64 frames = 0;
    for (const QList<int> &group : groups) {
        const bool areFrames = std::ranges::all_of(group, isOneFrame);
        for (const int file : group) {
            Result<DraftAnimation> draft = draftOfFile(files[file], file, cells[file]);
            if (!draft)
                return draft.error();
            frames += draft->frames.size();
            if (const Status totals = limits::checkFrameTotals(frames, 0); !totals)
                return totals.error();
            draft->source.isFrame = areFrames && hasNumberedFrames;
            if (areFrames && file != group.first()) {
                drafts.last().frames += draft->frames;
                drafts.last().pictures += draft->pictures;
            } else {
                drafts.append(*draft);
            }
        }
    }
    return drafts;
}

/// Finds duplicate animations: the same animation stored in a second form (such as a GIF beside a strip), or
/// a sheet that combines animations which also have their own files.
class RepeatedAnimations
{
public:
    explicit RepeatedAnimations(const QList<DraftAnimation> &drafts)
    {
        for (const DraftAnimation &draft : drafts) {
            const AnimationStorage known = m_bestStorage.value(draft.pictures, draft.storage);
            m_bestStorage.insert(draft.pictures, std::min(known, draft.storage));
            if (draft.pictures.size() > 1)
                m_byFirstPicture[draft.pictures.first()].insert(draft.pictures);
        }
    }

    bool contains(const DraftAnimation &draft) const
    {
        return m_bestStorage.value(draft.pictures) < draft.storage || isCombinedSheet(draft);
    }

private:
    /// True if the file is a sprite sheet that only gathers animations which also exist separately. It must
    /// contain at least two of them in full, and they must make up at least half of its pictures. A sheet
    /// with a single row must contain three, because two attacks in a row may be a combo. Always false for a
    /// file that is named after an action, such as "attack".
    bool isCombinedSheet(const DraftAnimation &draft) const
    {
        if (draft.storage == AnimationStorage::Frames || namesAMove(bareStem(draft.source.path)))
            return false;
        QSet<quint64> own(draft.pictures.begin(), draft.pictures.end());
        own.remove(0);
        const auto isOwn = [&](quint64 picture) { return picture == 0 || own.contains(picture); };
        QSet<quint64> covered;
        int held = 0;
        for (const quint64 picture : std::as_const(own)) {
            for (const QList<quint64> &other : m_byFirstPicture.value(picture)) {
                const QSet<quint64> theirs(other.begin(), other.end());
                if (theirs.size() < own.size() && std::ranges::all_of(other, isOwn)) {
                    covered += theirs;
                    ++held;
                }
            }
        }
        return held >= (draft.frames.last().area.y > 0 ? 2 : 3) && covered.size() * 2 >= own.size();
    }

    QHash<QList<quint64>, AnimationStorage> m_bestStorage;
    QHash<quint64, QSet<QList<quint64>>> m_byFirstPicture;
};

/// Removes the repeated animations, and returns the paths of their files.
QStringList takeRepeatedAnimations(QList<DraftAnimation> &drafts)
{
    const RepeatedAnimations repeated(drafts);
    QStringList paths;
    QList<DraftAnimation> kept;
    for (const DraftAnimation &draft : std::as_const(drafts)) {
        if (repeated.contains(draft))
            paths.append(draft.source.path);
        else
            kept.append(draft);
    }
    drafts = kept;
    return paths;
}

Status checkCharacterFiles(const QList<CharacterFile> &files)
{
    if (files.isEmpty())
        return Error{Tr::tr("the folder has no pictures")};
    qint64 frames = 0;
    qint64 pixels = 0;
    for (const CharacterFile &file : files) {
        for (const QImage &image : file.frames.isEmpty() ? QList<QImage>(1) : file.frames) {
            if (const Status size = limits::checkImageSize(image.width(), image.height()); !size)
                return size.error().about(file.path);
            ++frames;
            pixels += IntRect::of(image.size()).area();
        }
    }
    return limits::checkFrameTotals(frames, pixels);
}

bool hasOpaqueBackground(const CharacterFile &file)
{
    return std::ranges::none_of(pixelsOf(file.frames.first()), [](QRgb pixel) { return qAlpha(pixel) == 0; });
}

/// Removes the groups of files that are previews rather than animations, and returns their paths. A group is
/// a preview if its names say so, unless that would remove every group. A group with an opaque background is
/// a preview too, as long as no more than half of the groups are opaque.
QStringList takePreviews(QList<QList<int>> &groups, const QList<CharacterFile> &files)
{
    QStringList paths;
    const auto takeIfFew = [&](qsizetype most, const auto &isPreview) {
        QList<QList<int>> kept;
        QList<int> taken;
        for (const QList<int> &group : std::as_const(groups)) {
            if (std::ranges::all_of(group, [&](int file) { return isPreview(files[file]); }))
                taken += group;
            else
                kept.append(group);
        }
        if (groups.size() - kept.size() > most)
            return;
        groups = kept;
        for (const int file : std::as_const(taken))
            paths.append(files[file].path);
    };
    takeIfFew(groups.size() - 1, [](const CharacterFile &file) { return isNamedAsPreview(file.path); });
    // Keep an opaque still image if it is named after a move, because a square character such as a slime may
    // fill its picture.
    takeIfFew(groups.size() / 2, [](const CharacterFile &file) {
        return hasOpaqueBackground(file) && (file.frames.size() > 1 || !namesAMove(file.path));
    });
    return paths;
}

std::optional<QSize> commonestStripCell(const QList<DraftAnimation> &drafts)
{
    QHash<std::pair<int, int>, int> counts;
    std::optional<QSize> commonest;
    int most = 0;
    for (const DraftAnimation &draft : drafts) {
        const IntRect &area = draft.frames.first().area;
        if (draft.storage == AnimationStorage::Strip && ++counts[{area.width, area.height}] > most) {
            ++most;
            commonest = area.size();
        }
    }
    return commonest;
}

/// Lists the strips whose cell size differs from `cell`.
QStringList stripsWithOtherCell(const QList<DraftAnimation> &drafts, QSize cell)
{
    QStringList paths;
    for (const DraftAnimation &draft : drafts) {
        if (draft.storage == AnimationStorage::Strip && draft.frames.first().area.size() != cell)
            paths.append(draft.source.path);
    }
    return paths;
}

} // namespace

Result<CharacterLayout> layOutCharacter(const QList<CharacterFile> &files, std::optional<QSize> cell)
{
    if (const Status checked = checkCharacterFiles(files); !checked)
        return checked.error();
    if (const Status size = cell ? limits::checkImageSize(cell->width(), cell->height()) : Success{}; !size)
        return size.error();

    QStringList paths;
    for (const CharacterFile &file : files)
        paths.append(file.path);
    QList<QList<int>> groups = numberedFileGroups(paths);
    const QStringList previews = takePreviews(groups, files);
    Result<QList<DraftAnimation>> drafts =
        draftAnimations(files, groups, characterCells(files, groups, cell));
    if (!drafts)
        return drafts.error();
    const QStringList repeats = takeRepeatedAnimations(*drafts);

    CharacterLayout layout{.cell = commonestStripCell(*drafts)};
    QList<AnimationSource> sources;
    for (const DraftAnimation &draft : std::as_const(*drafts))
        sources.append(draft.source);
    const QStringList names = animationNames(sources);
    for (qsizetype i = 0; i < names.size(); ++i)
        layout.animations.append({names[i], drafts->at(i).frames});

    const auto warn = [&](const QString &message, const QStringList &about) {
        if (!about.isEmpty())
            layout.warnings.append(message.arg(listText(about, 5)));
    };
    warn(Tr::tr("files that look like previews or portraits are left out: %1"), previews);
    warn(Tr::tr("files that repeat other animations are left out: %1"), repeats);
    if (cell) {
        warn(Tr::tr("cells of %1 px do not divide these strips, so their cell size is guessed: %2")
                 .arg(sizeText(cell->width(), cell->height())),
             stripsWithOtherCell(*drafts, *cell));
    }
    return layout;
}

} // namespace hitlab
