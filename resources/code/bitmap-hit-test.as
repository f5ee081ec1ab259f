import flash.display.*;
import flash.geom.*;

// A frame script. Both sprites have the same parent.
function test(a:DisplayObject, b:DisplayObject):Boolean {
    var boxA:Rectangle = pixelBox(a), boxB:Rectangle = pixelBox(b);
    if (boxA.isEmpty() || boxB.isEmpty()) return false;
    var ofA:BitmapData = snapshot(a, boxA), ofB:BitmapData = snapshot(b, boxB);

    // At thresholds of 255, soft edges never collide.
    var hit:Boolean = ofA.hitTest(boxA.topLeft, 255, ofB, boxB.topLeft, 255);
    ofA.dispose();
    ofB.dispose();
    return hit;
}

function pixelBox(sprite:DisplayObject):Rectangle {
    var box:Rectangle = sprite.getBounds(sprite.parent);
    var x:int = Math.floor(box.x), y:int = Math.floor(box.y);
    return new Rectangle(x, y, Math.ceil(box.right) - x, Math.ceil(box.bottom) - y);
}

function snapshot(sprite:DisplayObject, box:Rectangle):BitmapData {
    var bitmap:BitmapData = new BitmapData(box.width, box.height, true, 0);
    var matrix:Matrix = sprite.transform.matrix;
    matrix.translate(-box.x, -box.y);
    bitmap.draw(sprite, matrix);
    return bitmap;
}
