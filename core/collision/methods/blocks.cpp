// An exact coarse-to-fine search, which starts with the overlap rectangle as one block. A block is a miss if
// either sprite is empty there. It is a hit if one sprite fills it and the other is not empty. Any other
// block is split in four, down to 8 x 8 blocks, whose pixels are compared.

#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/mask/block_pyramid.h"

namespace hitlab::methods {
namespace {

class BlockSearch
{
public:
    BlockSearch(const BitMask &a, const BitMask &b) : m_a(a), m_b(b) {}

    qint64 visited = 0;
    qint64 skipped = 0;
    /// The first few skipped blocks, for the figure.
    std::vector<IntRect> skippedAreas;
    IntRect decidingArea;
    bool decidedByFullBlock = false;

    /// Runs the search, and returns true for a hit. The callback `look` receives each block that is visited,
    /// and whether each sprite leaves it empty, fills part of it or fills all of it.
    template <typename Look>
    bool run(const Look &look)
    {
        return collides({m_a.topLevel(), 0, 0}, look);
    }

private:
    template <typename Look>
    bool collides(Block block, const Look &look)
    {
        const IntRect area = m_a.areaOf(block);
        if (area.isEmpty())
            return false;
        ++visited;

        const Fill inA = m_a.fillOf(block);
        const Fill inB = m_b.fillOf(block);
        look(area, block.level, inA, inB);
        if (inA == Fill::Empty || inB == Fill::Empty) {
            if (++skipped <= 1000)
                skippedAreas.push_back(area);
            return false;
        }

        decidedByFullBlock = inA == Fill::Full || inB == Fill::Full;
        if (decidedByFullBlock || block.level == 0) {
            decidingArea = area;
            return decidedByFullBlock || (m_a.pixelsOf(block) & m_b.pixelsOf(block)) != 0;
        }
        return std::ranges::any_of(block.quarters(), [&](Block quarter) { return collides(quarter, look); });
    }

    BlockPyramid m_a;
    BlockPyramid m_b;
};

QString blocksReason(const BlockSearch &search, bool hit, const IntRect &deciding)
{
    const QString effort = Tr::tr("blocks seen: %1, skipped as empty: %2")
                               .arg(countText(search.visited), countText(search.skipped));
    if (!hit)
        return Tr::tr("In every block one sprite is empty or their pixels do not meet (%1).").arg(effort);
    const QString sentence =
        search.decidedByFullBlock
            ? Tr::tr("One sprite fills the %1 block at %2 and the other reaches into it (%3).")
            : Tr::tr("The sprites share a pixel in the %1 block at %2 (%3).");
    return sentence.arg(sizeText(deciding.width, deciding.height), pixelText(deciding.topLeft()), effort);
}

Figure skippedBlocksFigure(const Pair &pair, const BlockSearch &search)
{
    Figure figure = solidPixelsFigure(pair);
    figure.legend = Tr::tr("Shaded blocks were skipped; the green one decided");
    for (const IntRect &area : search.skippedAreas)
        figure.marks.push_back({Ink::Guide, FilledMark{Box::of(area.translated(pair.overlap().topLeft()))}});
    return figure;
}

Step blockStep(const Pair &pair, const BlockSearch &search, const IntRect &area, int level, Fill inA,
               Fill inB)
{
    const QStringList words{Tr::tr("empty"), Tr::tr("partly solid"), Tr::tr("full")};
    int line = level == 0 ? 4 : 5;
    if (inA != Fill::Mixed || inB != Fill::Mixed)
        line = inA == Fill::Empty || inB == Fill::Empty ? 2 : 3;
    const IntRect world = area.translated(pair.overlap().topLeft());
    Step step{line,
              Tr::tr("The %1 block at %2: A is %3, and B is %4.")
                  .arg(sizeText(area.width, area.height), pixelText(world.topLeft()),
                       words[static_cast<int>(inA)], words[static_cast<int>(inB)]),
              skippedBlocksFigure(pair, search)};
    step.figure.marks.push_back(boxMark(Ink::Found, Box::of(world)));
    return step;
}

Outcome runBlocks(const Pair &pair, Trial &trial)
{
    const IntRect overlap = pair.overlap();
    if (overlap.isEmpty())
        return boxesApart(pair);

    const BitMask a = pair.a().mask(overlap);
    const BitMask b = pair.b().mask(overlap);
    BlockSearch search(a, b);
    const bool hit = trial.observe([&](auto step) {
        return search.run([&](const IntRect &area, int level, Fill inA, Fill inB) {
            step([&] { return blockStep(pair, search, area, level, inA, inB); });
        });
    });
    trial.stopClock();

    const IntRect deciding = search.decidingArea.translated(overlap.topLeft());
    Outcome outcome{hitIf(hit), blocksReason(search, hit, deciding), search.visited};
    const int hitLine = search.decidedByFullBlock ? 3 : 4;
    outcome.line = hit ? hitLine : 6;
    if (trial.wantsFigure()) {
        outcome.figure = skippedBlocksFigure(pair, search);
        if (hit)
            outcome.figure.marks.push_back(boxMark(Ink::Found, Box::of(deciding)));
    }
    return outcome;
}

} // namespace

Method blocks()
{
    return {.id = "blocks",
            .name = Tr::tr("Blocks"),
            .group = MethodGroup::Reference,
            .summary = Tr::tr(
                "Skips empty blocks, stops at full ones and splits the rest. Always agrees with exact."),
            .workUnit = WorkUnit::Blocks,
            .run = runBlocks,
            .pixelCost = [](const Pair &pair,
                            const Trial &) { return static_cast<double>(pair.overlap().area()); },
            .moves = pixelMoves,
            .code = {Tr::tr("if the boxes are apart: return miss"),
                     Tr::tr("for each block, starting with the whole overlap:"),
                     Tr::tr("    if A or B is empty there: skip it"),
                     Tr::tr("    if A or B is full there: return hit"),
                     Tr::tr("    if it is at most 8 x 8 and their bits meet: return hit"),
                     Tr::tr("    if it is larger: split it in four"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
