import flash.Lib;
import flash.display.Bitmap;
import flash.display.BitmapData;
import flash.display.BlendMode;
import flash.display.Sprite;
import flash.geom.ColorTransform;
import flash.geom.Matrix;
import flash.geom.Rectangle;

/** A sprite as a game has it: a bitmap in a container on the stage, which the player measures and draws. */
class Actor {
    final art:BitmapData;
    final sprite:Sprite = new Sprite();

    public function new(art:BitmapData, toWorld:Matrix) {
        this.art = art;
        sprite.addChild(new Bitmap(art));
        sprite.transform.matrix = toWorld;
        Lib.current.addChild(sprite);
    }

    public function matrix():Matrix {
        return sprite.transform.matrix;
    }

    public function box():Rectangle {
        return sprite.getBounds(Lib.current);
    }

    public function touches(other:Actor):Bool {
        return sprite.hitTestObject(other.sprite);
    }

    /** A computed length, before it is truncated or compared. */
    public function length(value:Float):Float {
        return value;
    }

    public function paint(canvas:BitmapData, toCanvas:Matrix, colors:ColorTransform, blend:BlendMode):Void {
        canvas.draw(sprite, toCanvas, colors, blend);
    }

    /** Transparent outside the art. */
    inline function pixelAt(toArt:Matrix, x:Float, y:Float):UInt {
        return art.getPixel32(Math.floor(toArt.a * x + toArt.c * y + toArt.tx),
            Math.floor(toArt.b * x + toArt.d * y + toArt.ty));
    }
}
