#include "core/formats/godot/godot_text.h"

#include "core/export/writing.h"

#include <QLocale>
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

QString GodotText::value(const PropertyValue &value)
{
    if (const auto *number = std::get_if<double>(&value))
        return isWhole(*number) ? decimal(*number)
                                : QString::number(*number, 'f', QLocale::FloatingPointShortest)
                                      + (*number == std::round(*number) ? ".0" : "");
    if (const auto *point = std::get_if<Vec2>(&value))
        return vector(*point);
    const auto *text = std::get_if<QString>(&value);
    return text ? string(*text) : propertyText(value);
}

QString GodotText::dictionary(const PropertyMap &properties)
{
    Properties entries;
    for (auto property = properties.begin(); property != properties.end(); ++property)
        entries.append({property.key(), value(*property)});
    return dictionary(entries);
}

GodotText::Properties GodotText::metadata(const Properties &entries) const
{
    if (!isFour() && !entries.isEmpty())
        return {{"__meta__", dictionary(entries)}};
    Properties properties = entries;
    for (auto &property : properties)
        property.first.prepend("metadata/");
    return properties;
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
                        const Properties &properties)
{
    m_nodes += "\n[node name=" + string(name) + " type=" + string(type)
               + (parent.isEmpty() ? QString() : " parent=" + string(parent)) + "]\n"
               + propertyLines(properties);
}

QString GodotText::heading(const QString &start) const
{
    const qsizetype steps = 1 + m_references.size() + (m_external.isEmpty() ? 0 : 1);
    return u'[' + start + " load_steps=" + QString::number(steps) + " format=" + pick("2", "3") + "]\n"
           + m_external + m_resources;
}

QByteArray GodotText::sceneText() const
{
    return (heading("gd_scene") + m_nodes).toUtf8();
}

QByteArray GodotText::resourceText(const QString &type, const Properties &properties) const
{
    return (heading("gd_resource type=" + string(type)) + "\n[resource]\n" + propertyLines(properties))
        .toUtf8();
}

} // namespace hitlab::exporters
