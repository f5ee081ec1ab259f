#include "core/scripting/script_engine.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QJSEngine>
#include <QStringDecoder>
#include <future>

namespace hitlab {

namespace {

/// What stack traces call the user's file.
const QString userFile = QStringLiteral("user.js");

/// The innermost line of the user's file, or 0. A frame reads function:line:column:file.
int lineOfFailure(const QJSValue &thrown, const QStringList &stack)
{
    if (thrown.isError() && thrown.property("fileName").toString().endsWith(userFile))
        return thrown.property("lineNumber").toInt();
    for (const QString &frame : stack) {
        if (frame.endsWith(userFile))
            return std::abs(frame.section(u':', 1, 1).toInt());
    }
    return 0;
}

} // namespace

Result<Script> Script::read(const QString &path)
{
    constexpr qint64 mostBytes = qint64{1} << 20;
    const Result<QByteArray> bytes = readFile(path, mostBytes);
    if (!bytes)
        return bytes.error().about(path);
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8));
    return Script{QFileInfo(path).absoluteFilePath(), decoder(*bytes)};
}

ScriptEngine::ScriptEngine(Script script)
    : m_script(std::move(script)), m_engine(std::make_unique<QJSEngine>())
{
    constexpr auto prelude =
#include "prelude.js.inc"
        ;
    m_engine->evaluate(prelude, "prelude.js");
}

ScriptEngine::~ScriptEngine() = default;

Status ScriptEngine::load()
{
    const Result<QVariant> ran = run(m_script.text, userFile, std::chrono::seconds(2));
    return ran ? Status(Success{}) : ran.error();
}

Result<QVariant> ScriptEngine::call(const QString &function, const QVariantList &arguments,
                                    std::chrono::seconds limit)
{
    // Only evaluate() tells a thrown value from a returned one, and gives its stack.
    m_engine->globalObject().setProperty("__arguments", m_engine->toScriptValue(arguments));
    return run(function + "(...Array.from(__arguments))", "call.js", limit);
}

Result<QVariant> ScriptEngine::run(const QString &code, const QString &fileName, std::chrono::seconds limit)
{
    std::promise<void> finished;
    const std::future<void> watchdog =
        std::async(std::launch::async, [this, limit, done = finished.get_future()] {
            if (done.wait_for(limit) == std::future_status::timeout)
                m_engine->setInterrupted(true);
        });
    QStringList stack;
    const QJSValue result = m_engine->evaluate(code, fileName, 1, &stack);
    // Turning a value into text may run the script's code, so that is watched too.
    const bool hasFailed = result.isError() || !stack.isEmpty();
    m_failedLine = hasFailed ? lineOfFailure(result, stack) : 0;
    const QVariant value = hasFailed              ? QVariant(result.toString())
                           : fileName == userFile ? QVariant()
                                                  : result.toVariant();
    finished.set_value();
    watchdog.wait();

    if (m_engine->isInterrupted())
        return Error{Tr::tr("it was stopped after %1 seconds; is there an endless loop?").arg(limit.count())}
            .about(m_script.path);
    if (hasFailed)
        return Error{m_failedLine > 0
                         ? Tr::tr("line %1: %2").arg(QString::number(m_failedLine), value.toString())
                         : value.toString()}
            .about(m_script.path);
    return value;
}

} // namespace hitlab
