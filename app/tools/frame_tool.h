#pragma once

#include "app/canvas/tool.h"

#include <QCoreApplication>

namespace hitlab {

/// Tool settings that are kept when the user switches tools.
struct ToolOptions {
    bool snapToPixels = true;
    /// The brush's diameter, in frame pixels.
    int brushSize = 4;
};

/// A tool that works in the pixel coordinates of the current sprite's frame, whatever the sprite's pose.
class FrameTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::FrameTool)

public:
    FrameTool(Document &document, const ToolOptions &options) : m_document(document), m_options(options) {}

    void cancel() override { deactivate(); }
    void deactivate() override { m_document.cancelGesture(); }

protected:
    Document &document() const { return m_document; }
    const ToolOptions &options() const { return m_options; }

    /// Selects the sprite under the cursor, unless the cursor is within the current sprite's frame. Returns
    /// false if there is no sprite to work on.
    bool pickSprite(const ToolEvent &event);
    /// sprite() and inFrame() require a current sprite.
    PosedSprite sprite() const { return m_document.state().posed(*m_document.currentSprite()); }
    Vec2 inFrame(const ToolEvent &event) const { return sprite().toWorld().inverted().map(event.world); }
    /// Rounds the point to whole pixels, or to hundredths if Alt is held or snapping is off.
    Vec2 snappedFor(const ToolEvent &event, Vec2 point) const;
    /// Returns a hint with `text`. If no sprite is selected or under the cursor, the hint asks the user to
    /// choose a sprite instead.
    ToolHint hintFor(const ToolEvent &event, const QString &text) const;

private:
    Document &m_document;
    const ToolOptions &m_options;
};

} // namespace hitlab
