#include "core/import/character_layout.h"
#include "core/import/character_names.h"
#include "core/import/picture_names.h"
#include "core/mask/pixel_rows.h"

#include <QHash>
#include <QSet>

namespace hitlab {
namespace {

constexpr qsizetype mostCharacterFiles = 4000;
constexpr qsizetype mostCharacterAnimations = 300;

/// The names found in a path. "Sprites/Goblin/walk_up_3.png" has the owner "goblin", the move "walk" and the
/// direction "up". Each is empty if the path does not name it.
struct OwnedMove {
    QString owner;
    QString move;
    QString direction;
};

OwnedMove ownedMoveOf(const QString &path)
{
    static const QStringList directions =
        QStringLiteral("up down left right north south east west front back side").split(u' ');
    OwnedMove found;
    for (const QString &word : lowerCaseWords(path.section(u'/', 0, -2) + u'/' + bareStem(path))) {
        if (directions.contains(word))
            found.direction = word;
        else if (found.move.isEmpty() && !moveNamedBy(word).isEmpty())
            found.move = moveNamedBy(word);
        else if (found.move.isEmpty() && !isStorageWord(word) && !found.owner.contains(word))
            found.owner += word;
    }
    // Frames in a folder named after a direction, such as "left", are taken as a walk. A file named
    // "left.png" is not.
    if (found.move.isEmpty() && directions.contains(path.section(u'/', -2, -2), Qt::CaseInsensitive))
        found.move = "walk";
    return found;
}

/// True if `moves` includes idle, walk, run, fly or swim. This tells a character from a visual effect, whose
/// files are named only after moves such as hit or death.
bool hasStance(const QSet<QString> &moves)
{
    return moves.intersects({"idle", "walk", "run", "fly", "swim"});
}

/// True if the file paths seem to belong to several characters. That takes either two character names with
/// several moves each, or three names whose moves pass hasStance().
bool hasSeveralCharacters(const QHash<QString, QSet<QString>> &movesByOwner)
{
    QStringList owners = movesByOwner.keys();
    std::ranges::sort(owners, {}, [](const QString &owner) { return std::pair(owner.size(), owner); });
    QStringList characters;
    int withSeveralMoves = 0;
    for (const QString &owner : std::as_const(owners)) {
        // An owner name that only adds words to another, such as "hero sword" and "hero", means the same
        // character.
        const auto isPartOfOwner = [&](const QString &known) { return owner.startsWith(known); };
        if (owner.isEmpty() || !hasStance(movesByOwner[owner])
            || std::ranges::any_of(characters, isPartOfOwner))
            continue;
        characters.append(owner);
        withSeveralMoves += movesByOwner[owner].size() > 1 ? 1 : 0;
    }
    return withSeveralMoves >= 2 || characters.size() >= 3;
}

bool hasTransparentPixel(const QImage &image, const IntRect &area)
{
    const PixelView pixels(image);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (pixels.alphaAt(x, y) == 0)
                return true;
        }
    }
    return false;
}

} // namespace

bool mayBeCharacter(const QStringList &paths)
{
    if (paths.size() > mostCharacterFiles)
        return false;
    QList<QList<int>> groups = numberedFileGroups(paths);
    const auto isPreview = [&](const QList<int> &group) { return isNamedAsPreview(paths[group.first()]); };
    if (!std::ranges::all_of(groups, isPreview))
        groups.removeIf(isPreview);
    if (groups.size() > mostCharacterAnimations)
        return false;

    QHash<QString, QSet<QString>> movesByOwner;
    QSet<QString> moves;
    QSet<QString> walkDirections;
    qsizetype withMove = 0;
    for (const QList<int> &group : std::as_const(groups)) {
        const auto [owner, move, direction] = ownedMoveOf(paths[group.first()]);
        if (move.isEmpty())
            continue;
        movesByOwner[owner].insert(move);
        moves.insert(move);
        if (move == "walk")
            walkDirections.insert(direction);
        ++withMove;
    }
    // Idle, hurt and block alone do not make a character: crates and traps have those animations too.
    const bool movesLikeProp = QSet<QString>{"idle", "hurt", "block"}.contains(moves);
    return (moves.size() >= 2 || walkDirections.size() >= 3) && hasStance(moves) && !movesLikeProp
           && withMove * 5 >= groups.size() * 2 && !hasSeveralCharacters(movesByOwner);
}

bool looksLikeCharacter(const QList<CharacterFile> &files)
{
    QStringList paths;
    for (const CharacterFile &file : files)
        paths.append(file.path);
    if (!mayBeCharacter(paths))
        return false;
    const Result<CharacterLayout> layout = layOutCharacter(files);
    if (!layout)
        return false;

    const auto moves = [](const CharacterAnimation &animation) { return animation.frames.size() > 1; };
    if (std::ranges::count_if(layout->animations, moves) * 2 > layout->animations.size())
        return true;
    // A set of icons can also have names such as "attack" and "run". Icons are mostly opaque single pictures,
    // so require an animation that has several frames and some transparency.
    return std::ranges::any_of(layout->animations, [&](const CharacterAnimation &animation) {
        const CharacterFrame &first = animation.frames.first();
        return moves(animation) && hasTransparentPixel(files[first.file].frames[first.frame], first.area);
    });
}

} // namespace hitlab
