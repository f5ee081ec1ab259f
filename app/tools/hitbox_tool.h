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
        /// Empty when the whole hitbox is being dragged, and not one of its handles.
        std::optional<HitboxHandles> handles;
        HitboxHandles::Handle handle;
        Vec2 from;
        bool isDragged = false;
    };
    /// A rubber-band selection of vertices, in world coordinates.
    struct Band {
        Vec2 from;
        std::optional<Box> box;
        /// The vertices that were selected before and stay selected, because Shift or Ctrl is held.
        QList<VertexRef> kept;
    };

    /// Which of several hitboxes under the cursor is taken. A drag takes a selected one, unless another is
    /// far smaller, so that a box can be moved where a similar one covers it. A click takes the smallest.
    enum class Favour { Smallest, Selected };

    std::optional<Grab> grabAt(const ToolEvent &event) const;
    /// Selects only this track. With `toggles`, adds it to the selection or removes it instead. Returns true
    /// if the track ends up selected.
    bool pick(std::optional<TrackId> track, bool toggles);
    /// Returns a hitbox under the cursor. The current sprite's hitboxes take priority over those
    /// of other sprites.
    std::optional<std::pair<SpriteId, TrackId>> hitboxAt(const ToolEvent &event,
                                                         Favour favour = Favour::Smallest) const;
    /// Selects what is under the cursor. False unless a hitbox or a point ends up selected.
    bool pickAt(const ToolEvent &event, Favour favour = Favour::Smallest);
    /// Selects the vertex, or with `toggles` adds it to or removes it from the selection. True if it ends up
    /// selected.
    bool pickVertex(VertexRef vertex, bool toggles);
    void dragBand(const ToolEvent &event, Band &band);

    std::optional<Grab> m_grab;
    std::optional<Band> m_band;
};

} // namespace hitlab
