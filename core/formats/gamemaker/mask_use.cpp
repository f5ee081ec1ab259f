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

QSet<QString> masksSetIn(const QString &code)
{
    static const QRegularExpression assignment(R"(\bmask_index\s*=\s*([A-Za-z_]\w*))");
    return capturesIn(code, assignment) - QSet<QString>{"noone"};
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
    for (const QFileInfo &folder : foldersIn(projectFolder + "/scripts")) {
        static const QRegularExpression function(R"(^function\s+(?=\w))",
                                                 QRegularExpression::MultilineOption);
        // Before GameMaker 2.3 a script was one function, named like its file.
        for (const QString &code :
             QString(folder.fileName() + "(\n" + readCode(folder.filePath())).split(function)) {
            const Code script{wordsIn(code), masksSetIn(code)};
            m_namedInScripts += script.words;
            m_scripts[code.section(u'(', 0, 0).trimmed()] = script;
        }
    }
    for (const QFileInfo &object : foldersIn(projectFolder + "/objects"))
        addObject(object.filePath());
    const QSet<QString> placed = placedObjects(projectFolder);
    QHash<const Code *, QList<const Code *>> calls;
    QSet<const Code *> runWithFixedMask;
    for (const Object &object : std::as_const(m_objects)) {
        const QList<const Object *> family = lineOf(object);
        const bool collides = std::ranges::any_of(family, [this](const Object *one) {
            return m_collidingObjects.contains(one->name) || m_collidingObjects.contains(one->id);
        });
        // Players cannot compare the mask of an invisible object with its picture.
        const bool isColliding =
            collides && object.isVisible && !object.usesPhysics
            && (placed.isEmpty() || placed.contains(object.name) || placed.contains(object.id));
        const QSet<const Code *> run = codeRunBy(family, calls);
        QSet<QString> masks = object.mask.isEmpty() ? QSet<QString>() : QSet{object.mask};
        for (const Code *code : run)
            masks += code->masks;
        // This fixes the mask as that of the sprite shown then, which is usually the first.
        if (masks.contains("sprite_index"))
            masks += object.sprite;
        (isColliding ? m_usedMasks : m_unusedMasks) += masks;
        (isColliding && masks.isEmpty() ? m_usedMasks : m_unusedMasks) += object.shown;
        if (!masks.isEmpty())
            runWithFixedMask += run;
    }
    for (const Code *code : std::as_const(runWithFixedMask))
        m_unusedMasks += code->words;
}

QSet<QString> MaskUse::placedObjects(const QString &projectFolder) const
{
    static const QRegularExpression object(R"re("obj(?:ectId"\s*:\s*\{\s*"name|Id)"\s*:\s*"([^"]+))re");
    QSet<QString> placed;
    for (const QString &room : filesBelow(projectFolder + "/rooms", {"*.yy", "*.gml"})) {
        const Result<QByteArray> bytes = readFileStart(room, 16 * searchedBytes);
        const QString text = bytes ? QString::fromUtf8(*bytes) : QString();
        placed += room.endsWith(u".gml") ? wordsIn(text) : capturesIn(text, object);
    }
    if (placed.isEmpty())
        return placed;
    for (const Object &one : m_objects)
        placed += one.code.words;
    return placed + m_namedInScripts;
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
    // A sprite that is only passed to a function, such as a light's, is not the object's own.
    static const QRegularExpression assigned(R"((?|\bsprite_index\s*=(.*)|[=:]\s*(?:choose\()?([^=(;\n]*)))");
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
                  targetOf(file["spriteId"]),
                  targetOf(file["spriteMaskId"]) + targetOf(file["maskSpriteId"]),
                  wordsIn(QStringList(capturesIn(code, assigned).values()).join(u' ')),
                  {wordsIn(code), masksSetIn(code)},
                  file["visible"].boolean().value_or(true),
                  file["physicsObject"].boolean().value_or(false)};
    object.shown << object.sprite;
    for (const Json &event : file["eventList"].items()) {
        if (const QString other = targetOf(event["collisionObjectId"]); !other.isEmpty())
            m_collidingObjects << name << other;
    }
    if (code.contains(ownTest) || file["solid"].boolean().value_or(false))
        m_collidingObjects << name;
    m_indices[object.name] = m_indices[object.id] = m_objects.size();
    m_objects += object;
}

QList<const MaskUse::Object *> MaskUse::lineOf(const Object &object) const
{
    constexpr int mostAncestors = 32;
    QList<const Object *> line{&object};
    while (line.size() < mostAncestors && !line.last()->parent.isEmpty()
           && m_indices.contains(line.last()->parent))
        line += &m_objects[m_indices[line.last()->parent]];
    return line;
}

QSet<const MaskUse::Code *> MaskUse::codeRunBy(const QList<const Object *> &objects,
                                               QHash<const Code *, QList<const Code *>> &calls) const
{
    QSet<const Code *> all;
    QList<const Code *> open;
    for (const Object *object : objects)
        open += &object->code;
    while (!open.isEmpty()) {
        const Code *code = open.takeLast();
        if (all.contains(code))
            continue;
        all += code;
        if (!calls.contains(code)) {
            QList<const Code *> &called = calls[code];
            for (const QString &word : code->words) {
                if (const auto script = m_scripts.find(word); script != m_scripts.end())
                    called += &*script;
            }
        }
        open += calls[code];
    }
    return all;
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
