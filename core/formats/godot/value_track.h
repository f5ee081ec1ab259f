#pragma once

#include "core/formats/godot/document.h"
#include <QStringList>

namespace hitlab::godot {

/// In seconds. Godot treats a key within this distance of a time as being exactly at that time.
constexpr double keyTolerance = 1e-5;
constexpr double secondsPerTick = 1.0 / 60;

/// One track of an Animation that sets a property.
struct ValueTrack {
    /// The Animation resource that holds the track, and the track's index in it.
    const Section *animation = nullptr;
    int number = 0;
    int node = 0;
    /// What follows the node in its path: "position", "position:x" or "shape:size".
    QString property;

    QString settingName(const char *setting) const
    {
        return QStringLiteral("tracks/%1/%2").arg(number).arg(QLatin1String(setting));
    }
    const Value &setting(const char *name) const { return (*animation)[settingName(name)]; }
    const std::vector<double> &times() const { return setting("keys")[u"times"].numbers; }
    const std::vector<Value> &values() const { return setting("keys")[u"values"].items; }
    bool isDiscrete() const;

    /// The last key at or before the moment, or -1.
    int keyAt(double time) const;
    /// The property's value at this time. Null if the track does not set it then.
    Value valueAt(double time) const;
    /// Adds the moments at which its value may change.
    void addChanges(std::vector<double> &moments) const;
};

double lengthOf(const Section &animation);
/// 0 for none, 1 for a loop and 2 for a ping-pong.
int loopModeOf(const Section &animation);

} // namespace hitlab::godot
