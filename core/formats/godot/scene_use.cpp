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

/// Cuts out and returns the reference to the scene that this one inherits. A base scene's sprite and shapes
/// are often placeholders, and what is left of them is seen in the scenes that inherit it.
QString takeBaseScene(QString &scene)
{
    static const QRegularExpression root(
        R"re(^\[node name="[^"]*"(?: unique_id=\d+)?(?: node_paths=\S+)?(?: groups=\[[^\]]*\])? instance=extresource\( ?("[^"]*"|\d+))re",
        QRegularExpression::MultilineOption);
    const QString id = root.match(scene).captured(1);
    const qsizetype end = id.isEmpty() ? -1 : scene.indexOf(" id=" + id + u']');
    const qsizetype start = end < 0 ? -1 : scene.lastIndexOf(u"[ext_resource", end);
    if (start < 0)
        return {};
    QString base = scene.sliced(start, end - start);
    scene.remove(start, end - start);
    return base;
}

} // namespace

SceneUse::SceneUse(const QString &projectFolder)
{
    static const QRegularExpression headingOrComment(R"(\A\W?\[gd_[^\]]*\]|^[ \t]*(#|//).*)",
                                                     QRegularExpression::MultilineOption);
    QList<SceneFile> scenes;
    for (const QString &path : filesBelow(
             projectFolder, {"project.godot", "*.tscn", "*.tres", "*.gd", "*.cs", "*.json", "*.cfg"})) {
        QString text = lowerCaseText(path, limits::metadataBytes);
        if (path.endsWith(u".tscn")) {
            SceneFile &scene = scenes.emplace_back(identityOf(path, text));
            scene.base = referencesIn(takeBaseScene(text), true);
            scene.placed = referencesIn(text.remove(headingOrComment), true);
            continue;
        }
        m_hasMainScene =
            m_hasMainScene || (path.endsWith(u"project.godot") && text.contains(u"run/main_scene"));
        m_references += referencesIn(text.remove(headingOrComment), path.endsWith(u".tres"));
    }
    if (m_completesNames)
        m_references += m_bareNames;
    follow(scenes);
}

SceneUse::SceneFile SceneUse::identityOf(const QString &path, const QString &text)
{
    static const QRegularExpression ownUid(R"(\A\W?\[gd_[^\]]*uid://(\w+))");
    const QFileInfo file(path.toLower());
    return {file.fileName(), file.dir().dirName(), ownUid.match(text).captured(1)};
}

SceneUse::References SceneUse::referencesIn(const QString &text, bool isResource)
{
    // Splitting at every quote also finds the strings in a script that a scene holds as one escaped string.
    static const QRegularExpression betweenQuotes(R"re(["']([^"'\\\n]{1,500})(?=\\?["']))re");
    static const QRegularExpression suffixAlone(R"((\A|%s|\})\.?tscn\z)");
    References references;
    for (const QRegularExpressionMatch &match : betweenQuotes.globalMatch(text)) {
        const QString string = match.captured(1);
        const QString name = string.section(u'/', -1, -1, QString::SectionSkipEmpty);
        m_completesNames = m_completesNames || name.contains(suffixAlone);
        if (string.contains(u"uid://") || string.endsWith(u".tscn"))
            references += name;
        else if (!isResource)
            m_bareNames += name + ".tscn";
        if (!string.contains(u'/') || (isResource && !string.startsWith(u"res://")))
            continue;
        // A folder, the start of a path, or a pattern such as "res://levels/level_%d.tscn" may stand for any
        // scene in it.
        if (!name.contains(u'.'))
            m_folders << name << string.section(u'/', -2, -2);
        else if (name.contains(u'%') || name.contains(u'{'))
            m_folders += string.section(u'/', -2, -2);
    }
    return references;
}

bool SceneUse::isAmong(const References &references, const SceneFile &scene) const
{
    return references.contains(scene.name) || references.contains(scene.uid)
           || m_folders.contains(scene.folder);
}

void SceneUse::follow(QList<SceneFile> scenes)
{
    const qsizetype total = scenes.size();
    References bases;
    for (qsizetype found = 1; found > 0;) {
        found = scenes.removeIf([&](const SceneFile &scene) {
            if (!isAmong(m_references, scene) && !isAmong(bases, scene))
                return false;
            m_references += scene.placed;
            bases += scene.base;
            return true;
        });
    }
    // Where the main scene leads to little of the game, its levels are still started one by one.
    if (3 * scenes.size() > total) {
        for (const SceneFile &scene : std::as_const(scenes))
            m_references += scene.placed;
    }
}

bool SceneUse::isUsed(const QString &scenePath) const
{
    return !m_hasMainScene || isAmong(m_references, identityOf(scenePath, lowerCaseText(scenePath, 1024)));
}

} // namespace hitlab::godot
