#pragma once

#include <QStringList>
#include <optional>

namespace hitlab {

/// An engine whose own collision test Hitlab can show.
enum class GameEngine { Pygame, Scratch, GameMaker, Phaser, Godot };

/// The engines' ids in project files and on the command line, in the order of GameEngine.
inline const QStringList &gameEngineIds()
{
    static const QStringList ids{"pygame", "scratch", "gamemaker", "phaser", "godot"};
    return ids;
}

inline QString gameEngineId(GameEngine engine)
{
    return gameEngineIds()[static_cast<int>(engine)];
}

/// The engine's display name. It is not translated.
inline QString gameEngineName(GameEngine engine)
{
    return QStringList{"pygame", "Scratch", "GameMaker", "Phaser", "Godot"}.at(static_cast<int>(engine));
}

inline std::optional<GameEngine> gameEngineWithId(const QString &id)
{
    const qsizetype index = gameEngineIds().indexOf(id);
    return index < 0 ? std::nullopt : std::optional(static_cast<GameEngine>(index));
}

} // namespace hitlab
