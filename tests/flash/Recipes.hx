import flash.display.BitmapData;
import flash.display.BlendMode;
import flash.geom.ColorTransform;
import flash.geom.Matrix;
import flash.geom.Point;
import flash.geom.Rectangle;

/** As `hitlab check --json` gives them. `work` counts the canvases' cells. */
typedef Answer = {verdict:String, work:Int, ?bounds:Array<Float>, ?passes:Int};

/** The three recipes, as resources/docs/methods.md describes them. */
class Recipes {
    static inline final ALL:UInt = 0xFFFFFFFF;
    static inline final BLACK:UInt = 0xFF000000;
    static inline final CYAN:UInt = 0xFF00FFFF;
    static inline final RED:UInt = 0xFFFF0000;
    static inline final DARK_BLUE:UInt = 0xFF00000F;
    static inline final MAX_PASSES:Int = 32;

    public static function colorBounds(a:Actor, b:Actor):Answer {
        final both:Rectangle = a.box().union(b.box());
        final corner:Point = new Point(Math.floor(both.left + 1e-6) - 1, Math.floor(both.top + 1e-6) - 1);
        final canvas:BitmapData = new BitmapData(Std.int(Math.ceil(both.right - 1e-6) + 1 - corner.x),
            Std.int(Math.ceil(both.bottom - 1e-6) + 1 - corner.y), false, BLACK);
        a.paint(canvas, zoomed(a, corner, 1), new ColorTransform(0, 0, 0, 1, 255, 0, 0, 255), NORMAL);
        b.paint(canvas, zoomed(b, corner, 1), new ColorTransform(0, 0, 0, 1, 0, 255, 255, 255), DIFFERENCE);
        return search(canvas, ALL, 2, corner, 1);
    }

    public static function tink(a:Actor, b:Actor, accuracy:Float):Answer {
        final shared:Rectangle = sharedBox(a, b);
        final width:Int = Std.int(a.length(shared.width * accuracy));
        final height:Int = Std.int(a.length(shared.height * accuracy));
        if (!a.touches(b) || width < 1 || height < 1)
            return {verdict: "miss", work: 0};
        final canvas:BitmapData = new BitmapData(width, height, false, BLACK);
        final corner:Point = shared.topLeft;
        a.paint(canvas, zoomed(a, corner, accuracy), new ColorTransform(1, 1, 1, 1, 255, -255, -255, 255), NORMAL);
        b.paint(canvas, zoomed(b, corner, accuracy), new ColorTransform(1, 1, 1, 1, 255, 255, 255, 255), DIFFERENCE);
        return search(canvas, CYAN, 1, corner, accuracy);
    }

    public static function aone(a:Actor, b:Actor, tile:Int):Answer {
        if (!a.touches(b))
            return {verdict: "miss", work: 0};
        final tint:ColorTransform = new ColorTransform();
        tint.color = DARK_BLUE;
        final corner:Point = sharedBox(a, b).topLeft;
        final cell:Point = new Point(Math.max(1, a.length(Math.min(a.box().width, b.box().width)) / tile),
            Math.max(1, a.length(Math.min(a.box().height, b.box().height)) / tile));
        final answer:Answer = {verdict: "hit", work: 0, passes: 0};
        var columns:Int = tile;
        var rows:Int = tile;
        while (answer.passes < MAX_PASSES) {
            answer.passes++;
            answer.work += columns * rows;
            final grid:BitmapData = new BitmapData(columns, rows, true, 0);
            a.paint(grid, shrunk(a, corner, cell), tint, NORMAL);
            if (cell.x != 1 && cell.y != 1)
                grid.threshold(grid, grid.rect, new Point(), ">", 0, DARK_BLUE);
            b.paint(grid, shrunk(b, corner, cell), tint, ADD);
            final count:UInt = grid.threshold(grid, grid.rect, new Point(), ">", DARK_BLUE, RED);
            final found:Rectangle = grid.getColorBoundsRect(ALL, RED);
            grid.dispose();
            if (found.width == 0)
                answer.verdict = "miss";
            if (found.width == 0 || (cell.x == 1 && cell.y == 1) || count > 1.5 * (cell.x + cell.y))
                break;
            corner.offset(found.x * cell.x, found.y * cell.y);
            columns = found.width == columns ? 2 * columns : tile;
            rows = found.height == rows ? 2 * rows : tile;
            cell.setTo(found.width * cell.x / columns, found.height * cell.y / rows);
            cell.setTo(a.length(cell.x) < 2 ? 1 : cell.x, a.length(cell.y) < 2 ? 1 : cell.y);
        }
        return answer;
    }

    static function sharedBox(a:Actor, b:Actor):Rectangle {
        final one:Rectangle = a.box();
        final other:Rectangle = b.box();
        final left:Float = Math.max(one.left, other.left);
        final top:Float = Math.max(one.top, other.top);
        return new Rectangle(left, top, Math.min(one.right, other.right) - left,
            Math.min(one.bottom, other.bottom) - top);
    }

    static function zoomed(actor:Actor, corner:Point, zoom:Float):Matrix {
        final matrix:Matrix = actor.matrix();
        matrix.translate(-corner.x, -corner.y);
        matrix.scale(zoom, zoom);
        return matrix;
    }

    /** Aone leaves b and c as they are. */
    static function shrunk(actor:Actor, corner:Point, cell:Point):Matrix {
        final m:Matrix = actor.matrix();
        return new Matrix(m.a / cell.x, m.b, m.c, m.d / cell.y, (m.tx - corner.x) / cell.x, (m.ty - corner.y) / cell.y);
    }

    static function search(canvas:BitmapData, color:UInt, leastWidth:Int, corner:Point, zoom:Float):Answer {
        final found:Rectangle = canvas.getColorBoundsRect(ALL, color);
        final answer:Answer = {verdict: found.width >= leastWidth ? "hit" : "miss", work: canvas.width * canvas.height};
        if (!found.isEmpty()) {
            answer.bounds = [corner.x + found.x / zoom, corner.y + found.y / zoom,
                found.width / zoom, found.height / zoom];
        }
        canvas.dispose();
        return answer;
    }
}
