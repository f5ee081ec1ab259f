import Controls;
import Recipes;
import flash.Lib;
import flash.Vector;
import flash.display.BitmapData;
import flash.events.Event;
import flash.geom.Matrix;
import flash.net.URLLoader;
import flash.net.URLRequest;
import haxe.Json;

typedef Art = {width:Int, height:Int, pixels:Array<UInt>};
typedef Placed = {art:Int, matrix:Array<Float>};
typedef Scene = {a:Placed, b:Placed, accuracy:Float, tile:Int};
typedef Job = {art:Array<Art>, scenes:Array<Scene>};
typedef Result = {
    unrounded:Dynamic<Answer>,
    sampled:Dynamic<Answer>,
    aliased:Dynamic<Answer>,
    player:Dynamic<Answer>,
    boxError:Float,
    strayCells:Int,
    /** B is missing from Aone's last grid. */
    vanished:Bool
};

/** Fetches a job from main.py, runs one scene a frame and posts the answers back. */
class Probe {
    final art:Array<BitmapData>;
    final scenes:Array<Scene>;
    final results:Array<Result> = [];

    static function main():Void {
        final loader:URLLoader = new URLLoader(new URLRequest("job.json"));
        loader.addEventListener(Event.COMPLETE, (_:Event) -> new Probe(Json.parse(loader.data)));
    }

    function new(job:Job) {
        art = job.art.map(bitmapOf);
        scenes = job.scenes;
        Lib.current.addEventListener(Event.ENTER_FRAME, step);
    }

    static function bitmapOf(art:Art):BitmapData {
        final bitmap:BitmapData = new BitmapData(art.width, art.height, true, 0);
        bitmap.setVector(bitmap.rect, Vector.ofArray(art.pixels));
        return bitmap;
    }

    function step(_:Event):Void {
        try {
            results.push(resultOf(scenes[results.length]));
            if (results.length == scenes.length)
                finish({results: results});
        } catch (error:Dynamic) {
            finish({error: 'scene ${results.length}: $error'});
        }
    }

    function resultOf(scene:Scene):Result {
        final a:AliasedActor = place(scene.a, AliasedActor.new);
        final b:AliasedActor = place(scene.b, AliasedActor.new);
        final exactA:UnroundedActor = place(scene.a, UnroundedActor.new);
        final exactB:UnroundedActor = place(scene.b, UnroundedActor.new);
        final result:Result = {
            unrounded: answers(scene, exactA, exactB),
            sampled: answers(scene, place(scene.a, SampledActor.new), place(scene.b, SampledActor.new)),
            aliased: answers(scene, a, b),
            player: answers(scene, place(scene.a, Actor.new), place(scene.b, Actor.new)),
            boxError: Math.max(exactA.boxError(), exactB.boxError()),
            strayCells: a.strayCells + b.strayCells,
            vanished: b.vanished
        };
        Lib.current.removeChildren();
        return result;
    }

    function place<T:Actor>(placed:Placed, make:(BitmapData, Matrix) -> T):T {
        final m:Array<Float> = placed.matrix;
        return make(art[placed.art], new Matrix(m[0], m[1], m[2], m[3], m[4], m[5]));
    }

    static function answers(scene:Scene, a:Actor, b:Actor):Dynamic<Answer> {
        return {
            "color-bounds": Recipes.colorBounds(a, b),
            "tink": Recipes.tink(a, b, scene.accuracy),
            "aone": Recipes.aone(a, b, scene.tile)
        };
    }

    function finish(report:Dynamic):Void {
        Lib.current.removeEventListener(Event.ENTER_FRAME, step);
        final request:URLRequest = new URLRequest("report");
        request.method = "POST";
        request.data = Json.stringify(report);
        new URLLoader(request);
    }
}
