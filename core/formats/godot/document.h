#pragma once

#include "core/base/result.h"
#include "core/geometry/primitives.h"
#include <QHash>
#include <memory>

namespace hitlab::godot {

// A parsed .tscn or .tres file. Each part records its byte range in the text, so that it can be edited in
// place.

/// The range of bytes from `begin` up to `end`.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Document;

struct Value {
    /// The type `Numbers` is a constructor call whose arguments are all numbers, such as Vector2(1, 2).
    enum class Type { Null, Bool, Number, Text, Numbers, Call, List, Dictionary };

    Type type = Type::Null;
    /// The value of a Number, or 0 or 1 for a Bool.
    double number = 0;
    /// The string of a Text, or the name of a call.
    QString text;
    std::vector<double> numbers;
    /// The arguments of a call or the items of a list. For a dictionary, keys and values alternate.
    std::vector<Value> items;
    Span span;
    /// The document in which this value's resource references are looked up. Null for a computed value.
    const Document *document = nullptr;

    static Value ofBool(bool value) { return {Type::Bool, value ? 1.0 : 0.0}; }
    static Value ofNumber(double value) { return {Type::Number, value}; }
    static Value ofText(const QString &value) { return {Type::Text, 0, value}; }
    static Value ofVector(Vec2 value) { return {Type::Numbers, 0, "Vector2", {value.x, value.y}}; }
    static Value ofPoints(const Ring &points);

    bool isNull() const { return type == Type::Null; }
    /// Each of these conversions returns `fallback` if the value is of another type.
    double toNumber(double fallback) const
    {
        return type == Type::Number || type == Type::Bool ? number : fallback;
    }
    int toInt(int fallback) const { return static_cast<int>(std::clamp(toNumber(fallback), -1e9, 1e9)); }
    bool toBool(bool fallback) const { return toNumber(fallback ? 1 : 0) != 0; }
    Vec2 toVector(Vec2 fallback) const
    {
        return numbers.size() == 2 ? Vec2{numbers[0], numbers[1]} : fallback;
    }
    /// The value as a box if it is a Rect2; otherwise an empty box.
    Box toBox() const;
    Ring toPoints() const;
    /// Returns the value as text: a string's content, a NodePath's path, a resource reference's id, or a
    /// number's digits.
    QString toText() const;
    /// Returns a dictionary's value for this key, or a Null value.
    const Value &operator[](QStringView key) const;
};

/// True if the values are equal, allowing numbers to differ by the rounding of Godot's text files.
bool isNearly(const Value &one, const Value &other, double tolerance = 2e-5);
/// How far a value of this property may be off because Hitlab rounds lengths to four decimals.
inline double roundingOf(const QString &property)
{
    return property.startsWith(u"rotation") ? 2e-5 : 2e-4;
}

struct Property {
    QString name;
    Value value;
    /// The property's whole lines in the text, including the last line end.
    Span lines;
};

/// A heading such as [node name="Hero"], and the properties under it.
struct Section {
    QString tag;
    std::vector<Property> attributes;
    std::vector<Property> properties;
    /// The text from the heading to the start of the line after the last property.
    Span lines;
    const Document *document = nullptr;

    const Value &attribute(QStringView name) const;
    const Property *find(const QString &name) const;
    const Value &operator[](const QString &name) const;
    /// The class of a resource or a node.
    QString type() const;

    QHash<QString, size_t> indexOfProperty;
};

struct Document {
    QString path;
    QByteArray text;
    /// True for a Godot 4 file, false for Godot 3.
    bool isFour = true;
    /// True if the text was converted from a binary file. Such a file cannot be edited.
    bool isBinary = false;
    /// The first section is the file's own heading.
    std::vector<Section> sections;
    /// Indices into `sections`, keyed by "ExtResource:ID" or "SubResource:ID".
    QHash<QString, size_t> indexOfResource;

    /// The ext_resource or sub_resource that the value refers to; null if there is none.
    const Section *sectionOf(const Value &reference) const;
    /// The [resource] of a .tres; null for a scene.
    const Section *mainResource() const;
    QByteArray textOf(Span span) const { return text.mid(span.begin, span.end - span.begin); }

    /// Parses UTF-8 text or a binary resource. Inside a Godot 4 project, a file in the older format is
    /// treated as a Godot 4 file, because Godot 4 reads it by its own rules. Errors give the line.
    static Result<std::shared_ptr<const Document>> parse(const QString &path, const QByteArray &bytes,
                                                         bool isInGodot4Project = false);
};

/// Formats the value as Godot 3 or 4 writes it. The value must be a Bool, a Number or Numbers, or come from a
/// parsed document.
QByteArray valueText(const Value &value, bool isFour);

/// Returns the text in quotes, as Godot writes a string.
QByteArray quotedText(const QString &text);

} // namespace hitlab::godot
