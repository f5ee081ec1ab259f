#pragma once

#include <QSet>
#include <QString>

namespace hitlab::godot {

/// Tells which scenes of a Godot project can appear in the game. Projects are full of drafts and old copies
/// that nothing loads.
class SceneUse
{
public:
    /// Reads the scenes, resources and scripts in the project's folder.
    explicit SceneUse(const QString &projectFolder);

    /// False only if the project has a main scene, nothing that the game loads refers to this scene but to
    /// inherit it, and no script could put its path together from its name or its folder's.
    bool isUsed(const QString &scenePath) const;

private:
    /// The uids and the file names of the scenes that some text refers to, in lower case.
    using References = QSet<QString>;

    struct SceneFile {
        QString name;
        QString folder;
        QString uid;
        /// The scenes that it places or loads, and the one that it inherits.
        References placed;
        References base;
    };

    static SceneFile identityOf(const QString &path, const QString &text);
    /// Also notes the folders and the bare names in the text.
    References referencesIn(const QString &text, bool isResource);
    bool isAmong(const References &references, const SceneFile &scene) const;
    /// Adds to m_references what the scenes that the game loads refer to.
    void follow(QList<SceneFile> scenes);

    bool m_hasMainScene = false;
    References m_references;
    /// The names of the folders from which a script may load any scene, in lower case.
    QSet<QString> m_folders;
    /// Each other string in the code, as a scene's file name.
    References m_bareNames;
    /// True if some code adds ".tscn" to a name.
    bool m_completesNames = false;
};

} // namespace hitlab::godot
