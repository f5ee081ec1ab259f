#pragma once

#include "core/geometry/primitives.h"
#include "core/model/properties.h"

#include <QHash>
#include <QStringList>

namespace hitlab::exporters {

/// Writes a .tscn or .tres file in the syntax of Godot 3 or 4. Values are passed as text that is already in
/// Godot's syntax.
class GodotText
{
public:
    enum class Version { Three, Four };
    using Properties = QList<std::pair<QString, QString>>;

    explicit GodotText(Version version) : m_version(version) {}

    bool isFour() const { return m_version == Version::Four; }
    /// Returns `three` when writing for Godot 3, and `four` for Godot 4.
    QString pick(const char *three, const char *four) const { return QLatin1String(isFour() ? four : three); }

    static QString string(const QString &text);
    /// The name without the characters that are special in a node path or an animation path.
    static QString plainName(QString name);
    /// The number with a decimal point, so that Godot reads it as a float.
    static QString real(double value);
    static QString vector(Vec2 point);
    /// A packed array of `items`. `type` is the element type, such as "Vector2" or "Byte".
    QString array(const char *type, const QString &items) const;
    QString points(const Ring &ring) const;
    static QString dictionary(const Properties &entries);
    /// The value in Godot's syntax. A whole number is written as an int.
    static QString value(const PropertyValue &value);
    static QString dictionary(const PropertyMap &properties);
    /// The node properties that store these metadata entries in this version of Godot.
    Properties metadata(const Properties &entries) const;

    /// Each of these functions adds a resource and returns the reference to it. Equal resources are written
    /// once.
    QString addResource(const QString &type, const Properties &properties);
    QString addTextureFile(const QString &path);
    /// Adds a node. `parent` is empty for the root, and "." for the root's children.
    void addNode(const QString &name, const QString &type, const QString &parent,
                 const Properties &properties);

    QByteArray sceneText() const;
    /// Returns the text of a resource file that includes all resources added so far.
    QByteArray resourceText(const QString &type, const Properties &properties) const;

private:
    QString heading(const QString &start) const;

    Version m_version;
    QString m_external;
    QString m_resources;
    QHash<QString, QString> m_references;
    QString m_nodes;
};

} // namespace hitlab::exporters
