#pragma once

#include "core/geometry/primitives.h"
#include "core/model/properties.h"

#include <QHash>
#include <QStringList>

namespace hitlab::exporters {

/// Writes a .tscn or .tres file in the syntax of Godot 3 or 4. Values are text that is ready for the file.
class GodotText
{
public:
    enum class Version { Three, Four };
    using Properties = QList<std::pair<QString, QString>>;

    explicit GodotText(Version version) : m_version(version) {}

    bool isFour() const { return m_version == Version::Four; }
    /// The word for this version.
    QString pick(const char *three, const char *four) const { return QLatin1String(isFour() ? four : three); }

    static QString string(const QString &text);
    /// Without the characters that mean something in the path of a node or an animation.
    static QString plainName(QString name);
    /// With a decimal point, so that Godot takes it for a float.
    static QString real(double value);
    static QString vector(Vec2 point);
    /// `type` is "Vector2", "Byte", ...
    QString array(const char *type, const QString &items) const;
    QString points(const Ring &ring) const;
    static QString dictionary(const Properties &entries);
    /// A whole number becomes an int.
    static QString value(const PropertyValue &value);
    static QString dictionary(const PropertyMap &properties);
    /// The properties through which a node has this metadata.
    Properties metadata(const Properties &entries) const;

    /// Each returns the reference to the resource. Equal resources are written once.
    QString addResource(const QString &type, const Properties &properties);
    QString addTextureFile(const QString &path);
    /// The root has no parent, and its children have ".".
    void addNode(const QString &name, const QString &type, const QString &parent,
                 const Properties &properties);

    QByteArray sceneText() const;
    /// A resource file, with the resources added so far inside it.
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
