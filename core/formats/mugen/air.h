#pragma once

#include "core/base/result.h"
#include "core/geometry/primitives.h"
#include <QList>
#include <array>

namespace hitlab::mugen {

// A character's .air file: its actions, and their Clsn boxes. Each part records its lines in the text.

/// One line of the text, with its line end.
struct Line {
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct ClsnBox {
    Line line;
    /// The box, relative to the character's axis. It may be empty.
    IntRect box;
};

/// A line such as "Clsn2: 3", and the boxes under it.
struct ClsnBlock {
    Line heading;
    /// True if the block applies to all later elements of its action, and not only to the next one.
    bool isDefault = false;
    /// True if an earlier block would apply without this one.
    bool overrides = false;
    std::vector<ClsnBox> boxes;
};

struct Element {
    Line line;
    int group = 0;
    int image = 0;
    QPoint offset;
    /// The element's duration in ticks. -1 means for ever, and an element of 0 ticks is never shown.
    int ticks = 0;
    bool flipH = false;
    bool flipV = false;
    Vec2 scale{1, 1};
    /// Degrees, counter-clockwise.
    double angle = 0;
    /// Indices into the file's blocks, for Clsn1 and Clsn2; -1 where it has none.
    std::array<int, 2> blocks{-1, -1};
};

struct Action {
    int number = 0;
    std::vector<Element> elements;
    /// The element at which a loop starts again.
    size_t loopStart = 0;
};

struct AirFile {
    std::vector<ClsnBlock> blocks;
    /// The file's actions, each with at least one element. If two actions share a number, only the first is
    /// kept.
    std::vector<Action> actions;
    QStringList warnings;
};

/// Parses an .air file. Any ASCII-compatible encoding works, because only comments contain other characters.
Result<AirFile> parseAir(const QByteArray &text);

} // namespace hitlab::mugen
