#include "core/import/character_names.h"

#include "core/base/natural_order.h"
#include "core/base/text.h"
#include "core/import/picture_names.h"

#include <QRegularExpression>

#include <numeric>

namespace hitlab {
namespace {

QString folderOfPicture(const QString &path)
{
    return path.section(u'/', 0, -2);
}

/// Matches a version suffix, such as the "-1.3" of "run-00-1.3.png", which is not a frame number.
const QRegularExpression &versionEnding()
{
    static const QRegularExpression version(R"((?<=\d)[ _-]v?\d+\.\d+(?=\.\w+$))");
    return version;
}

/// Returns the file's base name without the layer name that Photoshop adds after the frame number, as in
/// "_0003_Layer 1 copy". That layer name can differ between frames of one animation.
QString stemOfFrame(const QString &path)
{
    static const QRegularExpression layerName(R"((?<=_\d{4})_[^/]*(?=\.\w+$))");
    return bareStem(QString(path).remove(layerName).remove(versionEnding()));
}

/// The indices grouped by key, in the order in which the keys first appear. Empty keys are never grouped
/// together.
QList<QList<int>> groupedByKey(const QList<int> &indices, const QStringList &keys)
{
    QList<QList<int>> groups;
    QHash<QString, qsizetype> places;
    for (const int index : indices) {
        const qsizetype place = places.value(keys[index], groups.size());
        if (place == groups.size())
            groups.emplaceBack();
        if (!keys[index].isEmpty())
            places.insert(keys[index], place);
        groups[place].append(index);
    }
    return groups;
}

bool saysOnlyHowStored(const QString &name)
{
    return std::ranges::all_of(lowerCaseWords(name), isStorageWord);
}

QString withoutFrameNumber(QString stem)
{
    static const QRegularExpression atEnd(R"(([ _.-]+(f|frame)[ _-]?|[ _.(-]*)\d+\)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression inside(R"([ _.-]*\d+(?=\D*$))");
    return withoutOuterSeparators(stem.remove(stem.contains(atEnd) ? atEnd : inside));
}

/// Returns the folder names and the file's stem as candidate names for an animation, with the best last.
QStringList namePartsOf(const AnimationSource &source, bool isAloneInFolder)
{
    static const QRegularExpression ordinal(R"(^\d+[ _.-]+(?=\p{L}))");
    QStringList parts;
    for (const QString &folder : folderOfPicture(source.path).split(u'/', Qt::SkipEmptyParts)) {
        if (const QString name = bareStem(folder + ".png").remove(ordinal); !saysOnlyHowStored(name))
            parts.append(name);
    }
    const QString stem = source.isFrame ? QString(withoutFrameNumber(stemOfFrame(source.path))
                                                  + versionEnding().match(source.path).captured())
                                        : bareStem(source.path);
    const bool folderSuffices = (source.isFrame && isAloneInFolder) || saysOnlyHowStored(stem)
                                || stem.compare(parts.value(parts.size() - 1), Qt::CaseInsensitive) == 0;
    if (parts.isEmpty() || !folderSuffices)
        parts.append(stem.isEmpty() ? QStringLiteral("animation") : QString(stem).remove(ordinal));
    return parts;
}

/// Removes a shared prefix, such as "hero_" from "hero_idle" and "hero_run", but leaves "walk_left" and
/// "walk_right" whole. A plain "hero" among the names stays as it is.
void removeSharedFirstWords(QStringList &names)
{
    static const QRegularExpression firstWord(R"(^(.+?)(?:[ _.-]+(?=\p{L})|(?<=[\p{Ll}\d])(?=\p{Lu})))");
    while (names.size() > 1) {
        const QString word = firstWord.match(std::ranges::max(names, {}, &QString::size)).captured(1);
        const auto startsWithWord = [&](const QString &name) {
            const QRegularExpressionMatch match = firstWord.match(name);
            return (match.hasMatch() ? match.captured(1) : name).compare(word, Qt::CaseInsensitive) == 0;
        };
        if (word.isEmpty() || namesAMove(word) || !std::ranges::all_of(names, startsWithWord))
            return;
        for (QString &name : names)
            name.remove(0, firstWord.match(name).capturedLength());
    }
}

} // namespace

QList<QList<int>> numberedFileGroups(const QStringList &paths)
{
    static const QRegularExpression number(R"(\d+)");
    QList<int> order(paths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int a, int b) { return naturalLess(paths[a], paths[b]); });

    QStringList keys;
    QHash<QString, int> uses;
    for (const QString &path : paths) {
        const QString pattern = numberingPattern(stemOfFrame(path).toLower());
        keys.append(pattern.isEmpty()
                        ? pattern
                        : folderOfPicture(path) + u'/' + pattern + versionEnding().match(path).captured()
                              + path.section(u'.', -1));
        ++uses[keys.last()];
    }
    // If the last number in the file names does not group them, the frame number may come earlier in the
    // name, as in "1_attack2" and "2_attack2".
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (keys[index].isEmpty() || uses.value(keys[index]) > 1)
            continue;
        QString name = paths[index].section(u'/', -1).toLower();
        const QRegularExpressionMatch first = number.match(name);
        keys[index] = folderOfPicture(paths[index]) + "//"
                      + name.replace(first.capturedStart(), first.capturedLength(), u'0');
    }
    return groupedByKey(order, keys);
}

QStringList animationNames(const QList<AnimationSource> &sources)
{
    QHash<QString, int> inFolder;
    for (const AnimationSource &source : sources)
        ++inFolder[folderOfPicture(source.path)];
    QList<QStringList> parts;
    QStringList names;
    for (const AnimationSource &source : sources) {
        parts.append(namePartsOf(source, inFolder.value(folderOfPicture(source.path)) == 1));
        names.append(parts.last().takeLast());
    }
    removeSharedFirstWords(names);

    QHash<QString, int> uses;
    for (const QString &name : std::as_const(names))
        ++uses[name.toLower()];
    UniqueNames unique(Qt::CaseInsensitive);
    for (qsizetype i = 0; i < names.size(); ++i) {
        const bool needsFolders = uses.value(names[i].toLower()) > 1;
        names[i] = unique.claim(needsFolders ? (parts[i] << names[i]).join(u'_') : names[i]);
    }
    return names;
}

QString moveNamedBy(const QString &word)
{
    static const QHash<QString, QString> moves = [] {
        QHash<QString, QString> byWord;
        for (const char *synonyms : {"idle idling iddle stand standing stance parado quieto repos",
                                     "walk walking move moving andar andando caminar marche",
                                     "run running sprint correr correndo corriendo",
                                     "jump jumping leap hop salto saltar pulo pular saut",
                                     "fall falling caer",
                                     "fly flying flight",
                                     "attack attacking attacks atk melee ataque atacar attaque",
                                     "hurt hit damage damaged dmg hitted dano",
                                     "die dying death dead dies muerte morte mort",
                                     "shoot shooting shot",
                                     "crouch crouching duck",
                                     "climb climbing",
                                     "swim swimming",
                                     "land landing",
                                     "block guard defend parry",
                                     "dash dodge",
                                     "roll rolling",
                                     "slide sliding",
                                     "punch jab",
                                     "kick",
                                     "slash",
                                     "cast",
                                     "throw",
                                     "sleep sleeping",
                                     "chase"}) {
            const QStringList words = QString(synonyms).split(u' ');
            for (const QString &synonym : words)
                byWord.insert(synonym, words.first());
        }
        return byWord;
    }();
    return moves.value(word);
}

bool namesAMove(const QString &name)
{
    return std::ranges::any_of(lowerCaseWords(name),
                               [](const QString &word) { return !moveNamedBy(word).isEmpty(); });
}

bool isStorageWord(const QString &word)
{
    static const QStringList words =
        QStringLiteral(
            "anim anims animation animations ase aseprite export frame frames gif gifs image images "
            "img individual layer png pngs preview previews separate sequence sequences sheet "
            "sheets spr sprite sprites spritesheet spritesheets strip strips tile")
            .split(u' ');
    return words.contains(word);
}

bool isNamedAsPreview(const QString &path)
{
    static const QStringList words =
        QStringLiteral("avatar banner face faceset icon icons logo mockup mugshot palette portrait portraits "
                       "preview previews screenshot thumb thumbnail")
            .split(u' ');
    const auto namesPreview = [](const QString &word) { return words.contains(word); };
    // The word "face" marks a portrait only if it is the last word of the name. "face_left.png" shows the
    // character facing left.
    QStringList pathWords = lowerCaseWords(folderOfPicture(path) + u'/' + bareStem(path));
    if (!pathWords.endsWith("face"))
        pathWords.removeAll("face");
    return std::ranges::any_of(pathWords, namesPreview);
}

} // namespace hitlab
