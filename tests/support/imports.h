#pragma once

#include "core/import/import.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace hitlab::test {

/// Each frame as its rows joined by '/', or else the error as the only item.
inline QStringList picturesOf(const Result<Imported> &imported)
{
    if (!imported)
        return {imported.error().message};
    QStringList pictures;
    for (const Frame &frame : imported->asset.art->frames)
        pictures.append(rowsOf(frame.art.image()).join('/'));
    return pictures;
}

template <typename Value>
QList<Value> eachFrame(const Result<Imported> &imported, Value Frame::*member)
{
    QList<Value> values;
    for (const Frame &frame : imported ? imported->asset.art->frames : QList<Frame>())
        values.append(frame.*member);
    return values;
}

/// Lets a test write JSON with single quotes.
inline QByteArray quoted(const QString &text)
{
    return QString(text).replace('\'', '"').toUtf8();
}

/// The first length at which a prefix of the file opens all the same, or -1.
inline qsizetype firstCutThatOpens(const Scratch &scratch, const QString &name, const QByteArray &whole)
{
    for (qsizetype size = 0; size < whole.size(); ++size) {
        if (!errorOf(importAsset(scratch.write(name, whole.left(size)))).contains(name))
            return size;
    }
    return -1;
}

} // namespace hitlab::test
