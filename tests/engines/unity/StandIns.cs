// The parts of Unity's API that HitlabColliders.cs uses, with the behaviour that Unity's reference gives them.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => new Vector2();
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => a + b * -1;
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
        public static Vector2 operator /(Vector2 a, float k) => a * (1 / k);
        public static implicit operator Vector3(Vector2 a) => new Vector3(a.x, a.y, 0);
    }
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static bool operator ==(Vector3 a, Vector3 b) => a.Equals(b);
        public static bool operator !=(Vector3 a, Vector3 b) => !a.Equals(b);
        public override bool Equals(object other) => base.Equals(other);
        public override int GetHashCode() => base.GetHashCode();
    }
    public struct Quaternion { public static Quaternion Euler(float x, float y, float z) => new Quaternion(); }
    public struct Rect
    {
        public Vector2 position;
        public float width, height;
        public Rect(float x, float y, float w, float h) { position = new Vector2(x, y); width = w; height = h; }
        public Vector2 center => position + new Vector2(width, height) / 2;
        public bool Contains(Vector2 p) =>
            p.x >= position.x && p.x < position.x + width && p.y >= position.y && p.y < position.y + height;
    }

    public class Object { public string name; }
    public class TextAsset : Object { public string text; }
    public class Texture2D : Object { public int height; }
    public class Sprite : Object
    {
        public Rect rect;
        public Vector2 pivot;
        public float pixelsPerUnit;
        public bool packed;
        public Texture2D texture;
    }
    public class PhysicsMaterial2D : Object
    {
        public float friction = 0.4f, bounciness;
        public PhysicsMaterial2D(string name) { this.name = name; }
    }
    public class GameObject : Object
    {
        public int layer;
        public bool activeSelf = true;
        public readonly Transform transform;
        readonly List<Component> components = new List<Component>();
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public T AddComponent<T>() where T : Component, new() { components.Add(new T { gameObject = this }); return (T)components.Last(); }
        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();
        public void SetActive(bool value) { activeSelf = value; }
    }
    public class Component : Object
    {
        public GameObject gameObject;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
    }
    public class Transform : Component
    {
        public Vector3 localPosition, localScale = new Vector3(1, 1, 1);
        public Quaternion localRotation;
        public Transform parent;
        readonly List<Transform> children = new List<Transform>();
        public int childCount => children.Count;
        public void SetParent(Transform to, bool staysInWorld) { parent = to; to.children.Add(this); }
        public Transform GetChild(int index) => children[index];
        public Transform Find(string child) => children.Find(one => one.gameObject.name == child);
        public Vector2 TransformPoint(Vector2 p)
        {
            Vector2 outer = new Vector2(localPosition.x + p.x * localScale.x, localPosition.y + p.y * localScale.y);
            return parent == null ? outer : parent.TransformPoint(outer);
        }
    }
    public class MonoBehaviour : Component { }
    public class SpriteRenderer : Component { public Sprite sprite; public bool flipX, flipY; }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public class Rigidbody2D : Component { public bool useAutoMass; public RigidbodyType2D bodyType; }
    public class Collider2D : Component { public bool isTrigger; public float density; public PhysicsMaterial2D sharedMaterial; }
    public class CircleCollider2D : Collider2D { public float radius; }
    public class CapsuleCollider2D : Collider2D { public Vector2 size; }
    public class PolygonCollider2D : Collider2D
    {
        public int pathCount;
        readonly Dictionary<int, Vector2[]> paths = new Dictionary<int, Vector2[]>();
        public void SetPath(int index, Vector2[] points) { paths[index] = points; }
        public Vector2[] GetPath(int index) => paths[index];
    }

    public class DisallowMultipleComponent : Attribute { }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public static class Application { public static bool isPlaying; }
    public static class LayerMask { public static int NameToLayer(string name) => -1; }
    public static class Debug
    {
        public static void LogWarning(object text, Object context) { Console.Error.WriteLine(text); }
        public static void LogError(object text, Object context) { Console.Error.WriteLine(text); }
    }
    public static class JsonUtility
    {
        public static T FromJson<T>(string text) => new System.Web.Script.Serialization.JavaScriptSerializer().Deserialize<T>(text);
    }
}

namespace UnityEditor
{
    using UnityEngine;

    public class MenuItem : Attribute { public MenuItem(string path, bool validates = false) { } }
    public static class Selection { public static GameObject activeGameObject; }
    public static class EditorUtility { public static string OpenFilePanel(string title, string folder, string extension) => ""; }
    public static class FileUtil { public static string GetProjectRelativePath(string path) => path; }
    public static class AssetDatabase { public static T LoadAssetAtPath<T>(string path) where T : Object => null; }
    public static class PrefabUtility { public static void RecordPrefabInstancePropertyModifications(Object changed) { } }
    public static class Undo
    {
        public static void RecordObject(Object changed, string name) { }
        public static T AddComponent<T>(GameObject to) where T : Component, new() => to.AddComponent<T>();
    }
}
