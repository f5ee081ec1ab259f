#pragma once

#include "core/base/result.h"
#include "core/geometry/primitives.h"

#include <QJsonArray>
#include <QTest>

#include <functional>
#include <memory>

namespace hitlab::test {

/// Makes a suite known under its file's name, without "_test.cpp".
bool registerSuite(const char *file, std::function<std::unique_ptr<QObject>()> make);

/// A path under the folder that HITLAB_SHARED names; empty without it, and then ctest shows a skip.
QString sharedPath(const QString &relative);

/// The error's message, or nothing for a value.
template <typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

} // namespace hitlab::test

namespace hitlab {

// For QCOMPARE's messages.
char *toString(const IntRect &rect);
char *toString(const Vec2 &point);

} // namespace hitlab

#define HITLAB_SUITE(Class)                                                                                  \
    const bool registered##Class =                                                                           \
        hitlab::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
#define VERIFY_OK(result) QCOMPARE(hitlab::test::errorOf(result), QString())

#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(reason) QSKIP(reason)
#else
#define SKIP_ON_WINDOWS(reason) static_cast<void>(0)
#endif

namespace QTest {

/// Qt 6.8 finds the comparison of these two ambiguous.
inline bool qCompare(const QJsonValueRef &actual, const QJsonArray &expected, const char *actualText,
                     const char *expectedText, const char *file, int line)
{
    return qCompare(QJsonValue(actual), QJsonValue(expected), actualText, expectedText, file, line);
}

} // namespace QTest
