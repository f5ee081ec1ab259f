#include "core/import/file_edits.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace hitlab {

QByteArray patched(const QByteArray &text, QList<TextPatch> patches)
{
    const qsizetype firstEnd = text.indexOf('\n');
    const QByteArray lineEnd = firstEnd > 0 && text[firstEnd - 1] == '\r' ? "\r\n" : "\n";
    std::ranges::stable_sort(patches, {},
                             [](const TextPatch &patch) { return std::pair(patch.begin, patch.end); });
    QByteArray result;
    qsizetype done = 0;
    for (TextPatch &patch : patches) {
        result += text.mid(done, std::max<qsizetype>(patch.begin - done, 0));
        // When appending lines to a text that lacks a final line end, add that line end first.
        if (patch.begin == text.size() && patch.text.endsWith('\n') && !result.endsWith('\n'))
            result += lineEnd;
        result += patch.text.replace("\r\n", "\n").replace("\n", lineEnd);
        done = std::max(done, patch.end);
    }
    return result + text.mid(done);
}

Result<QByteArray> readForEditing(const QString &path)
{
    Result<QByteArray> bytes = readFile(path, limits::metadataBytes);
    if (bytes && bytes->left(8).contains('\0'))
        bytes =
            Error{Tr::tr("it is saved as UTF-16 or UTF-32, which Hitlab does not change; save it as UTF-8")};
    return bytes ? bytes : bytes.error().about(path);
}

QList<StepRef> stepsInFile(const Asset &asset)
{
    QList<StepRef> steps;
    std::vector<bool> isShown(asset.frameCount());
    for (const Animation &animation : asset.hasStepWork() ? asset.art->animations : QList<Animation>()) {
        // Look the animation up by its original name, because the user may have renamed it.
        const auto own = std::ranges::find(asset.work.animations, animation.name, &OwnAnimation::source);
        for (StepRef step : animation.stepRefs()) {
            step.id.animation = own == asset.work.animations.end() ? animation.name : own->name;
            isShown[step.frame] = true;
            steps += step;
        }
    }
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        if (!isShown[frame])
            steps += frame;
    }
    return steps;
}

std::optional<IntRect> asWholeBox(const Shape &shape)
{
    const Box box = boundsOf(shape);
    const QPoint corner = box.topLeft().rounded().pixel();
    const QPoint end = Vec2{box.right, box.bottom}.rounded().pixel();
    const IntRect whole = IntRect::fromEdges(corner.x(), corner.y(), end.x(), end.y());
    return isNearlySame(shape, box) && !whole.isEmpty() ? std::optional(whole) : std::nullopt;
}

} // namespace hitlab
