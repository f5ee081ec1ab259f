#pragma once

#include "app/tools/frame_tool.h"
#include "app/tools/hitbox_handles.h"

namespace hitlab {

/// Selects, moves, resizes and rotates hitboxes, and adds, drags and deletes their vertices.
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
    bool removePart() override;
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
    /// The vertex stays picked only while the selected hitbox has this very shape.
    struct PickedVertex {
        Shape shape;
        HitboxHandles::Handle handle;
    };

    std::optional<Grab> grabAt(const ToolEvent &event) const;
    /// Selects the track, alone or with the others, or takes it out of the selection. False unless it ends up
    /// selected.
    bool pick(std::optional<TrackId> track, bool toggles);
    /// The smallest hitbox under the cursor, on the current sprite before any other.
    std::optional<std::pair<SpriteId, TrackId>> hitboxAt(const ToolEvent &event) const;
    std::optional<HitboxHandles::Handle> pickedVertex(const Document::State &state) const;

    std::optional<Grab> m_grab;
    std::optional<PickedVertex> m_vertex;
};

} // namespace hitlab
