#include "core/analysis/grade.h"

#include "core/base/limits.h"
#include "core/collision/moves.h"

namespace hitlab {

Result<Grade> gradeMethod(const Method &method, const Pair &pair, Reference reference,
                          const Progress &progress)
{
    if (boxMoves(pair).area() > limits::mapMoves)
        return Error{Tr::tr("These sprites have too many offsets to try them all.")};
    const Result<MoveVerdicts> verdicts = method.moves(pair, Trial(method, {}, false), progress);
    if (!verdicts)
        return verdicts.error();
    const IntRect area = verdicts->hits.area();
    PlacedMask expected(area);
    if (reference == Reference::Boxes)
        expected.fill(boxMoves(pair));
    else
        expected = exactMoves(pair, progress);

    Grade grade{area.area()};
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const QPoint move(x, y);
            const bool isHit = verdicts->hits.test(move);
            if (isHit == expected.test(move))
                continue;
            ++(isHit ? grade.falseHits : grade.falseMisses);
            if (!grade.wrongMove || move.manhattanLength() < grade.wrongMove->manhattanLength())
                grade.wrongMove = move;
        }
    }
    return grade;
}

QString gradeText(const Grade &grade, Reference reference)
{
    const bool isPixels = reference == Reference::Pixels;
    if (grade.wrong() == 0)
        return (isPixels ? Tr::tr("It agrees with the pixels at all %1 offsets.")
                         : Tr::tr("It agrees with the boxes at all %1 offsets."))
            .arg(countText(grade.moves));
    return (isPixels
                ? Tr::tr("It differs from the pixels at %1 of %2 offsets. False hits: %3. False misses: %4.")
                : Tr::tr("It differs from the boxes at %1 of %2 offsets. False hits: %3. False misses: %4."))
        .arg(countText(grade.wrong()), countText(grade.moves), countText(grade.falseHits),
             countText(grade.falseMisses));
}

} // namespace hitlab
