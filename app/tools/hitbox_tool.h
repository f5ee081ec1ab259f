#pragma once

#include "app/tools/frame_tool.h"
#include "app/tools/hitbox_handles.h"

namespace hitlab {

/// Selects, moves, resizes and rotates hitboxes, and adds, selects and drags their vertices.
class HitboxTool final : public FrameTool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::HitboxTool)

public:
    using FrameTool::FrameTool;

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent &event) override;
    void cancel() override;
    void aimMenu(const ToolEvent &event) override;
    void paint(const MarkPainter &marks, const Document::State &shown) const override;

    bool hasHandleAt(const ToolEvent &event) const { return grabAt(event).has_value(); }
    bool hasHitboxAt(const ToolEvent &event) const { return hitboxAt(event).has_value(); }

private:
    using Role = HitboxHandles::Role;
    struct Grab {
        /// Nothing while the body is held.
        std::optional<HitboxHandles> handles;
        HitboxHandles::Handle handle;
        Vec2 from;
    };
    /// A rubber band around vertices, in the world.
    struct Band {
        Vec2 from;
        std::optional<Box> box;
        /// Those that stay selected, with Shift or Ctrl.
        QList<VertexRef> kept;
    };

    std::optional<Grab> grabAt(const ToolEvent &event) const;
    /// Selects the track, alone or with the others, or takes it out of the selection. False unless it ends up
    /// selected.
    bool pick(std::optional<TrackId> track, bool toggles);
    /// The smallest hitbox under the cursor, on the current sprite before any other.
    std::optional<std::pair<SpriteId, TrackId>> hitboxAt(const ToolEvent &event) const;
    /// Selects what is under the cursor. False unless a hitbox or a point ends up selected.
    bool pickAt(const ToolEvent &event);
    /// False unless it ends up selected.
    bool pickVertex(VertexRef vertex, bool toggles);
    void dragBand(const ToolEvent &event, Band &band);

    std::optional<Grab> m_grab;
    std::optional<Band> m_band;
};

} // namespace hitlab
