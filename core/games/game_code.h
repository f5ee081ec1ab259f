#pragma once

#include "core/formats/gamemaker/mask_use.h"
#include "core/formats/godot/scene_use.h"
#include "core/games/audit.h"
#include <mutex>

namespace hitlab {

/// Answers the audit's questions about the code of games, which it searches but never runs. What concerns a
/// whole project is read once, when first needed. Any thread may ask.
class GameCode
{
public:
    /// `files` are those that are audited.
    explicit GameCode(const QStringList &files);

    /// True for a GameMaker sprite whose mask no object uses.
    bool hasUnusedMask(const QString &path);
    /// True for a Godot scene or a MUGEN character that its game never loads.
    bool isNeverLoaded(const QString &path);
    /// Tells which findings on the Godot scene or MUGEN character in this file are not what a player sees,
    /// because of what its code does. Null for other files.
    FindingFilter explainerOf(const QString &path);

private:
    FindingFilter sceneExplainerOf(const QString &path);

    QSet<QString> m_offRoster;
    std::mutex m_mutex;
    /// Each of these is keyed by a project's folder.
    std::map<QString, gamemaker::MaskUse> m_masks;
    std::map<QString, godot::SceneUse> m_scenes;
    std::map<QString, QHash<QString, QString>> m_classes;
};

} // namespace hitlab
