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

    /// False only if the project has a main scene, no file refers to this scene, and no script could put its
    /// path together from its name or its folder's.
    bool isUsed(const QString &scenePath) const;

private:
    bool m_hasMainScene = false;
    /// The uids and the file names of the scenes that are referred to, in lower case.
    QSet<QString> m_references;
    /// The last part of each text in the scripts, such as "enemies" for "res://enemies/", in lower case.
    QSet<QString> m_namesInScripts;
};

} // namespace hitlab::godot
