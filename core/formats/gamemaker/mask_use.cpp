#include "core/formats/gamemaker/mask_use.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/name_words.h"
#include "core/formats/gamemaker/yy.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::gamemaker {

namespace {

/// Only this much of each file is searched for names.
constexpr qint64 searchedBytes = qint64{1} << 20;

QByteArray startOf(const QString &path)
{
    const Result<QByteArray> bytes = readFileStart(path, searchedBytes);
    return bytes ? *bytes : QByteArray();
}

QSet<QString> capturesIn(const QString &code, const QRegularExpression &pattern)
{
    QSet<QString> captures;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(code))
        captures += match.captured(1);
    return captures;
}

QSet<QString> wordsIn(const QString &code)
{
    static const QRegularExpression word(R"(\b([A-Za-z_]\w*))");
    return capturesIn(code, word);
}

/// The name or the id that a reference holds. Empty if it refers to nothing.
QString targetOf(const Json &reference)
{
    const QString target = reference["name"].text().value_or(reference.text().value_or(QString()));
    return target.startsWith(u"00000000-") ? QString() : target;
}

QFileInfoList foldersIn(const QString &folder)
{
    return QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
}

} // namespace

MaskUse::MaskUse(const QString &projectFolder)
{
    for (const QFileInfo &project : QDir(projectFolder).entryInfoList({"*.yyp"}, QDir::Files)) {
        static const QRegularExpression listed(R"("sprites[/\\]+([^"]+)\.yy")");
        const Result<QByteArray> text = readFile(project.filePath(), 16 * searchedBytes);
        m_listedSprites +=
            capturesIn(QString::fromUtf8(text ? *text : QByteArray()).replace(R"(\\)", "/"), listed);
    }
    for (const QFileInfo &script : foldersIn(projectFolder + "/scripts"))
        m_namedInScripts += wordsIn(readCode(script.filePath()));
    for (const QFileInfo &object : foldersIn(projectFolder + "/objects"))
        addObject(object.filePath());
    for (const Object &object : std::as_const(m_objects)) {
        // Players cannot compare the mask of an invisible object with its picture.
        const bool isColliding = collides(object) && object.isVisible && !object.usesPhysics;
        const bool hasOwnMask = object.masks.isEmpty() || object.masks.contains("sprite_index");
        (isColliding ? m_usedMasks : m_unusedMasks) += object.masks;
        (isColliding && hasOwnMask ? m_usedMasks : m_unusedMasks) += object.shown;
    }
}

QString MaskUse::readCode(const QString &folder)
{
    static const QRegularExpression test(
        R"(\b(?:\w+_meeting|instance_(?:place|position)\w*|collision_\w+|move_and_collide)\s*\(([^;{\n]*))");
    static const QRegularExpression drawn(R"(\bdraw_sprite\w*\s*\(\s*([A-Za-z_]\w*))");
    QString code;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.gml"}, QDir::Files))
        code += QString::fromUtf8(startOf(file.filePath())) + u'\n';
    for (const QString &arguments : capturesIn(code, test))
        m_collidingObjects += wordsIn(arguments);
    m_unusedMasks += capturesIn(code, drawn);
    return code.remove(drawn);
}

void MaskUse::addObject(const QString &folder)
{
    static const QRegularExpression maskInCode(R"(\bmask_index\s*=\s*([A-Za-z_]\w*))");
    static const QRegularExpression ownTest(
        R"(\b(?:place_\w+|instance_place\w*|move_and_collide|bbox_\w+)\b)");
    const QString name = QDir(folder).dirName();
    const Result<Json> read = Json::parse(withoutTrailingCommas(startOf(folder + u'/' + name + ".yy")));
    if (!read)
        return;
    const Json &file = *read;
    const QString code = readCode(folder);
    Object object{name,
                  targetOf(file["id"]),
                  targetOf(file["parentObjectId"]),
                  capturesIn(code, maskInCode),
                  wordsIn(code),
                  file["visible"].boolean().value_or(true),
                  file["physicsObject"].boolean().value_or(false)};
    object.shown << targetOf(file["spriteId"]);
    object.masks << targetOf(file["spriteMaskId"]) << targetOf(file["maskSpriteId"]);
    object.masks.remove({});
    for (const Json &event : file["eventList"].items()) {
        if (const QString other = targetOf(event["collisionObjectId"]); !other.isEmpty())
            m_collidingObjects << name << other;
    }
    if (code.contains(ownTest) || file["solid"].boolean().value_or(false))
        m_collidingObjects << name;
    m_indices[object.name] = m_indices[object.id] = m_objects.size();
    m_objects += object;
}

/// True if the object, or one that it inherits from, tests for collisions or is tested.
bool MaskUse::collides(const Object &object) const
{
    constexpr int mostAncestors = 32;
    const Object *at = &object;
    for (int depth = 0; depth < mostAncestors; ++depth) {
        if (m_collidingObjects.contains(at->name) || m_collidingObjects.contains(at->id))
            return true;
        if (at->parent.isEmpty() || !m_indices.contains(at->parent))
            break;
        at = &m_objects[m_indices[at->parent]];
    }
    return false;
}

bool MaskUse::isUsed(const QString &spritePath) const
{
    // Renaming a sprite in GameMaker often leaves its old files behind.
    const QFileInfo file(spritePath);
    if (!m_listedSprites.isEmpty()
        && !m_listedSprites.contains(file.dir().dirName() + u'/' + file.completeBaseName()))
        return false;
    // The mask of a button is for the mouse, and generous on purpose.
    static const QRegularExpression ofMenus("g?ui|hud|menu|button|btn|icon|portrait");
    if (wordsOfName(file.completeBaseName()).indexOf(ofMenus) >= 0)
        return false;
    const Result<Json> read =
        m_objects.isEmpty() ? Error{} : Json::parse(withoutTrailingCommas(startOf(spritePath)));
    if (!read)
        return true;
    const Json &sprite = *read;
    QSet<QString> keys{file.completeBaseName(), targetOf(sprite["id"])};
    keys.remove({});
    const bool isAutomatic =
        sprite["bboxMode"].number().value_or(sprite["bboxmode"].number().value_or(0)) == 0;
    return m_usedMasks.intersects(keys)
           || (!isAutomatic && m_namedInScripts.intersects(keys) && !m_unusedMasks.intersects(keys));
}

} // namespace hitlab::gamemaker
