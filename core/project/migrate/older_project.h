#pragma once

#include "core/model/project.h"
#include "core/project/work_reader.h"

namespace hitlab::migrate {

// Reads the parts of format versions 1 to 3 that version 4 keeps elsewhere.

/// Reads the asset's tracks, keys and animations, and notes what has to wait until its art is read.
void readOlderAsset(const JsonFields &fields, int version, Asset &asset, WorkReader &reader);
/// A prop without a body type was static in Godot and Unity. One that goes to no other engine is given that
/// type, so that it stays where it is in the game.
void readOlderExports(const JsonFields &root, Project &project);

/// Unknown keys of hitboxes and tracks go along to the list of tracks.
void moveUnknownKeys(QList<UnknownKey> &keys);

/// A project may be saved before all of its art has been read. These carry the unfinished upgrade through
/// version 4.
void appendUpgradeState(Json::Object &object, const Asset &asset);
void readUpgradeState(const JsonFields &fields, Asset &asset);

} // namespace hitlab::migrate
