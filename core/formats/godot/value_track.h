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
    /// The part of the track's path after the node, such as "position", "position:x" or "shape:size".
    QString property;
    /// How far the animation advances in a tick of the game, in its own seconds.
    double tickLength = secondsPerTick;

    QString settingName(const char *setting) const
    {
        return QStringLiteral("tracks/%1/%2").arg(number).arg(QLatin1String(setting));
    }
    const Value &setting(const char *name) const { return (*animation)[settingName(name)]; }
    const std::vector<double> &times() const { return setting("keys")[u"times"].numbers; }
    const std::vector<Value> &values() const { return setting("keys")[u"values"].items; }
    bool isDiscrete() const;
    /// True if the value glides from key to key.
    bool isCurve() const;
    /// The time after which the value changes only at keys.
    double glidesUntil() const;

    /// Returns the index of the last key at or before `time`, or -1.
    int keyAt(double time) const;
    /// The property's value at this time. Null if the track does not set it then.
    Value valueAt(double time) const;
    /// Appends to `moments` the times at which the track's value may change.
    void addChanges(std::vector<double> &moments) const;
};

double lengthOf(const Section &animation);
/// Returns the animation's loop mode: 0 for none, 1 for a loop and 2 for a ping-pong.
int loopModeOf(const Section &animation);

} // namespace hitlab::godot
