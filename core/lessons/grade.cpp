#include "core/lessons/grade.h"
#include "core/base/limits.h"
#include "core/collision/moves.h"
#include "core/scripting/script_methods.h"

namespace hitlab {

namespace {

/// Builds a sprite from rows of text. '#' is opaque, '-' has the lowest alpha that counts as solid, and '.'
/// is transparent.
PosedSprite testSprite(const QStringList &rows, Vec2 corner)
{
    QImage image(static_cast<int>(rows.first().size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgba(0, 0, 0, rows[y][x] == u'#' ? 255 : rows[y][x] == u'-' ? 1 : 0));
    }
    return {{}, {{}, Art(image)}, 1, {.position = corner, .pivot = Vec2{}}};
}

/// Returns the built-in pairs of sprites on which students' code is tested. To expose mixed-up axes and
/// sprites, no sprite is square or symmetric (except a single pixel), each pair is tested in both orders, and
/// all positions differ.
std::vector<Pair> testPairs()
{
    const QStringList wide{"#..-....#", ".#....#..", "-...#...."};
    const QStringList tall{"#..-", "....", ".#..", "...#", "#...", "....", "..-.", "#..#"};
    const QStringList large{"-............#", "..............", "...##.........", "...#......#...",
                            "..............", "........-.....", "..............", ".#............",
                            "..............", "#.....#......-"};
    const QStringList dot{"#"};
    const QStringList pole{"#.", "..", ".-", "..", "..", "..", "#.", "..", "..", "..", "..", "..", ".#"};
    std::vector<Pair> pairs;
    double shift = 0;
    for (const auto &[first, second] : {std::pair(wide, tall), {large, dot}, {pole, large}}) {
        pairs.emplace_back(testSprite(first, {37 + shift, -11 - shift}),
                           testSprite(second, {40 + shift, -9 - shift}));
        pairs.emplace_back(testSprite(second, {-23 - shift, 58 + shift}),
                           testSprite(first, {-22 - shift, 55 + shift}));
        shift += 7;
    }
    return pairs;
}

Result<PlacedMask> expectedHits(const Pair &pair, const IntRect &moves, const Reference &reference,
                                const Progress &progress)
{
    if (reference.kind == Reference::Kind::ModelAnswer)
        return scriptHits({Tr::tr("The lesson's model answer"), reference.modelAnswer}, pair, moves,
                          progress);
    if (reference.kind == Reference::Kind::Pixels)
        return exactMoves(pair, progress);
    PlacedMask hits(moves);
    hits.fill(boxMoves(pair));
    return hits;
}

QString countsText(const Grade &grade, Reference::Kind kind)
{
    const std::array agreeing{Tr::tr("It agrees with the pixels at all %1 offsets."),
                              Tr::tr("It agrees with the boxes at all %1 offsets."),
                              Tr::tr("It agrees with the model answer at all %1 offsets.")};
    const std::array differing{
        Tr::tr("It differs from the pixels at %1 of %2 offsets. False hits: %3. False misses: %4."),
        Tr::tr("It differs from the boxes at %1 of %2 offsets. False hits: %3. False misses: %4."),
        Tr::tr("It differs from the model answer at %1 of %2 offsets. False hits: %3. False misses: %4.")};
    const auto index = static_cast<size_t>(kind);
    return grade.wrong() == 0
               ? agreeing.at(index).arg(countText(grade.moves))
               : differing.at(index).arg(countText(grade.wrong()), countText(grade.moves),
                                         countText(grade.falseHits), countText(grade.falseMisses));
}

Result<Grade> gradeOnPair(const Script &code, const Pair &pair, const Reference &reference,
                          const Progress &progress)
{
    if (boxMoves(pair).area() > limits::mapMoves)
        return Error{Tr::tr("These sprites have too many offsets to try them all.")};
    // When grading against a model answer, test offsets up to this many pixels further out. A model answer
    // that uses circles or swept boxes can report hits where the sprites' bounding boxes do not overlap.
    constexpr int answerReach = 16;
    const IntRect moves =
        movesForScript(pair).grown(reference.kind == Reference::Kind::ModelAnswer ? answerReach : 0);
    const Result<PlacedMask> hits = scriptHits(code, pair, moves, progress);
    const Result<PlacedMask> expected = hits ? expectedHits(pair, moves, reference, progress) : hits;
    if (!expected)
        return expected.error();

    Grade grade{moves.area()};
    for (int y = moves.y; y < moves.bottom(); ++y) {
        for (int x = moves.x; x < moves.right(); ++x) {
            const QPoint move(x, y);
            const bool isHit = hits->test(move);
            if (isHit == expected->test(move))
                continue;
            ++(isHit ? grade.falseHits : grade.falseMisses);
            if (!grade.wrongMove || move.manhattanLength() < grade.wrongMove->manhattanLength())
                grade.wrongMove = move;
        }
    }
    grade.text = countsText(grade, reference.kind);
    return grade;
}

QString wrongOnTestPairText(const Pair &pair, QPoint move)
{
    const IntRect a = pair.a().pixelBox();
    const IntRect b = pair.b().pixelBox().translated(move);
    return Tr::tr("It works for the lesson's two sprites, but not for all. It is wrong when a is %1 at %2, "
                  "and b is %3 at %4.")
        .arg(sizeText(a.width, a.height), pointText(a.x, a.y), sizeText(b.width, b.height),
             pointText(b.x, b.y));
}

} // namespace

Result<Grade> gradeCode(const Script &code, const Pair &pair, const Reference &reference,
                        const Progress &progress)
{
    Result<Grade> grade = gradeOnPair(code, pair, reference, progress);
    if (!grade || grade->wrong() > 0 || !reference.usesTestPairs)
        return grade;
    for (const Pair &other : testPairs()) {
        Result<Grade> onOther = gradeOnPair(code, other, reference, progress);
        if (!onOther)
            return onOther;
        if (const std::optional<QPoint> move = std::exchange(onOther->wrongMove, std::nullopt)) {
            onOther->text = wrongOnTestPairText(other, *move);
            return onOther;
        }
    }
    return grade;
}

} // namespace hitlab
