#pragma once

#include "app/document/document.h"
#include "core/render/mark_painter.h"

namespace hitlab {

struct ToolEvent {
    Vec2 world;
    /// View pixels per world pixel.
    double zoom = 1;
    Qt::KeyboardModifiers modifiers;
    /// The front-most sprite with a solid pixel here.
    std::optional<SpriteId> sprite;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
    /// How far a world point is from the cursor, in view pixels.
    double screenDistanceTo(Vec2 point) const { return (point - world).length() * zoom; }
};

/// Tells the user what a mouse press would do at the cursor's position.
struct ToolHint {
    Qt::CursorShape cursor = Qt::ArrowCursor;
    QString text;
};

/// Turns presses and drags of the left mouse button into edits. The canvas handles panning and zooming
/// itself.
class Tool
{
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual ToolHint hover(const ToolEvent &event) = 0;
    virtual void press(const ToolEvent &event) = 0;
    /// Called while the button is held, but only after the mouse has moved away from where it was pressed.
    virtual void drag(const ToolEvent &event) = 0;
    virtual void release(const ToolEvent &event) = 0;
    /// Called for Escape. Cancels the current drag or drawing. If there is none, the tool may clear its
    /// selection instead.
    virtual void cancel() = 0;
    /// Called when another tool is chosen.
    virtual void deactivate() = 0;
    /// Called for the Enter key.
    virtual void confirm() {}
    /// Called for Delete. Returns true if the tool handled the key by removing part of the selection.
    virtual bool removePart() { return false; }
    /// Called for a right click. Selects the item that the context menu will act on.
    virtual void aimMenu(const ToolEvent & /*event*/) {}
    /// True if the tool must be repainted whenever the mouse moves.
    virtual bool followsCursor() const { return false; }

    /// Draws the tool's handles and previews. `shown` is the state that the canvas shows, which may lag
    /// briefly behind the document.
    virtual void paint(const MarkPainter &marks, const Document::State &shown) const = 0;
};

} // namespace hitlab
