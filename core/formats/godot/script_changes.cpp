#include "core/formats/godot/script_changes.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/formats/godot/scene_picture.h"
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

/// Matches a node's path as `$Path`, `%Name`, `$"Path"`, `get_node("Path")` or `GetNode<Type>("Path")`.
const QString nodeReference = QStringLiteral(
    R"re((?:(?:\$|get_?node\w*(?:<\w+>)?\()["'](?<quoted>[^"'\n]+)["']\)?|\$?(?<bare>(?:%|(?<=\$))[\w/%]+)))re");

QRegularExpression linePattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::MultilineOption);
}

/// The text of the node's script and of those that it extends, without comment lines.
QString scriptsOf(const Scene &scene, const Node &node,
                  const std::function<QString(const QString &)> &pathOfClass)
{
    static const QRegularExpression base = linePattern(
        R"re(^(?:class_name\s+\w+\s+)?extends\s+(?:"res://([^"]+)"|(\w+))|\bclass\s+\w+\s*:\s*(\w+))re");
    static const QRegularExpression comment = linePattern(R"(^[ \t]*(#|//).*)");
    static const QRegularExpression builtIn(R"(\A(Node|.*2D|AnimationPlayer|Timer|Control)?\z)");
    QString text = scene.scriptOf(node);
    QString all;
    for (int depth = 0; !text.isEmpty() && depth < limits::godotNesting; ++depth) {
        all += text.remove(comment) + u'\n';
        const QRegularExpressionMatch match = base.match(text);
        const QString name = match.captured(2) + match.captured(3);
        text = scene.files->scriptText(match.hasCaptured(1) ? scene.files->root() + u'/' + match.captured(1)
                                       : name.contains(builtIn) ? QString()
                                                                : pathOfClass(name));
    }
    return all;
}

} // namespace

QHash<QString, QString> scriptClassesOf(const QString &projectFolder)
{
    static const QRegularExpression className(R"(\b(?:class_name|partial class|public class)\s+(\w+))");
    QHash<QString, QString> paths;
    for (const QString &path : filesBelow(projectFolder, {"*.gd", "*.cs"})) {
        const Result<QByteArray> start = readFileStart(path, 4096);
        if (const QRegularExpressionMatch match =
                className.match(start ? QString::fromUtf8(*start) : QString());
            match.hasMatch())
            paths[match.captured(1)] = path;
    }
    return paths;
}

ScriptChanges::ScriptChanges(const Scene &scene, const std::function<QString(const QString &)> &pathOfClass)
    : m_scene(scene)
{
    if (const std::vector<int> sprites = characterSpritesOf(scene); !sprites.empty())
        m_mainSprite = std::ranges::min(sprites);
    QStringList scripts;
    for (int owner = 0; owner < scene.nodeCount(); ++owner) {
        scripts += scriptsOf(scene, scene.node(owner), pathOfClass);
        addNames(owner, scripts.last());
    }
    for (int owner = 0; owner < scene.nodeCount(); ++owner)
        addChanges(owner, scripts[owner]);
    static const QRegularExpression play =
        linePattern(R"((?:\b(?:play|play_?backwards|queue)\((?!\))|\b(?:current_?)?animation\s*=(?!=)))"
                    R"((?:\s*&?["']([^"'%]*)["']\s*(?:[),;#]|$))?)");
    for (const QRegularExpressionMatch &match : play.globalMatch(scripts.join(u'\n')))
        m_played += match.captured(1);
}

int ScriptChanges::nodeAt(int owner, const QRegularExpressionMatch &reference) const
{
    const QString path = reference.captured(u"quoted") + reference.captured(u"bare");
    // A state machine's scripts often look a node up from the root, as in `actor.get_node("Hitbox")`.
    const int near = m_scene.tree.find(owner, path);
    return near >= 0 ? near : m_scene.tree.find(0, path);
}

void ScriptChanges::addNames(int owner, const QString &script)
{
    static const QRegularExpression variable = linePattern(
        R"(\b(?<name>\w+)[ \t]*(?::[ \t]*\w*[ \t]*)?=[ \t]*(?:\w+\.)?)" + nodeReference + R"((?![\w./]))");
    for (const QRegularExpressionMatch &match : variable.globalMatch(script))
        m_named.insert(match.captured(u"name"), nodeAt(owner, match));
    // An exported variable gets its node in the scene.
    for (const auto &[name, value] : m_scene.node(owner).properties.asKeyValueRange()) {
        if (value->type == Value::Type::Call && value->text == u"NodePath")
            m_named.insert(name, m_scene.tree.find(owner, value->toText()));
    }
}

void ScriptChanges::addChanges(int owner, const QString &script)
{
    static const QRegularExpression change = linePattern(
        "(?:" + nodeReference + R"re(\.|\b(?<name>\w+)\.|^[ \t]+)(?<setter>set_?deferred\(["']|set_)?)re"
        + R"re((?:(?:(?<switch>disabled|monitoring|monitorable)|(?:global_?)?(?<place>position|rotation\w*)re"
        + R"re(|scale(?!\.x))|offset|shape|polygon|texture|sprite_?frames)\b)re"
        + R"re((?(<setter>)|[\w.]*[ \t]*(?<value>[-+*]?=(?!=)[^#;\n]*))|look_?at\())re");
    static const QRegularExpression mirroring(
        R"(\A(\*=\s*-1|=\s*(-?abs\(.*|Vector2\.O[Nn][Ee]|(new )?Vector2\([^,]*,\s*1(\.0)?f?\s*\)))\s*\z)");
    static const QRegularExpression halfTurn(R"(\A=\s*(0|180|PI)(\.0)?\s*\z)");
    for (const QRegularExpressionMatch &match : change.globalMatch(script)) {
        const QString place = match.captured(u"place").toLower();
        const QString value = match.captured(u"value");
        if (place.startsWith(u"rotation")
                ? value.contains(halfTurn)
                : value.contains(mirroring) && (place == u"scale" || !value.contains(u"Vector2")))
            continue;
        const QString name = match.captured(u"name");
        const QList<int> nodes =
            name.isEmpty() || name == u"self" ? QList{nodeAt(owner, match)} : m_named.values(name);
        (match.hasCaptured(u"switch") ? m_switched : m_moved) += QSet(nodes.begin(), nodes.end());
    }
}

bool ScriptChanges::shifts(int shape) const
{
    const auto movedAbove = [this](int node) {
        QSet<int> moved;
        for (int at = node; at > 0; at = m_scene.node(at).parent) {
            if (m_moved.contains(at))
                moved += at;
        }
        return moved;
    };
    return movedAbove(shape) != movedAbove(m_mainSprite);
}

bool ScriptChanges::switches(int shape) const
{
    return m_switched.contains(shape) || m_switched.contains(m_scene.node(shape).parent);
}

bool ScriptChanges::mayPlay(const Clip &clip) const
{
    const auto startsIt = [&](const Node &node) {
        return node.type == u"AnimationTree" || std::ranges::any_of(node.properties, [&](const Value *value) {
                   return value->type == Value::Type::Text && value->text == clip.name;
               });
    };
    // Godot's editor gives a duplicated animation such a name, which no script puts together.
    const bool isSpareCopy = clip.name.endsWith(u" (copy)") || clip.name.endsWith(u"_copy");
    return clip.name.isEmpty() || m_played.isEmpty() || (m_played.contains(QString()) && !isSpareCopy)
           || m_played.contains(clip.name)
           || (!clip.spriteAnimation.isEmpty() && m_played.contains(clip.spriteAnimation))
           || std::ranges::any_of(m_scene.tree.nodes, startsIt);
}

} // namespace hitlab::godot
