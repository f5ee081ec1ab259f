#pragma once

#include "core/geometry/primitives.h"

#include <QImage>
#include <QString>

#include <variant>

namespace hitlab {

/// What a mark in a diagram stands for. The theme chooses a colour for each value.
enum class Ink { A, B, Guide, Found };

struct OutlineMark {
    Ring ring;
};

/// A rectangular outline. It is drawn just outside the box, so that it hides none of the box's pixels.
struct FrameMark {
    Box box;
};

struct FilledMark {
    Box box;
};

struct LineMark {
    enum class Style { Dashed, Bar, Arrow };

    Vec2 from;
    Vec2 to;
    Style style = Style::Dashed;
};

/// A short text label that is drawn beside a point in a diagram.
struct LabelMark {
    Vec2 at;
    QString text;
};

/// Geometry to draw, in world pixels.
struct Mark {
    Ink ink = Ink::Guide;
    std::variant<OutlineMark, FrameMark, FilledMark, LineMark, Circle, LabelMark> shape;
};

inline Mark boxMark(Ink ink, const Box &box)
{
    return {ink, FrameMark{box}};
}

/// A diagram that shows how a collision method reached its verdict.
struct Figure {
    /// The lines, shapes and labels to draw over the sprites, both on the editor's canvas and in the
    /// magnified view.
    std::vector<Mark> marks;
    /// An image of the pixels that the collision method worked on, if any, and the part of the world that the
    /// image covers.
    QImage raster;
    Box rasterBox;
    /// The part of the world to magnify. If empty, the raster is shown, or both sprites if there is no
    /// raster.
    Box focus;
    /// One line on what the colours mean.
    QString legend;
};

} // namespace hitlab
