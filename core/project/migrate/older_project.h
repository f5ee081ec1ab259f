#pragma once

#include "core/model/project.h"
#include "core/project/work_reader.h"

namespace hitlab::migrate {

// Reads the parts of project format versions 1 to 3 that version 4 stores differently.

/// Reads the asset's tracks, keys and animations, and notes what has to wait until its art is read.
void readOlderAsset(const JsonFields &fields, int version, Asset &asset, WorkReader &reader);
/// Older versions exported a prop without a body type as static to Godot and Unity. If such a prop is
/// exported to no other engine, this makes it static, so that it stays where it is in the game.
void readOlderExports(const JsonFields &root, Project &project);

/// Moves the unknown JSON keys of hitboxes and tracks to their new place in the project's list of tracks.
void moveUnknownKeys(QList<UnknownKey> &keys);

/// A project may be saved before all of its art has been read. These functions store the unfinished upgrade
/// in a version 4 file.
void appendUpgradeState(Json::Object &object, const Asset &asset);
void readUpgradeState(const JsonFields &fields, Asset &asset);

} // namespace hitlab::migrate
