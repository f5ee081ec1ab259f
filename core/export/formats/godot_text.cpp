#include "core/export/formats/godot_text.h"

#include "core/export/writing.h"

#include <QRegularExpression>

namespace hitlab::exporters {

namespace {

QString propertyLines(const GodotText::Properties &properties)
{
    QString lines;
    for (const auto &[key, value] : properties)
        lines += key + " = " + value + u'\n';
    return lines;
}

} // namespace

QString GodotText::string(const QString &text)
{
    QString out;
    for (const QChar character : text) {
        if (character == u'"' || character == u'\\')
            out += u'\\';
        if (character.unicode() < 0x20)
            out += "\\u"
                   + QString::number(character.isNull() ? 0x20 : character.unicode(), 16)
                         .rightJustified(4, u'0');
        else
            out += character;
    }
    return u'"' + out + u'"';
}

QString GodotText::plainName(QString name)
{
    static const QRegularExpression special(R"([.:@/"%,\[\]\\\x00-\x1F])");
    return name.isEmpty() ? QStringLiteral("_") : name.replace(special, "_");
}

QString GodotText::real(double value)
{
    const QString text = decimal(value);
    return text.contains(u'.') ? text : text + ".0";
}

QString GodotText::vector(Vec2 point)
{
    return "Vector2(" + decimal(point.x) + ", " + decimal(point.y) + u')';
}

QString GodotText::array(const char *type, const QString &items) const
{
    return pick("Pool", "Packed") + type + "Array(" + items + u')';
}

QString GodotText::points(const Ring &ring) const
{
    QStringList numbers;
    for (const Vec2 point : ring)
        numbers << decimal(point.x) << decimal(point.y);
    return array("Vector2", numbers.join(u", "));
}

QString GodotText::dictionary(const Properties &entries)
{
    QStringList lines;
    for (const auto &[key, value] : entries)
        lines += string(key) + ": " + value;
    return "{\n" + lines.join(u",\n") + "\n}";
}

QString GodotText::addResource(const QString &type, const Properties &properties)
{
    const QString lines = propertyLines(properties);
    QString &reference = m_references[type + u'\n' + lines];
    if (reference.isEmpty()) {
        const QString number = QString::number(m_references.size());
        const QString id = isFour() ? string(type + u'_' + number) : number;
        m_resources += "\n[sub_resource type=" + string(type) + " id=" + id + "]\n" + lines;
        reference = "SubResource(" + id + u')';
    }
    return reference;
}

QString GodotText::addTextureFile(const QString &path)
{
    const QString id = pick("1", "\"1\"");
    m_external = "\n[ext_resource type=" + string(pick("Texture", "Texture2D")) + " path=" + string(path)
                 + " id=" + id + "]\n";
    return "ExtResource(" + id + u')';
}

void GodotText::addNode(const QString &name, const QString &type, const QString &parent,
                        Properties properties, const Properties &metadata)
{
    if (!isFour() && !metadata.isEmpty())
        properties.append({"__meta__", dictionary(metadata)});
    for (const auto &[key, value] : isFour() ? metadata : Properties())
        properties.append({"metadata/" + key, value});
    m_nodes += "\n[node name=" + string(name) + " type=" + string(type)
               + (parent.isEmpty() ? QString() : " parent=" + string(parent)) + "]\n"
               + propertyLines(properties);
}

QByteArray GodotText::text() const
{
    const qsizetype steps = 1 + m_references.size() + (m_external.isEmpty() ? 0 : 1);
    return ("[gd_scene load_steps=" + QString::number(steps) + " format=" + pick("2", "3") + "]\n"
            + m_external + m_resources + m_nodes)
        .toUtf8();
}

} // namespace hitlab::exporters
