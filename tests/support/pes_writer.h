#pragma once

#include "core/geometry/shape.h"

#include <QDataStream>
#include <QIODevice>
#include <QVariantMap>

namespace hitlab::test {

struct PesBody {
    QVariantMap parameters;
    /// With y up from the bottom left.
    QList<std::pair<QVariantMap, Shape>> fixtures;
};

/// A PhysicsEditor project, written by Qt's own stream in the version that it has.
inline QByteArray pesFile(const QString &exporter, const QList<PesBody> &bodies)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_4_8);
    const auto tag = [&](const char *name, quint32 version) {
        out.writeRawData(name, 4);
        out << version;
    };
    tag("PYED", 5);
    out << exporter << exporter << QVariantMap() << static_cast<quint32>(bodies.size());
    for (const PesBody &body : bodies) {
        tag("BODY", 5);
        out << body.parameters << static_cast<quint32>(body.fixtures.size());
        for (const auto &[parameters, shape] : body.fixtures) {
            const auto *circle = std::get_if<Circle>(&shape);
            tag("FIXT", 4);
            out << QChar(circle ? u'C' : u'P') << parameters;
            tag(circle ? "CIRC" : "POLY", 1);
            if (circle) {
                out << circle->center.toQt() << circle->radius;
                continue;
            }
            out << static_cast<quint32>(vertexCount(shape));
            for (const Vec2 point : asPolygon(shape).outline)
                out << point.toQt();
        }
    }
    return bytes;
}

} // namespace hitlab::test
