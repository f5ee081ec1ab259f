#pragma once

#include "core/formats/aseprite/file.h"

#include <QCache>

namespace hitlab::aseprite {

/// Composes the frames of a parsed file, which must outlive it.
class Renderer
{
public:
    explicit Renderer(const File &file) : m_file(file) {}

    /// Fails if drawing all shown cels would exceed the limits. Call it before render().
    Status checkCost() const;
    /// Draws the shown layers, bottom first, on a transparent canvas.
    Result<QImage> render(const FileFrame &frame);
    /// Renders one shown layer alone, ignoring its opacity, and sets `at` to the image's top left corner. The
    /// layer must have a cel in this frame.
    Result<QImage> renderCel(const FileFrame &frame, int layer, QPoint &at)
    {
        return celImage(frame, {layer, &frame.cels.at(layer)}, at);
    }

private:
    /// One drawing step: a cel, or (if there is no cel) a group that is first composed on its own canvas.
    struct Step {
        int layer = 0;
        const Cel *cel = nullptr;
    };
    /// The drawing steps, in order, of each group that has its own canvas. The key -1 is the frame's canvas.
    using Plan = std::map<int, std::vector<Step>>;

    int enclosingGroup(int layer) const;
    Plan planOf(const FileFrame &frame) const;
    Result<qint64> costOf(const Step &step, QSet<const char *> &counted) const;
    Result<QImage> renderGroup(const FileFrame &frame, const Plan &plan, int group);
    /// The part of the step's cel that lies on the canvas. Sets `at` to that part's top left corner.
    Result<QImage> celImage(const FileFrame &frame, const Step &step, QPoint &at);
    Result<QByteArray> unpacked(const Packed &packed, qint64 bytes);

    const File &m_file;
    /// Caches decompressed data, because linked cels and tilesets are drawn many times. The cache's cost is
    /// in bytes.
    QCache<const char *, QByteArray> m_unpacked{qsizetype{1} << 29};
};

} // namespace hitlab::aseprite
