#include "core/formats/godot/scene_use.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

QString lowerCaseText(const QString &path, qint64 mostBytes)
{
    const Result<QByteArray> bytes = readFileStart(path, mostBytes);
    return bytes ? QString::fromUtf8(*bytes).toLower() : QString();
}

/// Removes the reference to the scene that this one inherits. A base scene's sprite and shapes are often
/// placeholders, and what is left of them is seen in the scenes that inherit it.
QString withoutBaseScene(QString scene)
{
    static const QRegularExpression root(
        R"re(^\[node name="[^"]*"(?: unique_id=\d+)?(?: node_paths=\S+)?(?: groups=\[[^\]]*\])? instance=extresource\( ?("[^"]*"|\d+))re",
        QRegularExpression::MultilineOption);
    const QString id = root.match(scene).captured(1);
    const qsizetype end = id.isEmpty() ? -1 : scene.indexOf(" id=" + id + u']');
    const qsizetype start = end < 0 ? -1 : scene.lastIndexOf(u"[ext_resource", end);
    return start < 0 ? scene : scene.remove(start, end - start);
}

} // namespace

SceneUse::SceneUse(const QString &projectFolder)
{
    static const QRegularExpression ownHeading(R"(\A\W?\[gd_[^\]]*\])");
    // Splitting at every quote also finds the strings in a script that a scene holds as one escaped string.
    static const QRegularExpression betweenQuotes(R"re(["']([^"'\\\n]{1,500})(?=\\?["']))re");
    for (const QString &path : filesBelow(
             projectFolder, {"project.godot", "*.tscn", "*.tres", "*.gd", "*.cs", "*.json", "*.cfg"})) {
        const QString text = withoutBaseScene(lowerCaseText(path, limits::metadataBytes).remove(ownHeading));
        const bool isResource = path.endsWith(u".tscn") || path.endsWith(u".tres");
        m_hasMainScene =
            m_hasMainScene || (path.endsWith(u"project.godot") && text.contains(u"run/main_scene"));
        for (const QRegularExpressionMatch &match : betweenQuotes.globalMatch(text))
            addString(match.captured(1), isResource);
    }
}

void SceneUse::addString(const QString &text, bool isInResource)
{
    const QString name = text.section(u'/', -1, -1, QString::SectionSkipEmpty);
    if (text.contains(u"uid://") || text.endsWith(u".tscn"))
        m_references += name;
    else if (!isInResource)
        m_references += name + ".tscn";
    if (!text.contains(u'/') || (isInResource && !text.startsWith(u"res://")))
        return;
    // A folder, the start of a path, or a pattern such as "res://levels/level_%d.tscn" may stand for any
    // scene in it.
    if (!name.contains(u'.'))
        m_folders << name << text.section(u'/', -2, -2);
    else if (name.contains(u'%') || name.contains(u'{'))
        m_folders += text.section(u'/', -2, -2);
}

bool SceneUse::isUsed(const QString &scenePath) const
{
    static const QRegularExpression ownUid(R"(\A\W?\[gd_[^\]]*uid://(\w+))");
    const QFileInfo file(scenePath.toLower());
    return !m_hasMainScene || m_references.contains(file.fileName())
           || m_references.contains(ownUid.match(lowerCaseText(scenePath, 1024)).captured(1))
           || m_folders.contains(file.dir().dirName());
}

} // namespace hitlab::godot
