// Gives a sprite the colliders of a .unity.json file, written by Hitlab. Keep one copy, outside any Editor folder.
using System;
using System.Collections.Generic;
using UnityEngine;
#if UNITY_EDITOR
using UnityEditor;
#endif

[DisallowMultipleComponent, RequireComponent(typeof(SpriteRenderer))]
public class HitlabColliders : MonoBehaviour
{
    // The member that `type` names holds the value.
    [Serializable] public class Property
    {
        public string name, type, text;
        public bool flag;
        public float number;
        public Vector2 vector;
    }
    [Serializable] public class Part
    {
        public string name;
        public Property[] properties = new Property[0];

        // Null if it is not set.
        public Property Find(string key) { return Array.Find(properties, p => p.name == key); }
        public float Number(string key, float otherwise = 0)
        {
            Property found = Find(key);
            return found != null && found.type == "number" ? found.number : otherwise;
        }
    }
    [Serializable] public class Outline { public Vector2[] points; }
    [Serializable] public class Point : Part { public Vector2 position; }
    [Serializable] public class Hitbox : Part
    {
        public string kind, type;
        public bool isTrigger;
        public Outline[] paths;
        public Vector2 center, size;
        public float radius, angle;
    }
    [Serializable] public class Frame : Part
    {
        public int width, height;
        public float duration;
        public string bodyType;
        public float[] pivot;
        // The frame's bottom left on its sheet, in pixels.
        public Vector2 cell;
        public Hitbox[] hitboxes;
        public Point[] points = new Point[0];
    }
    [Serializable] public class Clip { public string name; public int[] frames; public bool loop; public float[] durations; }
    [Serializable] public class Sheet
    {
        public float pixelsPerUnit;
        // 0 unless the frames are the cells of one sheet.
        public int sheetHeight;
        public Frame[] frames;
        public Clip[] animations;
    }

    [Tooltip("A .unity.json file, written by Hitlab")]
    public TextAsset file;

    public Sheet Data { get; private set; }
    // Null while the sprite matches no frame.
    public Frame Shown { get; private set; }

    readonly Dictionary<Sprite, KeyValuePair<Frame, GameObject>> built = new Dictionary<Sprite, KeyValuePair<Frame, GameObject>>();
    readonly Dictionary<Collider2D, Hitbox> hitboxes = new Dictionary<Collider2D, Hitbox>();
    SpriteRenderer spriteRenderer;
    GameObject root, active;

    // Null for a collider that this component did not make.
    public Hitbox HitboxOf(Collider2D shape)
    {
        Hitbox found;
        return hitboxes.TryGetValue(shape, out found) ? found : null;
    }

    // Null on a frame without this point.
    public Transform PointNamed(string point)
    {
        for (int i = 0; active != null && i < Shown.points.Length; ++i) {
            if (Shown.points[i].name == point)
                return active.transform.GetChild(Shown.hitboxes.Length + i);
        }
        return null;
    }

    // The colliders exist only while the game runs, so a prefab never changes and a new export needs no step here.
    void Start() { LateUpdate(); }

    void LateUpdate()
    {
        if (file == null)
            return;
        if (root == null) {
            Data = JsonUtility.FromJson<Sheet>(file.text);
            spriteRenderer = GetComponent<SpriteRenderer>();
            root = AddChild(gameObject, "Hitboxes");
        }
        Vector3 flip = new Vector3(spriteRenderer.flipX ? -1 : 1, spriteRenderer.flipY ? -1 : 1, 1);
        if (root.transform.localScale != flip)
            root.transform.localScale = flip;

        Sprite sprite = spriteRenderer.sprite;
        KeyValuePair<Frame, GameObject> next = new KeyValuePair<Frame, GameObject>();
        if (sprite != null && !built.TryGetValue(sprite, out next))
            next = built[sprite] = Build(sprite);
        Shown = next.Key;
        if (next.Value == active)
            return;
        if (active != null)
            active.SetActive(false);
        active = next.Value;
        if (active != null)
            active.SetActive(true);
    }

    // Max Size may shrink a sheet on import. A packed sprite's texture is the atlas, which says nothing of that.
    float SheetScale(Sprite sprite) { return sprite.packed ? 1 : (float)sprite.texture.height / Data.sheetHeight; }

    Frame FrameOf(Sprite sprite)
    {
        // Unity numbers only the slices that are not empty, so a slice is found by its place.
        if (Data.sheetHeight > 0) {
            Vector2 middle = sprite.rect.center / SheetScale(sprite);
            return Array.Find(Data.frames, f => new Rect(f.cell.x, f.cell.y, f.width, f.height).Contains(middle));
        }
        Frame named = Array.Find(Data.frames, f => f.name == sprite.name || f.name == sprite.name + ".png");
        int index;
        if (named != null || Data.frames.Length == 1)
            return named ?? Data.frames[0];
        bool isNumbered = int.TryParse(sprite.name.Substring(sprite.name.LastIndexOf('_') + 1), out index);
        return isNumbered && index >= 0 && index < Data.frames.Length ? Data.frames[index] : null;
    }

    KeyValuePair<Frame, GameObject> Build(Sprite sprite)
    {
        Frame frame = FrameOf(sprite);
        if (frame == null) {
            Debug.LogWarning(file.name + " has no frame for the sprite " + sprite.name, this);
            return new KeyValuePair<Frame, GameObject>();
        }
        // From the frame's pixels to the sprite's, both from the bottom left.
        float scale = sprite.rect.width / frame.width;
        Vector2 corner = Vector2.zero;
        if (Data.sheetHeight > 0) {
            scale = SheetScale(sprite);
            corner = frame.cell * scale - sprite.rect.position;
        } else if (Math.Abs(sprite.rect.height - frame.height * scale) > 1) {
            Debug.LogWarning("The sprite " + sprite.name + " is trimmed, so its colliders are out of place", this);
        }
        Vector2 pivot = corner + new Vector2(frame.pivot[0], frame.height - frame.pivot[1]) * scale;
        float units = Data.pixelsPerUnit * scale / sprite.pixelsPerUnit;

        bool isDynamic = frame.bodyType == "dynamic";
        if (GetComponent<Rigidbody2D>() == null && (isDynamic || frame.bodyType == "kinematic")) {
            Rigidbody2D body = gameObject.AddComponent<Rigidbody2D>();
            body.bodyType = isDynamic ? RigidbodyType2D.Dynamic : RigidbodyType2D.Kinematic;
            body.useAutoMass = isDynamic;
        }

        GameObject owner = AddChild(root, frame.name);
        owner.transform.localPosition = (pivot - sprite.pivot) / sprite.pixelsPerUnit;
        owner.transform.localScale = new Vector3(units, units, 1);
        foreach (Hitbox hitbox in frame.hitboxes) {
            Collider2D shape = AddCollider(AddChild(owner, hitbox.name), hitbox);
            shape.isTrigger = hitbox.isTrigger;
            hitboxes[shape] = hitbox;
            ApplyPhysics(shape, hitbox);
        }
        foreach (Point point in frame.points)
            AddChild(owner, point.name).transform.localPosition = point.position;
        return new KeyValuePair<Frame, GameObject>(frame, owner);
    }

    void ApplyPhysics(Collider2D shape, Hitbox hitbox)
    {
        if (hitbox.Find("friction") != null || hitbox.Find("restitution") != null) {
            PhysicsMaterial2D material = new PhysicsMaterial2D(hitbox.name);
            material.friction = hitbox.Number("friction", material.friction);
            material.bounciness = hitbox.Number("restitution", material.bounciness);
            shape.sharedMaterial = material;
        }
        Rigidbody2D body = GetComponent<Rigidbody2D>();
        // Unity takes a density only on a body with Use Auto Mass.
        if (body != null && body.useAutoMass)
            shape.density = hitbox.Number("density", 1);
    }

    static GameObject AddChild(GameObject parent, string childName)
    {
        GameObject child = new GameObject(childName);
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

#if UNITY_EDITOR
    [MenuItem("Tools/Hitlab/Apply Colliders to Selection...")]
    static void Apply()
    {
        GameObject target = Selection.activeGameObject;
        string path = EditorUtility.OpenFilePanel("Hitlab colliders", "Assets", "json");
        if (path.Length == 0)
            return;
        TextAsset chosen = AssetDatabase.LoadAssetAtPath<TextAsset>(FileUtil.GetProjectRelativePath(path));
        if (chosen == null) {
            Debug.LogError("Put " + path + " under Assets first", target);
            return;
        }
        HitlabColliders colliders = target.GetComponent<HitlabColliders>();
        if (colliders == null)
            colliders = Undo.AddComponent<HitlabColliders>(target);
        Undo.RecordObject(colliders, "Apply Hitlab Colliders");
        colliders.file = chosen;
        PrefabUtility.RecordPrefabInstancePropertyModifications(colliders);

        // Colliders that were saved with the scene. A prefab instance may not lose a child, so they are switched off.
        Transform saved = target.transform.Find("Hitboxes");
        if (saved != null) {
            Undo.RecordObject(saved.gameObject, "Apply Hitlab Colliders");
            saved.gameObject.name = "Hitboxes (unused)";
            saved.gameObject.SetActive(false);
            PrefabUtility.RecordPrefabInstancePropertyModifications(saved.gameObject);
        }
    }

    [MenuItem("Tools/Hitlab/Apply Colliders to Selection...", true)]
    static bool CanApply() { return Selection.activeGameObject != null && !Application.isPlaying; }
#endif
}
