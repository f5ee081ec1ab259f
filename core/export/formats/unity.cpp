// JsonUtility reads no list of lists, so each path is an object.

#include "core/export/formats/formats.h"

namespace hitlab::exporters {

namespace {

constexpr auto editorScript =
    R"(// Applies a .unity.json file, written by Hitlab. Keep one copy of this script in your project.
#if UNITY_EDITOR
using System;
using System.IO;
using UnityEditor;
using UnityEngine;

public static class HitlabColliders
{
#pragma warning disable 649 // JsonUtility sets the fields.
    [Serializable] class Outline { public Vector2[] points; }
    [Serializable] class Frame { public string name; public Hitbox[] hitboxes; }
    [Serializable] class Sheet { public Frame[] frames; }
    [Serializable] class Hitbox
    {
        public string name, kind, type;
        public bool isTrigger;
        public Outline[] paths;
        public Vector2 center, size;
        public float radius, angle;
    }
#pragma warning restore 649

    // Makes a child "Hitboxes" with one child for each frame. The frame that the sprite shows is active.
    [MenuItem("Tools/Hitlab/Apply Colliders to Selection...")]
    static void Apply()
    {
        GameObject target = Selection.activeGameObject;
        string path = EditorUtility.OpenFilePanel("Hitlab colliders", "Assets", "json");
        if (path.Length == 0)
            return;
        Frame[] frames = JsonUtility.FromJson<Sheet>(File.ReadAllText(path)).frames;
        SpriteRenderer renderer = target.GetComponent<SpriteRenderer>();
        string shown = renderer != null && renderer.sprite != null ? renderer.sprite.name : "";
        int active = Math.Max(0, Array.FindIndex(frames, f => f.name == shown || f.name == shown + ".png"));

        Transform old = target.transform.Find("Hitboxes");
        if (old != null)
            Undo.DestroyObjectImmediate(old.gameObject);
        GameObject root = AddChild(target, "Hitboxes");
        for (int i = 0; i < frames.Length; ++i) {
            GameObject frame = AddChild(root, frames[i].name);
            foreach (Hitbox hitbox in frames[i].hitboxes)
                AddCollider(AddChild(frame, hitbox.name), hitbox).isTrigger = hitbox.isTrigger;
            frame.SetActive(i == active);
        }
        Undo.RegisterCreatedObjectUndo(root, "Apply Hitlab Colliders");
    }

    [MenuItem("Tools/Hitlab/Apply Colliders to Selection...", true)]
    static bool CanApply() { return Selection.activeGameObject != null; }

    static GameObject AddChild(GameObject parent, string name)
    {
        GameObject child = new GameObject(name);
        child.layer = parent.layer;
        child.transform.SetParent(parent.transform, false);
        return child;
    }

    static Collider2D AddCollider(GameObject owner, Hitbox hitbox)
    {
        if (LayerMask.NameToLayer(hitbox.kind) >= 0)
            owner.layer = LayerMask.NameToLayer(hitbox.kind);
        if (hitbox.type == "polygon") {
            PolygonCollider2D polygon = owner.AddComponent<PolygonCollider2D>();
            polygon.pathCount = hitbox.paths.Length;
            for (int i = 0; i < hitbox.paths.Length; ++i)
                polygon.SetPath(i, hitbox.paths[i].points);
            return polygon;
        }
        owner.transform.localPosition = hitbox.center;
        if (hitbox.type == "circle") {
            CircleCollider2D circle = owner.AddComponent<CircleCollider2D>();
            circle.radius = hitbox.radius;
            return circle;
        }
        owner.transform.localRotation = Quaternion.Euler(0, 0, hitbox.angle);
        CapsuleCollider2D capsule = owner.AddComponent<CapsuleCollider2D>();
        capsule.size = hitbox.size;
        return capsule;
    }
}
#endif
)";

Json unityHitbox(const EngineHitbox &one, const UpwardSpace &space)
{
    const std::optional<Capsule> round = asCapsule(one.parts.front());
    Json::Array paths;
    for (const Shape &part : round ? std::vector<Shape>() : one.parts) {
        const Polygon polygon = asPolygon(part);
        for (size_t i = 0; i < polygon.ringCount(); ++i)
            paths.emplace_back(Json::Object{{"points", xyJson(space.map(polygon.ring(i)))}});
    }
    Json::Object members{{"name", one.hitbox.name},
                         {"kind", one.hitbox.kind},
                         {"isTrigger", one.isSensor},
                         {"type", shapeTypeId(one.parts.front())},
                         {"paths", std::move(paths)}};
    if (round) {
        const Vec2 axis = round->to - round->from;
        members.push_back({"center", xyJson(space.map((round->from + round->to) / 2))});
        members.push_back({"radius", space.length(round->radius)});
        members.push_back({"size", xyJson(Vec2{space.length(2 * round->radius),
                                               space.length(axis.length() + 2 * round->radius)})});
        members.push_back(
            {"angle", axis == Vec2{} ? 0 : rounded(std::remainder(90 - degreesOf(axis), 180.0))});
    }
    return members;
}

Result<ExportOutput> makeUnity(const ExportJob &job)
{
    Json::Array frames;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        Json::Array hitboxes;
        for (const EngineHitbox &one : job.shapes[index].hitboxes)
            hitboxes.push_back(unityHitbox(one, {frame.pivot(), job.pixelsPerMeter()}));
        Json::Object object = frameFacts(frame);
        object.push_back({"hitboxes", std::move(hitboxes)});
        frames.emplace_back(std::move(object));
    }
    const Json root = Json::Object{{"pixelsPerUnit", job.pixelsPerMeter()},
                                   {"frames", std::move(frames)},
                                   {"animations", animationsJson(job.asset)}};
    ExportOutput output = oneFile(job, ".unity.json", root.toText());
    output.files.append(ExportFile{"HitlabColliders.cs", editorScript});
    return output;
}

} // namespace

Exporter unity()
{
    return {.id = "unity",
            .name = Tr::tr("Unity"),
            .summary = Tr::tr("Collider paths, and an editor script that applies them"),
            .rules = ShapeRules{.polygons = ShapeRules::Polygons::WithHoles,
                                .capsules = ShapeRules::Capsules::Native},
            .options = {scaleOption(100, Tr::tr("Pixels per unit"))},
            .helperFiles = {"HitlabColliders.cs"},
            .ownEndings = {".unity.json"},
            .make = makeUnity};
}

} // namespace hitlab::exporters
