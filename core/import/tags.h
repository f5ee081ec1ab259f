#pragma once

#include "core/base/result.h"
#include "core/model/asset.h"

namespace hitlab {

/// An Aseprite tag: a named range of frames from `from` to `to`, inclusive.
struct Tag {
    QString name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
    /// How many times the tag plays. 0 means for ever.
    int repeat = 0;
    PropertyMap properties;
};

/// Turns one file's Aseprite tags into animations. It limits the total length of those animations, because a
/// tag of a few bytes can expand to thousands of steps.
class TagBudget
{
public:
    /// Adds the tag to `animations`. A tag that extends past the last frame is shortened or left out, with a
    /// warning.
    Status add(const Tag &tag, int frameCount, QList<Animation> &animations, QStringList &warnings);

private:
    qint64 m_taggedFrames = 0;
};

} // namespace hitlab
