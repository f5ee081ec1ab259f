#include "core/base/text.h"
#include "core/formats/mugen/character.h"
#include <QRegularExpression>

namespace hitlab::mugen {

namespace {

using Boxes = std::vector<IntRect>;

/// The animation elements that share one Clsn block (a list of collision boxes). `wanted` holds the boxes
/// that each element should have, keyed by the offset of the element's line in the file.
struct BlockUse {
    int type = 0;
    std::map<qsizetype, Boxes> wanted;
};

class AirWriter
{
public:
    AirWriter(const QByteArray &text, const AirFile &air) : m_text(text), m_air(air) {}

    /// Records the boxes that the element should have: those of `frame`, or its current ones if `frame` is
    /// null.
    Status want(const Element &element, const Frame *frame, Vec2 pivot)
    {
        std::array<Boxes, 2> boxes;
        for (const Hitbox &hitbox : frame ? frame->hitboxes : QList<Hitbox>()) {
            const auto *const kind = std::ranges::find(clsnKinds, hitbox.kind);
            const std::optional<IntRect> box =
                asWholeBox(mapped(hitbox.shape, axisToFrame(element, pivot).inverted()));
            if (kind == clsnKinds.end() || !box)
                return Error{
                    Tr::tr("MUGEN has only upright boxes of the types 'hit' and 'hurt', and '%1' is not one")
                        .arg(hitbox.name)};
            boxes.at(kind - clsnKinds.begin()).push_back(*box);
        }
        for (int type = 0; type < 2; ++type) {
            const int block = element.blocks.at(type);
            const Boxes present = boxesOf(block);
            const Boxes wanted =
                frame && !std::ranges::is_permutation(boxes.at(type), present) ? boxes.at(type) : present;
            BlockUse &use = m_uses[{type, block}];
            use.type = type;
            // Two actions can share an element, so it may already have been recorded. Fail if they change its
            // boxes in different ways.
            const auto [known, isNew] = use.wanted.try_emplace(element.line.begin, wanted);
            if (!isNew && known->second != present && wanted != present && known->second != wanted)
                return Error{Tr::tr("another action shares this element, and has other changes")};
            if (wanted != present)
                known->second = wanted;
        }
        return Success{};
    }

    QList<TextPatch> patches()
    {
        for (const auto &[key, use] : m_uses) {
            const int block = key.second;
            const Boxes &first = use.wanted.begin()->second;
            const bool allAgree =
                std::ranges::all_of(use.wanted, [&](const auto &one) { return one.second == first; });
            if (block >= 0 && allAgree) {
                changeBlock(m_air.blocks[block], use.type, first);
                continue;
            }
            for (const auto &[place, boxes] : use.wanted) {
                if (boxes != boxesOf(block))
                    addBlock(place, use.type, boxes);
            }
        }
        return m_patches;
    }

private:
    Boxes boxesOf(int block) const
    {
        Boxes boxes;
        for (size_t index = 0; block >= 0 && index < m_air.blocks[block].boxes.size(); ++index) {
            if (const IntRect &box = m_air.blocks[block].boxes[index].box; !box.isEmpty())
                boxes.push_back(box);
        }
        return boxes;
    }

    static QByteArray boxLine(int type, size_t index, const IntRect &box)
    {
        return QStringLiteral("  Clsn%1[%2] = %3, %4, %5, %6\n")
            .arg(type + 1)
            .arg(index)
            .arg(box.x)
            .arg(box.y)
            .arg(box.right())
            .arg(box.bottom())
            .toLatin1();
    }

    void addBlock(qsizetype place, int type, const Boxes &boxes)
    {
        QByteArray text = QStringLiteral("Clsn%1: %2\n").arg(type + 1).arg(boxes.size()).toLatin1();
        for (size_t index = 0; index < boxes.size(); ++index)
            text += boxLine(type, index, boxes[index]);
        m_patches.append({place, place, text});
    }

    /// Replaces the numbers after the first `mark` in the line with the result of `change`, and keeps the
    /// rest of the line.
    void changeNumbers(Line line, char mark, const std::function<QList<int>(const QList<int> &)> &change)
    {
        static const QRegularExpression number(R"([-+]?\d+(\.\d*)?)");
        const QString text =
            QString::fromLatin1(m_text.sliced(line.begin, line.end - line.begin)).section(u';', 0, 0);
        QList<QRegularExpressionMatch> matches;
        QList<int> before;
        for (const QRegularExpressionMatch &match :
             number.globalMatch(text, std::max<qsizetype>(text.indexOf(mark), 0))) {
            matches += match;
            before += match.captured().section(u'.', 0, 0).toInt();
        }
        const QList<int> after = change(before);
        for (qsizetype index = 0; index < std::min(after.size(), before.size()); ++index) {
            if (after[index] != before[index])
                m_patches.append({line.begin + matches[index].capturedStart(),
                                  line.begin + matches[index].capturedEnd(),
                                  QByteArray::number(after[index])});
        }
    }

    /// Rewrites a box's line, keeping the order in which it lists the corners.
    void changeBox(const ClsnBox &clsn, const IntRect &box)
    {
        changeNumbers(clsn.line, '=', [&](const QList<int> &old) {
            const bool isRightFirst = old.value(0) > old.value(2);
            const bool isBottomFirst = old.value(1) > old.value(3);
            return QList{isRightFirst ? box.right() : box.x, isBottomFirst ? box.bottom() : box.y,
                         isRightFirst ? box.x : box.right(), isBottomFirst ? box.y : box.bottom()};
        });
    }

    void changeBlock(const ClsnBlock &block, int type, const Boxes &wanted)
    {
        // Unchanged boxes keep their lines. New and changed boxes reuse the remaining lines.
        Boxes fresh = wanted;
        std::vector<bool> stays;
        for (const ClsnBox &clsn : block.boxes) {
            const auto same = std::ranges::find(fresh, clsn.box);
            stays.push_back(same != fresh.end() || clsn.box.isEmpty());
            if (same != fresh.end())
                fresh.erase(same);
        }
        int count = 0;
        for (size_t index = 0; index < block.boxes.size(); ++index) {
            const ClsnBox &clsn = block.boxes[index];
            if (!stays[index] && fresh.empty()) {
                m_patches.append({clsn.line.begin, clsn.line.end, {}});
                continue;
            }
            if (!stays[index]) {
                changeBox(clsn, fresh.front());
                fresh.erase(fresh.begin());
            }
            if (static_cast<size_t>(count++) != index)
                changeNumbers(clsn.line, '[', [count](const QList<int> &) { return QList{count - 1}; });
        }
        const qsizetype end = block.boxes.empty() ? block.heading.end : block.boxes.back().line.end;
        for (const IntRect &box : fresh)
            m_patches.append({end, end, boxLine(type, count++, box)});
        if (count == 0 && !block.boxes.empty() && !block.overrides)
            m_patches.append({block.heading.begin, block.heading.end, {}});
        else if (count != std::ssize(block.boxes))
            changeNumbers(block.heading, ':', [count](const QList<int> &) { return QList{count}; });
    }

    const QByteArray &m_text;
    const AirFile &m_air;
    /// The elements that use each block, keyed by Clsn type and block index. Elements without a block have
    /// the index -1.
    std::map<std::pair<int, int>, BlockUse> m_uses;
    QList<TextPatch> m_patches;
};

} // namespace

Result<FileEdits> writeCharacter(const Asset &asset, const KindTable &kinds)
{
    const QString opened = asset.recipe.sources.first();
    const QString path = opened.endsWith(u".air", Qt::CaseInsensitive) ? opened : asset.art->pages.first();
    const Result<QByteArray> text = readForEditing(path);
    const Result<AirFile> air = text ? parseAir(*text) : text.error();
    if (!air)
        return air.error();
    QHash<QString, StepRef> steps;
    for (const StepRef &step : stepsInFile(asset))
        steps[asset.art->frames[step.frame].name] = step;
    AirWriter writer(*text, *air);
    for (const Action &action : air->actions) {
        for (size_t index = 0; index < action.elements.size(); ++index) {
            const QString name = frameNameOf(action, index);
            const Frame frame = asset.frame(steps.value(name), kinds);
            if (const Status taken =
                    writer.want(action.elements[index], steps.contains(name) ? &frame : nullptr,
                                asset.art->frames[steps.value(name).frame].pivot());
                !taken)
                return taken.error().about(framePlace(name));
        }
    }
    return FileEdits{{{path, *text, patched(*text, writer.patches())}}};
}

} // namespace hitlab::mugen
