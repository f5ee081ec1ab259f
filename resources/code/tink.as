import flash.display.*;
import flash.geom.*;

// A frame script. Both sprites have the same parent.
function test(a:DisplayObject, b:DisplayObject, accuracy:Number = 1):Boolean {
    if (!a.hitTestObject(b)) return false;

    var shared:Rectangle = a.getBounds(a.parent).intersection(b.getBounds(a.parent));
    var columns:int = shared.width * accuracy, rows:int = shared.height * accuracy;
    if (columns < 1 || rows < 1) return false;

    var canvas:BitmapData = new BitmapData(columns, rows, false, 0x000000);
    var red:ColorTransform = new ColorTransform(0, 0, 0, 1, 255, 0, 0, 255);
    var white:ColorTransform = new ColorTransform(0, 0, 0, 1, 255, 255, 255, 255);
    canvas.draw(a, toCanvas(a, shared, accuracy), red);
    canvas.draw(b, toCanvas(b, shared, accuracy), white, BlendMode.DIFFERENCE);

    // White on red gives cyan. Flash overlooks it if only cell (0, 0) has it.
    var cyan:Rectangle = canvas.getColorBoundsRect(0xFFFFFFFF, 0xFF00FFFF);
    canvas.dispose();
    return !cyan.isEmpty();
}

function toCanvas(sprite:DisplayObject, shared:Rectangle, accuracy:Number):Matrix {
    var matrix:Matrix = sprite.transform.matrix;
    matrix.translate(-shared.x, -shared.y);
    matrix.scale(accuracy, accuracy);
    return matrix;
}
