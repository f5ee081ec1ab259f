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

} // namespace

SceneUse::SceneUse(const QString &projectFolder)
{
    static const QRegularExpression ownHeading(R"(\A\W?\[gd_[^\]]*\])");
    static const QRegularExpression quoted(R"re("([^"\n]{1,500})"|'([^'\n]{1,500})')re");
    for (const QString &path : filesBelow(
             projectFolder, {"project.godot", "*.tscn", "*.tres", "*.gd", "*.cs", "*.json", "*.cfg"})) {
        const QString text = lowerCaseText(path, limits::metadataBytes).remove(ownHeading);
        const bool isResource = path.endsWith(u".tscn") || path.endsWith(u".tres");
        m_hasMainScene =
            m_hasMainScene || (path.endsWith(u"project.godot") && text.contains(u"run/main_scene"));
        for (const QRegularExpressionMatch &match : quoted.globalMatch(text)) {
            const QString whole = match.captured(match.lastCapturedIndex());
            const QString name = whole.section(u'/', -1, -1, QString::SectionSkipEmpty);
            if (whole.contains(u"uid://") || whole.endsWith(u".tscn"))
                m_references += name;
            if (!isResource)
                m_namesInScripts += name;
            // A pattern such as "res://levels/level_%d.tscn" may stand for any scene of its folder.
            if (!isResource && (whole.contains(u'%') || whole.contains(u'{') || !name.contains(u'.')))
                m_namesInScripts += whole.section(u'/', -2, -2);
        }
    }
}

bool SceneUse::isUsed(const QString &scenePath) const
{
    static const QRegularExpression ownUid(R"(\A\W?\[gd_[^\]]*uid://(\w+))");
    const QFileInfo file(scenePath.toLower());
    return !m_hasMainScene || m_references.contains(file.fileName())
           || m_references.contains(ownUid.match(lowerCaseText(scenePath, 1024)).captured(1))
           || m_namesInScripts.contains(file.completeBaseName())
           || m_namesInScripts.contains(file.dir().dirName());
}

} // namespace hitlab::godot
