#pragma once

#include "app/tools/pose_handles.h"

#include <QCoreApplication>

namespace hitlab {

/// Selects, moves, rotates and scales sprites, and moves their pivots.
class SelectTool final : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(hitlab::SelectTool)

public:
    explicit SelectTool(Document &document) : m_document(document) {}

    ToolHint hover(const ToolEvent &event) override;
    void press(const ToolEvent &event) override;
    void drag(const ToolEvent &event) override;
    void release(const ToolEvent &event) override;
    void cancel() override;
    void deactivate() override;
    void paint(const MarkPainter &marks, const Document::State &shown) const override;

private:
    struct Moving {
        SpriteId sprite{};
        Vec2 startPosition;
        bool moved = false;
    };
    struct Handling {
        SpriteId sprite{};
        PoseHandles handles;
        PoseHandles::Handle handle;
    };
    struct Banding {
        QList<SpriteId> kept;
        Box band;
    };

    std::optional<Handling> handlingAt(const ToolEvent &event) const;
    void pressSprite(SpriteId id, bool toggle);
    void selectInBand(const Banding &banding);

    Document &m_document;
    Vec2 m_pressedAt;
    std::variant<std::monostate, Moving, Handling, Banding> m_gesture;
};

} // namespace hitlab
