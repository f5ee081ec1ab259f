// Aone's BitmapHitTestPlus. Both sprites are shrunk onto a small canvas, tinted dark blue and added, so a
// cell that holds both comes out brighter. Many bright cells mean a hit, and none means a miss. If there are
// only a few, the method zooms in on them and tests again.
//
// Taking one sample per cell makes it quick, but also inaccurate.

#include "core/collision/flash/bitmap_data.h"
#include "core/collision/flash/display_object.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {
namespace {

constexpr QRgb aoneTint = 0xFF00000F;
constexpr QRgb aoneHitColor = 0xFFFF0000;
/// The limit on zoom passes. Aone's original code has no such limit.
constexpr int aoneMaxPasses = 32;

/// The part of the world that one zoom pass draws onto its small canvas.
struct AoneWindow {
    Vec2 corner;
    /// The size of a canvas cell in world pixels.
    Vec2 cell;
    QSize cells;

    bool isFullSize() const { return cell == Vec2{1, 1}; }
    Box inWorld(const IntRect &area) const
    {
        return Affine::scaling(cell.x, cell.y).then(Affine::translation(corner)).mapBox(Box::of(area));
    }
    Box inWorld() const { return inWorld(IntRect::of(cells)); }

    /// Returns the matrix that draws the sprite onto the canvas. Like Aone's original code, it scales the
    /// matrix elements a and d but not b and c, which distorts a rotated sprite.
    Affine matrixFor(const PosedSprite &sprite) const
    {
        const Affine m = sprite.toWorld();
        return {m.a / cell.x, m.b, m.c, m.d / cell.y, (m.tx - corner.x) / cell.x, (m.ty - corner.y) / cell.y};
    }
};

struct AonePass {
    qint64 hits = 0;
    IntRect hitBounds;
    bool onlyCornerHit = false;
};

AonePass look(const Pair &pair, const AoneWindow &window)
{
    using namespace flash;
    const ColorTransform tint = ColorTransform::tint(aoneTint);
    BitmapData canvas(window.cells, true, 0);
    canvas.draw(pair.a().image(), window.matrixFor(pair.a()), tint);
    if (window.cell.x != 1 && window.cell.y != 1)
        canvas.replaceAbove(0, aoneTint);
    canvas.draw(pair.b().image(), window.matrixFor(pair.b()), tint, BlendMode::Add);

    const qint64 hits = canvas.replaceAbove(aoneTint, aoneHitColor);
    const IntRect bounds = canvas.getColorBoundsRect(0xFFFFFFFF, aoneHitColor);
    return {hits, bounds, hits > 0 && bounds.isEmpty()};
}

double hitsToExceed(const AoneWindow &window)
{
    return 1.5 * (window.cell.x + window.cell.y);
}

/// Returns the part of the world to draw in the next pass, zoomed in on the canvas cells `hits`. No margin is
/// added around them: Aone's original code adds half a cell, but stores that in an int, which makes it 0.
AoneWindow zoomedTo(const IntRect &hits, const AoneWindow &window, int tile)
{
    const auto side = [tile](int hitSide, int canvasSide) {
        return hitSide == canvasSide ? 2 * canvasSide : tile;
    };
    const QSize cells(side(hits.width, window.cells.width()), side(hits.height, window.cells.height()));
    const auto cellSize = [](double size) { return flash::withoutNoise(size) < 2 ? 1 : size; };
    return {window.inWorld(hits).topLeft(),
            {cellSize(hits.width * window.cell.x / cells.width()),
             cellSize(hits.height * window.cell.y / cells.height())},
            cells};
}

QString aoneReason(const Pair &pair, const AoneWindow &window, const AonePass &pass, qint64 passes)
{
    QString finding;
    if (pass.onlyCornerHit)
        finding = Tr::tr("only cell (0, 0) holds both sprites, which getColorBoundsRect reports as nothing");
    else if (pass.hits == 0)
        finding = Tr::tr("no cell is bright enough to hold both sprites");
    else if (window.isFullSize() || passes == aoneMaxPasses)
        finding = Tr::tr("both sprites are in %1 of the cells").arg(countText(pass.hits));
    else
        finding = Tr::tr("%1 cells hold both sprites, and above %2 it calls that a hit without a closer look")
                      .arg(countText(pass.hits), numberText(hitsToExceed(window), 1));

    const auto isTilted = [](const PosedSprite &sprite) { return sprite.toWorld().b != 0; };
    if (!window.isFullSize() && (isTilted(pair.a()) || isTilted(pair.b())))
        finding = Tr::tr("%1; its matrix distorts rotated sprites").arg(finding);
    return Tr::tr("In pass %1, with cells of %2 x %3 px, %4.")
        .arg(countText(passes), numberText(window.cell.x), numberText(window.cell.y), finding);
}

/// Builds the diagram of the last pass. It gives each sprite a colour of its own, because the real tint is
/// too dark to see.
Figure aoneFigure(const Pair &pair, const std::vector<AoneWindow> &windows, const AonePass &pass)
{
    const AoneWindow &last = windows.back();
    const auto drawnAlone = [&](const PosedSprite &sprite) {
        flash::BitmapData canvas(last.cells, true, 0);
        canvas.draw(sprite.image(), last.matrixFor(sprite));
        return canvas.pixels();
    };
    const QImage a = drawnAlone(pair.a());
    const QImage b = drawnAlone(pair.b());

    Figure figure{.legend = Tr::tr("Its last grid: A blue, B orange, both pink")};
    paintPresence(figure, IntRect::of(last.cells), [&](QPoint cell) {
        return Presence{qAlpha(a.pixel(cell)) != 0, qAlpha(b.pixel(cell)) != 0};
    });
    figure.rasterBox = last.inWorld(figure.rasterBox.roundedOutward());
    for (const AoneWindow &window : windows)
        figure.marks.push_back(boxMark(Ink::Guide, window.inWorld()));
    if (!pass.hitBounds.isEmpty())
        figure.marks.push_back(boxMark(Ink::Found, last.inWorld(pass.hitBounds)));
    return figure;
}

Outcome runAone(const Pair &pair, Trial &trial)
{
    const Box a = pair.a().box();
    const Box b = pair.b().box();
    if (!flash::hitTestObject(a, b))
        return boxesApart(pair);

    const int tile = static_cast<int>(trial.option("tile"));
    const Vec2 cell{std::max(1.0, flash::withoutNoise(std::min(a.width(), b.width())) / tile),
                    std::max(1.0, flash::withoutNoise(std::min(a.height(), b.height())) / tile)};
    std::vector<AoneWindow> windows{{a.intersected(b).topLeft(), cell, {tile, tile}}};
    AonePass pass;
    qint64 cellsDrawn = 0;
    while (true) {
        const AoneWindow window = windows.back();
        if (!flash::BitmapData::fits(window.cells.width(), window.cells.height()))
            return canvasTooLarge(window.cells.width(), window.cells.height());
        pass = look(pair, window);
        trial.step([&] {
            return Step{2,
                        Tr::tr("Pass %1: a grid of %2 cells, each %3 x %4 px.")
                            .arg(countText(std::ssize(windows)),
                                 sizeText(window.cells.width(), window.cells.height()),
                                 numberText(window.cell.x), numberText(window.cell.y)),
                        aoneFigure(pair, windows, {})};
        });
        trial.step([&] {
            return Step{
                3,
                Tr::tr("%1 cells hold both sprites. With more than %2, it reports a hit without zooming in.")
                    .arg(countText(pass.hits), numberText(hitsToExceed(window), 1)),
                aoneFigure(pair, windows, pass)};
        });
        cellsDrawn += IntRect::of(window.cells).area();
        if (pass.hitBounds.isEmpty() || window.isFullSize()
            || static_cast<double>(pass.hits) > hitsToExceed(window)
            || std::ssize(windows) == aoneMaxPasses) {
            break;
        }
        trial.step([&] {
            return Step{6, Tr::tr("Too few to be sure, so the next grid covers only the green box."),
                        aoneFigure(pair, windows, pass)};
        });
        windows.push_back(zoomedTo(pass.hitBounds, window, tile));
    }
    trial.stopClock();

    Outcome outcome{hitIf(!pass.hitBounds.isEmpty()),
                    aoneReason(pair, windows.back(), pass, std::ssize(windows)), cellsDrawn};
    outcome.line = pass.hitBounds.isEmpty() ? 4 : 5;
    outcome.measures = {{"passes", static_cast<double>(windows.size())}};
    if (trial.wantsFigure())
        outcome.figure = aoneFigure(pair, windows, pass);
    return outcome;
}

} // namespace

Method aone()
{
    return {
        .id = "aone",
        .name = Tr::tr("Aone's HitTestPlus"),
        .group = MethodGroup::Classic,
        .summary =
            Tr::tr("Shrinks both sprites onto a small grid and zooms in where they meet. Quick, but thin "
                   "overlaps vanish and rotated sprites distort."),
        .options = {{"tile", Tr::tr("Grid size"), Tr::tr("The side of the grid, in cells."), 20, 1, 100'000}},
        .run = runAone,
        .pixelCost = [](const Pair &,
                        const Trial &trial) { return trial.option("tile") * trial.option("tile"); },
        .moves = doubtAllMoves,
        .code = {Tr::tr("if the boxes are apart: return miss"),
                 Tr::tr("repeat, starting where the boxes meet:"),
                 Tr::tr("    shrink both sprites onto a small grid"),
                 Tr::tr("    n = the cells that hold both"), Tr::tr("    if n is 0: return miss"),
                 Tr::tr("    if n is large, or cells are pixels: return hit"),
                 Tr::tr("    zoom in on those cells")}};
}

} // namespace hitlab::methods
