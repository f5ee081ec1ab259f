#pragma once

#include "core/base/result.h"
#include "core/model/asset.h"

namespace hitlab {

/// Frames `from` to `to`, both included, as Aseprite names them.
struct Tag {
    QString name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
    /// How often it plays; 0 for ever.
    int repeat = 0;
    PropertyMap properties;
};

/// Turns one file's tags into animations, and limits their total length, since a few bytes can name thousands
/// of frames.
class TagBudget
{
public:
    /// A tag that reaches past the frames is shortened or left out, with a warning.
    Status add(const Tag &tag, int frameCount, QList<Animation> &animations, QStringList &warnings);

private:
    qint64 m_taggedFrames = 0;
};

} // namespace hitlab
