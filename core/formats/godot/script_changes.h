#pragma once

#include "core/formats/godot/scene.h"
#include <QRegularExpressionMatch>
#include <QSet>

namespace hitlab::godot {

/// The path of each script in the project's folder that others can extend, by its class name.
QHash<QString, QString> scriptClassesOf(const QString &projectFolder);

/// Tells which of a scene's nodes its scripts change and which animations they play, by searching their
/// GDScript or C# for assignments such as `$Sword/Shape.position = ...`. The scripts are not run, so the
/// values stay unknown.
class ScriptChanges
{
public:
    /// `scene` must outlive this object. `pathOfClass` finds a script by its class name.
    ScriptChanges(const Scene &scene, const std::function<QString(const QString &)> &pathOfClass);

    /// True if a script moves the shape against the character's sprite, resizes it, or replaces the picture.
    /// Mirroring does not count.
    bool shifts(int shape) const;
    /// True if a script turns the shape or its area on or off.
    bool switches(int shape) const;
    /// False if the scripts play animations by literal names only, and neither they nor the scene name this
    /// one.
    bool mayPlay(const Clip &clip) const;

private:
    void addNames(int owner, const QString &script);
    void addChanges(int owner, const QString &script);
    int nodeAt(int owner, const QRegularExpressionMatch &reference) const;

    const Scene &m_scene;
    /// The first sprite, which is the character itself, or else the root. Later sprites are weapons and
    /// effects, which scripts move freely.
    int m_mainSprite = 0;
    /// The nodes that the scripts keep in variables, by the variable's name.
    QMultiHash<QString, int> m_named;
    /// The names of the animations that the scripts play. An empty name stands for one that is computed.
    QSet<QString> m_played;
    QSet<int> m_moved;
    QSet<int> m_switched;
};

} // namespace hitlab::godot
