#pragma once

#include <QByteArray>

#include <initializer_list>

namespace hitlab::test {

/// Builds the bytes of a binary file, field by field.
class ByteWriter
{
public:
    ByteWriter &little(int width, std::initializer_list<qint64> values)
    {
        for (const qint64 value : values) {
            for (int i = 0; i < width; ++i)
                m_bytes += static_cast<char>(value >> 8 * i);
        }
        return *this;
    }

    ByteWriter &big(int width, std::initializer_list<qint64> values)
    {
        for (const qint64 value : values) {
            for (int i = width - 1; i >= 0; --i)
                m_bytes += static_cast<char>(value >> 8 * i);
        }
        return *this;
    }

    ByteWriter &bytes(std::initializer_list<qint64> values) { return little(1, values); }
    ByteWriter &zeros(int count) { return raw(QByteArray(count, 0)); }
    ByteWriter &raw(const QByteArray &data)
    {
        m_bytes += data;
        return *this;
    }

    operator QByteArray() const { return m_bytes; }

private:
    QByteArray m_bytes;
};

/// A zlib stream.
inline QByteArray deflated(const QByteArray &data)
{
    return qCompress(data).mid(4);
}

} // namespace hitlab::test
