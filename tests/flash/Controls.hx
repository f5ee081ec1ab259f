import flash.Lib;
import flash.Vector;
import flash.display.Bitmap;
import flash.display.BitmapData;
import flash.display.BlendMode;
import flash.geom.ColorTransform;
import flash.geom.Matrix;
import flash.geom.Rectangle;

/** Drawn by the player with no anti-aliasing. Each drawing is also checked, cell by cell, against the art. */
class AliasedActor extends Actor {
    /** In cells. The player rounds a drawing's offset to 1/20, and the rasteriser its corners to 1/16. */
    static inline final SLACK:Float = 0.1;

    /** The cells, of all drawings, whose alpha is that of no pixel within SLACK of their centre. */
    public var strayCells(default, null):Int = 0;
    /** Whether the last drawing left no trace on its canvas. */
    public var vanished(default, null):Bool = false;

    override public function paint(canvas:BitmapData, toCanvas:Matrix, colors:ColorTransform, blend:BlendMode):Void {
        final layer:BitmapData = new BitmapData(canvas.width, canvas.height, true, 0);
        Lib.current.stage.quality = LOW;
        super.paint(canvas, toCanvas, colors, blend);
        super.paint(layer, toCanvas, null, NORMAL);
        Lib.current.stage.quality = HIGH;

        final toArt:Matrix = toCanvas.clone();
        toArt.invert();
        final cells:Vector<UInt> = layer.getVector(layer.rect);
        vanished = true;
        for (index in 0...cells.length) {
            final alpha:UInt = cells[index] >>> 24;
            vanished = vanished && alpha == 0;
            if (!isNear(alpha, toArt, index % layer.width + 0.5, Std.int(index / layer.width) + 0.5))
                strayCells++;
        }
        layer.dispose();
    }

    function isNear(alpha:UInt, toArt:Matrix, x:Float, y:Float):Bool {
        if (pixelAt(toArt, x, y) >>> 24 == alpha)
            return true;
        for (down in -4...5) {
            for (across in -4...5) {
                if (pixelAt(toArt, x + across * SLACK / 4, y + down * SLACK / 4) >>> 24 == alpha)
                    return true;
            }
        }
        return false;
    }
}

/** Each cell takes the pixel under its centre, as in Hitlab. The player still measures, tints and blends. */
class SampledActor extends Actor {
    override public function paint(canvas:BitmapData, toCanvas:Matrix, colors:ColorTransform, blend:BlendMode):Void {
        final toArt:Matrix = toCanvas.clone();
        toArt.invert();
        final cells:Vector<UInt> = new Vector<UInt>();
        // A centre on an edge goes right, or else down.
        for (y in 0...canvas.height) {
            for (x in 0...canvas.width)
                cells.push(pixelAt(toArt, x + 0.5 + 1e-7, y + 0.5 + 1e-9));
        }
        final layer:BitmapData = new BitmapData(canvas.width, canvas.height, true, 0);
        layer.setVector(layer.rect, cells);
        canvas.draw(new Bitmap(layer), null, colors, blend);
        layer.dispose();
    }
}

/** Also keeps its matrix and box in doubles, as Hitlab does, where the player has twips and float32. */
class UnroundedActor extends SampledActor {
    final toWorld:Matrix;

    public function new(art:BitmapData, toWorld:Matrix) {
        super(art, toWorld);
        this.toWorld = toWorld;
    }

    override public function matrix():Matrix {
        return toWorld.clone();
    }

    override public function box():Rectangle {
        final m:Matrix = toWorld;
        return new Rectangle(m.tx + Math.min(0, m.a * art.width) + Math.min(0, m.c * art.height),
            m.ty + Math.min(0, m.b * art.width) + Math.min(0, m.d * art.height),
            Math.abs(m.a * art.width) + Math.abs(m.c * art.height),
            Math.abs(m.b * art.width) + Math.abs(m.d * art.height));
    }

    override public function touches(other:Actor):Bool {
        final one:Rectangle = box();
        final two:Rectangle = other.box();
        return Math.round(20 * Math.max(one.left, two.left)) <= Math.round(20 * Math.min(one.right, two.right))
            && Math.round(20 * Math.max(one.top, two.top)) <= Math.round(20 * Math.min(one.bottom, two.bottom));
    }

    /** How far, in pixels, the player's box is from this one. */
    public function boxError():Float {
        final own:Rectangle = box();
        final rounded:Rectangle = super.box();
        return Math.max(Math.max(Math.abs(own.left - rounded.left), Math.abs(own.right - rounded.right)),
            Math.max(Math.abs(own.top - rounded.top), Math.abs(own.bottom - rounded.bottom)));
    }

    override public function length(value:Float):Float {
        return Math.abs(value - Math.fround(value)) < 1e-9 ? Math.fround(value) : value;
    }
}
