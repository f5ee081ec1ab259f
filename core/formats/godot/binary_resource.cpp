#include "core/formats/godot/binary_resource.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/godot/document.h"
#include "core/import/byte_reader.h"
#include <QLocale>
#include <zstd.h>

namespace hitlab::godot {

namespace {

/// Decompresses the blocks that follow the "RSCC" signature. Empty if they are damaged or not compressed with
/// Zstandard, the only method that Godot's editor uses.
QByteArray unpackedBlocks(QByteArrayView bytes)
{
    constexpr quint32 zstandard = 2;
    ByteReader reader(bytes);
    const auto method = reader.little<quint32>();
    const qint64 blockSize = reader.little<quint32>();
    const qint64 size = reader.little<quint32>();
    if (method != zstandard || blockSize == 0 || size > limits::metadataBytes)
        return {};
    ByteReader lengths(reader.take(4 * (size / blockSize + 1)));
    QByteArray unpacked(size, 0);
    for (qint64 at = 0; at < size; at += blockSize) {
        const QByteArrayView block = reader.take(lengths.little<quint32>());
        const auto wanted = static_cast<size_t>(std::min(blockSize, size - at));
        if (ZSTD_decompress(unpacked.data() + at, wanted, block.data(), block.size()) != wanted)
            return {};
    }
    return unpacked;
}

QByteArray uidText(qint64 number)
{
    constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxy012345678";
    QByteArray text;
    for (; number > 0; number /= std::ssize(digits))
        text.prepend(digits[number % std::ssize(digits)]);
    return "uid://" + text;
}

/// The layout of a value type that is stored as a sequence of numbers.
struct NumberRow {
    enum Stored { Real, Float, Double, Byte, Int, Long };

    quint32 type = 0;
    const char *name = nullptr;
    Stored stored = Real;
    /// How many numbers the value consists of. For an array, how many each item consists of.
    int count = 0;
    bool isArray = false;
};

constexpr std::array<NumberRow, 24> numberRows{{{10, "Vector2", NumberRow::Real, 2},
                                                {11, "Rect2", NumberRow::Real, 4},
                                                {12, "Vector3", NumberRow::Real, 3},
                                                {13, "Plane", NumberRow::Real, 4},
                                                {14, "Quaternion", NumberRow::Real, 4},
                                                {15, "AABB", NumberRow::Real, 6},
                                                {16, "Basis", NumberRow::Real, 9},
                                                {17, "Transform3D", NumberRow::Real, 12},
                                                {18, "Transform2D", NumberRow::Real, 6},
                                                {20, "Color", NumberRow::Float, 4},
                                                {31, "PackedByteArray", NumberRow::Byte, 1, true},
                                                {32, "PackedInt32Array", NumberRow::Int, 1, true},
                                                {33, "PackedFloat32Array", NumberRow::Float, 1, true},
                                                {35, "PackedVector3Array", NumberRow::Real, 3, true},
                                                {36, "PackedColorArray", NumberRow::Float, 4, true},
                                                {37, "PackedVector2Array", NumberRow::Real, 2, true},
                                                {45, "Vector2i", NumberRow::Int, 2},
                                                {46, "Rect2i", NumberRow::Int, 4},
                                                {47, "Vector3i", NumberRow::Int, 3},
                                                {48, "PackedInt64Array", NumberRow::Long, 1, true},
                                                {49, "PackedFloat64Array", NumberRow::Double, 1, true},
                                                {50, "Vector4", NumberRow::Real, 4},
                                                {51, "Vector4i", NumberRow::Int, 4},
                                                {53, "PackedVector4Array", NumberRow::Real, 4, true}}};

class BinaryResourceReader
{
public:
    /// Reading begins at the offset `start`. Offsets that are stored in the file are relative to the
    /// beginning of `bytes`.
    BinaryResourceReader(QByteArrayView bytes, qsizetype start)
        : m_bytes(bytes), m_reader(bytes.sliced(start))
    {
    }

    Result<QByteArray> read()
    {
        const QString type = readHeader();
        if (type == u"PackedScene")
            return Error{Tr::tr("it is a scene in binary form; save it in Godot as a .tscn")};
        for (qint64 left = count(); left > 0 && isSound(); --left)
            m_names += string();
        for (qint64 index = 0, all = count(); index < all && isSound(); ++index) {
            m_text += "[ext_resource type=" + quotedText(string());
            m_text += " path=" + quotedText(string()) + " id=" + idText(index) + "]\n";
            m_reader.skip((m_flags & HasUids) != 0 ? 8 : 0);
        }
        QList<std::pair<QString, qint64>> resources;
        for (qint64 left = count(); left > 0 && isSound(); --left) {
            const QString path = string();
            resources.append({path, m_reader.little<qint64>()});
        }
        for (qsizetype index = 0; index < resources.size() && isSound(); ++index) {
            const auto &[path, offset] = resources.at(index);
            m_reader = ByteReader(m_bytes);
            m_reader.skip(offset);
            const QByteArray id =
                idText((m_flags & HasNamedIds) != 0 ? index : path.section(u'/', -1).toInt());
            const QByteArray heading = "[sub_resource type=" + quotedText(string()) + " id=" + id + "]\n";
            m_text += index + 1 < resources.size() ? heading : "[resource]\n";
            readProperties();
        }
        if (!isSound())
            return Error{Tr::tr("this binary resource is damaged, or holds what Hitlab cannot read; save it "
                                "in Godot as a .tres")};
        return m_text;
    }

private:
    enum Flag { HasNamedIds = 1, HasUids = 2, HasDoubles = 4, HasScriptClass = 8 };

    bool isSound() const { return m_isKnown && !m_reader.ranOut() && m_text.size() <= limits::metadataBytes; }
    qint64 count() { return m_reader.little<quint32>(); }
    QByteArray idText(qint64 id) const
    {
        return m_isFour ? quotedText(QString::number(id)) : QByteArray::number(id);
    }
    QString stringOf(qint64 length)
    {
        return QString::fromUtf8(m_reader.take(length)).section(QChar(0), 0, 0);
    }
    QString string() { return stringOf(count()); }

    /// Reads a name, which is stored either inline or as an index into the file's name table.
    QString name()
    {
        constexpr qint64 isInline = 0x8000'0000;
        const qint64 id = count();
        return id >= isInline ? stringOf(id - isInline) : m_names.value(id);
    }

    /// Returns the type of the main resource.
    QString readHeader()
    {
        m_isKnown = count() == 0; // Only little-endian files are supported.
        m_reader.skip(4);
        m_isFour = count() >= 4;
        m_reader.skip(8);
        const QString type = string();
        m_reader.skip(8);
        m_flags = count();
        const QByteArray uid = uidText(m_reader.little<qint64>());
        if ((m_flags & HasScriptClass) != 0)
            string();
        m_reader.skip(44);
        m_text = "[gd_resource type=" + quotedText(type) + (m_isFour ? " format=3" : " format=2") + " uid=\""
                 + uid + "\"]\n";
        return type;
    }

    void readProperties()
    {
        for (qint64 left = count(); left > 0 && isSound(); --left) {
            m_text += name().toUtf8() + " = ";
            readValue(0);
            m_text += '\n';
        }
    }

    /// Reads a number, and returns the shortest text that parses back to the same value.
    QByteArray number(NumberRow::Stored stored)
    {
        if (stored == NumberRow::Byte || stored == NumberRow::Int || stored == NumberRow::Long)
            return QByteArray::number(stored == NumberRow::Byte  ? m_reader.byte()
                                      : stored == NumberRow::Int ? m_reader.little<qint32>()
                                                                 : m_reader.little<qint64>());
        if (stored == NumberRow::Double || (stored == NumberRow::Real && (m_flags & HasDoubles) != 0))
            return QByteArray::number(m_reader.little<double>(), 'g', QLocale::FloatingPointShortest);
        const auto single = m_reader.little<float>();
        const QByteArray brief = QByteArray::number(single, 'g', 6);
        return brief.toFloat() == single ? brief : QByteArray::number(single, 'g', 9);
    }

    void readNumbers(const NumberRow &row)
    {
        const qint64 all = row.count * (row.isArray ? count() : 1);
        m_text += (m_isFour ? QByteArray(row.name)
                            : QByteArray(row.name)
                                  .replace("PackedFloat32", "PoolReal")
                                  .replace("Packed", "Pool")
                                  .replace("Int32", "Int"))
                  + '(';
        for (qint64 index = 0; index < all && isSound(); ++index)
            m_text += (index > 0 ? ", " : "") + number(row.stored);
        m_reader.skip(row.stored == NumberRow::Byte ? -all & 3 : 0);
        m_text += ')';
    }

    void readNodePath()
    {
        const int names = m_reader.little<quint16>();
        const int second = m_reader.little<quint16>();
        QString path = second >= 0x8000 ? "/" : "";
        for (int index = 0; index < names + (second & 0x7FFF) && path.size() < 4096; ++index)
            path += (index >= names ? ":" : index > 0 ? "/" : "") + name();
        m_text += "NodePath(" + quotedText(path) + ')';
    }

    void readReference()
    {
        enum { None = 0, Inside = 2, Outside = 3 };
        const qint64 place = count();
        m_isKnown = m_isKnown && (place == None || place == Inside || place == Outside);
        m_text +=
            place == None
                ? QByteArray("null")
                : QByteArray((place == Inside ? "SubResource(" : "ExtResource(") + idText(count()) + ')');
    }

    void readCollection(bool isDictionary, int depth)
    {
        // Mask off the count's top bit, which is Godot's "shared" flag.
        const qint64 all = (count() & 0x7FFF'FFFF) * (isDictionary ? 2 : 1);
        m_text += isDictionary ? '{' : '[';
        for (qint64 index = 0; index < all && isSound(); ++index) {
            m_text += index == 0 ? "" : isDictionary && index % 2 == 1 ? ": " : ", ";
            readValue(depth + 1);
        }
        m_text += isDictionary ? '}' : ']';
    }

    void readStrings()
    {
        m_text += m_isFour ? "PackedStringArray(" : "PoolStringArray(";
        for (qint64 index = 0, all = count(); index < all && isSound(); ++index)
            m_text += (index > 0 ? ", " : "") + quotedText(string());
        m_text += ')';
    }

    void readValue(int depth)
    {
        enum {
            Nil = 1,
            Bool,
            Int,
            Real,
            String,
            NodePath = 22,
            Object = 24,
            Dictionary = 26,
            List = 30,
            Strings = 34,
            Long = 40,
            Double,
            StringName = 44
        };
        const qint64 type = depth < limits::metadataDepth ? count() : 0;
        switch (type) {
        case Nil:
            m_text += "null";
            return;
        case Bool:
            m_text += count() != 0 ? "true" : "false";
            return;
        case Int:
        case Long:
            m_text += number(type == Int ? NumberRow::Int : NumberRow::Long);
            return;
        case Real:
        case Double: {
            // Make sure that the number has a decimal point, or Godot would interpolate it as an integer.
            const QByteArray text = number(type == Real ? NumberRow::Real : NumberRow::Double);
            m_text += text + (text.contains('.') || text.contains('e') || text.contains('n') ? "" : ".0");
            return;
        }
        case String:
        case StringName:
            m_text += (type == String ? "" : "&") + quotedText(string());
            return;
        case NodePath:
            return readNodePath();
        case Object:
            return readReference();
        case Dictionary:
        case List:
            return readCollection(type == Dictionary, depth);
        case Strings:
            return readStrings();
        default:
            if (const auto *const row = std::ranges::find(numberRows, type, &NumberRow::type);
                row != numberRows.end())
                return readNumbers(*row);
            m_isKnown = false;
        }
    }

    QByteArrayView m_bytes;
    ByteReader m_reader;
    bool m_isFour = true;
    /// False after a value of unknown length was found, since nothing after it can be read.
    bool m_isKnown = true;
    qint64 m_flags = 0;
    QStringList m_names;
    QByteArray m_text;
};

} // namespace

bool isBinaryResource(const QByteArray &bytes)
{
    return bytes.startsWith("RSRC") || bytes.startsWith("RSCC");
}

Result<QByteArray> textOfBinaryResource(const QByteArray &bytes)
{
    constexpr qsizetype signature = 4;
    if (!bytes.startsWith("RSCC"))
        return BinaryResourceReader(bytes, std::min(signature, bytes.size())).read();
    const QByteArray unpacked = unpackedBlocks(QByteArrayView(bytes).sliced(signature));
    return BinaryResourceReader(unpacked, 0).read();
}

} // namespace hitlab::godot
