#pragma once

#include <QByteArrayView>
#include <QtEndian>

namespace hitlab {

/// Reads binary data with bounds checks. A read past the end returns zeros and sets a flag, so a parser need
/// only check once after a group of reads.
class ByteReader
{
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    bool ranOut() const { return m_ranOut; }
    bool atEnd() const { return m_rest.isEmpty(); }
    QByteArrayView rest() const { return m_rest; }

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size()) {
            m_ranOut = true;
            m_rest = {};
            return {};
        }
        const QByteArrayView taken = m_rest.first(count);
        m_rest = m_rest.sliced(count);
        return taken;
    }
    void skip(qint64 count) { take(count); }

    int byte() { return little<quint8>(); }

    template <typename T>
    T little()
    {
        const QByteArrayView bytes = take(sizeof(T));
        return bytes.isEmpty() ? T{} : qFromLittleEndian<T>(bytes.data());
    }

    template <typename T>
    T big()
    {
        const QByteArrayView bytes = take(sizeof(T));
        return bytes.isEmpty() ? T{} : qFromBigEndian<T>(bytes.data());
    }

private:
    QByteArrayView m_rest;
    bool m_ranOut = false;
};

} // namespace hitlab
