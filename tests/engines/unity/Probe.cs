// Probe.exe EXPORT X Y WIDTH HEIGHT: shows the sample fighter's idle frame and then that slice of its sheet, flipped,
// at 16 pixels per unit with the pivot at the slice's bottom left. It answers in pixels from there.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class Probe
{
    static void Main(string[] words)
    {
        GameObject hero = new GameObject("hero");
        SpriteRenderer renderer = hero.AddComponent<SpriteRenderer>();
        HitlabColliders colliders = hero.AddComponent<HitlabColliders>();
        colliders.file = new TextAsset { text = File.ReadAllText(words[0]) };
        float[] slice = words.Skip(1).Select(float.Parse).ToArray();
        foreach (Rect rect in new[] { new Rect(0, 192, 64, 64), new Rect(slice[0], slice[1], slice[2], slice[3]) }) {
            renderer.sprite = new Sprite { name = "fighter_3", rect = rect, pixelsPerUnit = 16, texture = new Texture2D { height = 256 } };
            renderer.flipX = true;
            typeof(HitlabColliders).GetMethod("LateUpdate", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(colliders, null);
        }
        Transform root = hero.transform.Find("Hitboxes");
        Transform shown = Enumerable.Range(0, root.childCount).Select(root.GetChild).Single(child => child.gameObject.activeSelf);
        PolygonCollider2D fist = shown.Find("fist").GetComponent<PolygonCollider2D>();
        Vector2 hand = colliders.PointNamed("hand").TransformPoint(Vector2.zero) * 16;
        float reach = fist.GetPath(0).Min(point => shown.TransformPoint(point).x) * 16;
        Console.WriteLine(FormattableString.Invariant(
            $"{{\"frame\": \"{colliders.Shown.name}\", \"damage\": {colliders.HitboxOf(fist).Number("damage")}, \"hand\": [{hand.x}, {hand.y}], \"reach\": {reach}}}"));
    }
}
