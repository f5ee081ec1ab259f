#pragma once

#include "core/formats/aseprite/file.h"

#include <QCache>

namespace hitlab::aseprite {

/// Composes the frames of a parsed file, which must outlive it.
class Renderer
{
public:
    explicit Renderer(const File &file) : m_file(file) {}

    /// Whether every shown cel can be drawn within the limits. Call it before render().
    Status checkCost() const;
    /// The shown layers, bottom first, on a transparent canvas.
    Result<QImage> render(const FileFrame &frame);
    /// One shown layer's own pixels, whatever its opacity. The image's corner goes to `at`. Requires a cel.
    Result<QImage> renderCel(const FileFrame &frame, int layer, QPoint &at)
    {
        return celImage(frame, {layer, &frame.cels.at(layer)}, at);
    }

private:
    /// A cel, or with none a group that is composed on its own first.
    struct Step {
        int layer = 0;
        const Cel *cel = nullptr;
    };
    /// The steps of each such group in drawing order; -1 is the canvas.
    using Plan = std::map<int, std::vector<Step>>;

    int enclosingGroup(int layer) const;
    Plan planOf(const FileFrame &frame) const;
    Result<qint64> costOf(const Step &step, QSet<const char *> &counted) const;
    Result<QImage> renderGroup(const FileFrame &frame, const Plan &plan, int group);
    /// Only the part on the canvas, whose corner goes to `at`.
    Result<QImage> celImage(const FileFrame &frame, const Step &step, QPoint &at);
    Result<QByteArray> unpacked(const Packed &packed, qint64 bytes);

    const File &m_file;
    /// Linked cels and tilesets come up again and again. The cost is in bytes.
    QCache<const char *, QByteArray> m_unpacked{qsizetype{1} << 29};
};

} // namespace hitlab::aseprite
