#pragma once

#include <QDataStream>
#include <QVariant>

// What Hitlab and a script's child process send each other. The child sends an empty reply once it has
// started, and then one reply for each request. Each reply is led by its size in bytes, as a quint32.

namespace hitlab {

/// The command-line flag that starts Hitlab as a script's child process. It must be the only argument.
constexpr auto scriptChildFlag = "--script-child";

/// The result of a call into the script: a table of strings, as returned by the functions in
/// resources/engines/prelude.js.
using ScriptRows = QList<QStringList>;

struct ScriptRequest {
    enum class Kind : quint8 { Load, Call };

    Kind kind = Kind::Load;
    /// The script to load, or the name of the function to call.
    QString text;
    QVariantList arguments;
};

struct ScriptReply {
    ScriptRows rows;
    /// How long the script ran.
    double microseconds = 0;
    bool hasThrown = false;
    /// The thrown value as text.
    QString thrown;
    /// The script's line that threw, from 1; 0 if it is unknown.
    qint32 line = 0;
    /// The console.log output of the call, preceded by the output of the script's top level.
    QStringList log;
};

inline QDataStream &operator<<(QDataStream &stream, const ScriptRequest &request)
{
    return stream << request.kind << request.text << request.arguments;
}

inline QDataStream &operator>>(QDataStream &stream, ScriptRequest &request)
{
    return stream >> request.kind >> request.text >> request.arguments;
}

inline QDataStream &operator<<(QDataStream &stream, const ScriptReply &reply)
{
    return stream << reply.rows << reply.microseconds << reply.hasThrown << reply.thrown << reply.line
                  << reply.log;
}

inline QDataStream &operator>>(QDataStream &stream, ScriptReply &reply)
{
    return stream >> reply.rows >> reply.microseconds >> reply.hasThrown >> reply.thrown >> reply.line
           >> reply.log;
}

} // namespace hitlab
