import flash.display.*;
import flash.geom.*;

// A frame script. Both sprites have the same parent.
function test(a:DisplayObject, b:DisplayObject, tile:int = 20):Boolean {
    if (!a.hitTestObject(b)) return false;
    var p:Rectangle = a.getBounds(a.parent), q:Rectangle = b.getBounds(a.parent);
    var at:Point = new Point(Math.max(p.x, q.x), Math.max(p.y, q.y));
    var sx:Number = Math.max(1, Math.min(p.width, q.width) / tile); // a cell's size
    var sy:Number = Math.max(1, Math.min(p.height, q.height) / tile);
    var columns:int = tile, rows:int = tile;
    const BLUE:uint = 0xFF00000F, RED:uint = 0xFFFF0000;
    var tint:ColorTransform = new ColorTransform(0, 0, 0, 1, 0, 0, 15, 0);

    for (var pass:int = 0; pass < 32; pass++) {
        var grid:BitmapData = new BitmapData(columns, rows, true, 0);
        grid.draw(a, toGrid(a, at, sx, sy), tint);
        if (sx != 1 && sy != 1)
            grid.threshold(grid, grid.rect, new Point(), ">", 0, BLUE);
        grid.draw(b, toGrid(b, at, sx, sy), tint, BlendMode.ADD); // both: brighter
        var hits:uint = grid.threshold(grid, grid.rect, new Point(), ">", BLUE, RED);
        var found:Rectangle = grid.getColorBoundsRect(0xFFFFFFFF, RED);
        grid.dispose();
        if (found.isEmpty()) return false;
        if ((sx == 1 && sy == 1) || hits > 1.5 * (sx + sy)) return true;

        at.offset(found.x * sx, found.y * sy); // too few to be sure: zoom in
        columns = found.width == columns ? 2 * columns : tile;
        rows = found.height == rows ? 2 * rows : tile;
        sx = found.width * sx < 2 * columns ? 1 : found.width * sx / columns;
        sy = found.height * sy < 2 * rows ? 1 : found.height * sy / rows;
    }
    return true;
}

// The terms b and c are not shrunk, which distorts a rotated sprite.
function toGrid(sprite:DisplayObject, at:Point, sx:Number, sy:Number):Matrix {
    var m:Matrix = sprite.transform.matrix;
    return new Matrix(m.a / sx, m.b, m.c, m.d / sy,
        (m.tx - at.x) / sx, (m.ty - at.y) / sy);
}
