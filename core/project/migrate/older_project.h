#pragma once

#include "core/model/project.h"
#include "core/project/work_reader.h"

namespace hitlab::migrate {

// Reads the parts of project format versions 1 to 3 that version 4 stores differently.

/// Reads the asset's tracks, keyframes and animations. Upgrade steps that need the art are recorded in
/// `asset.upgrade`, to be done once the art is loaded.
void readOlderAsset(const JsonFields &fields, int version, Asset &asset, WorkReader &reader);
/// Keeps props from starting to fall after an upgrade. Older versions exported a prop without a body type as
/// a static body to Godot and Unity. If such a prop is exported only to those engines, this function sets its
/// "static" property.
void readOlderExports(const JsonFields &root, Project &project);

/// Updates the stored locations of unrecognised JSON keys, so that saving can write them back. Older formats
/// kept tracks, hitboxes and points inside each asset, while version 4 keeps them in the project's "tracks"
/// list.
void moveUnknownKeys(QList<UnknownKey> &keys);

/// An asset's upgrade cannot finish until its art is loaded, and the project may be saved before then. These
/// functions write and read the state of such an unfinished upgrade in a version 4 file.
void appendUpgradeState(Json::Object &object, const Asset &asset);
void readUpgradeState(const JsonFields &fields, Asset &asset);

} // namespace hitlab::migrate
