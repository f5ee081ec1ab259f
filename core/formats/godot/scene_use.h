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

    /// False only if the project has a main scene, no file refers to this scene but to inherit it, and no
    /// script could put its path together from its name or its folder's.
    bool isUsed(const QString &scenePath) const;

private:
    void addString(const QString &text, bool isInResource);

    bool m_hasMainScene = false;
    /// The uids and the file names of the scenes that are referred to, in lower case.
    QSet<QString> m_references;
    /// The names of the folders from which a script may load any scene, in lower case.
    QSet<QString> m_folders;
};

} // namespace hitlab::godot
