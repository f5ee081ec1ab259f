import flash.display.*;
import flash.geom.*;

// A frame script. Both sprites have the same parent.
function test(a:DisplayObject, b:DisplayObject):Boolean {
    var both:Rectangle = a.getBounds(a.parent).union(b.getBounds(a.parent));
    var left:int = Math.floor(both.x) - 1, top:int = Math.floor(both.y) - 1;
    var canvas:BitmapData = new BitmapData(Math.ceil(both.right) + 1 - left,
        Math.ceil(both.bottom) + 1 - top, false, 0x000000);

    // The alpha offset of 255 makes the faintest pixel opaque.
    var red:ColorTransform = new ColorTransform(0, 0, 0, 1, 255, 0, 0, 255);
    var cyan:ColorTransform = new ColorTransform(0, 0, 0, 1, 0, 255, 255, 255);
    canvas.draw(a, toCanvas(a, left, top), red);
    canvas.draw(b, toCanvas(b, left, top), cyan, BlendMode.DIFFERENCE);

    // Cyan on red gives white.
    var white:Rectangle = canvas.getColorBoundsRect(0xFFFFFFFF, 0xFFFFFFFF);
    canvas.dispose();
    return white.width > 1; // so an overlap of one column is missed
}

function toCanvas(sprite:DisplayObject, left:int, top:int):Matrix {
    var matrix:Matrix = sprite.transform.matrix;
    matrix.translate(-left, -top);
    return matrix;
}
