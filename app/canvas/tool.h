#pragma once

#include "app/document/document.h"
#include "core/render/mark_painter.h"

namespace hitlab {

struct ToolEvent {
    Vec2 world;
    /// View pixels a world pixel.
    double zoom = 1;
    Qt::KeyboardModifiers modifiers;
    /// The front-most sprite with a solid pixel here.
    std::optional<SpriteId> sprite;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
    /// How far a world point is from the cursor, in view pixels.
    double screenDistanceTo(Vec2 point) const { return (point - world).length() * zoom; }
};

/// What a press would do here.
struct ToolHint {
    Qt::CursorShape cursor = Qt::ArrowCursor;
    QString text;
};

/// Turns the left mouse button into edits. The canvas keeps panning and zooming for itself.
class Tool
{
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual ToolHint hover(const ToolEvent &event) = 0;
    virtual void press(const ToolEvent &event) = 0;
    /// Only once the mouse has left the place of the press.
    virtual void drag(const ToolEvent &event) = 0;
    virtual void release(const ToolEvent &event) = 0;
    /// Escape: drops the gesture in hand, or else steps back, such as by clearing the selection.
    virtual void cancel() = 0;
    /// Another tool takes over.
    virtual void deactivate() = 0;
    /// Enter.
    virtual void confirm() {}
    /// Delete: false unless the tool has something smaller than the selection to remove.
    virtual bool removePart() { return false; }
    /// A right click: selects what the menu is to be about.
    virtual void aimMenu(const ToolEvent & /*event*/) {}
    /// Whether it is to be painted again whenever the mouse moves.
    virtual bool followsCursor() const { return false; }

    /// `shown` is what the canvas shows, which may be a moment behind the document.
    virtual void paint(const MarkPainter &marks, const Document::State &shown) const = 0;
};

} // namespace hitlab
