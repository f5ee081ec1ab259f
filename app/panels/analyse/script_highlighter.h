#pragma once

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace hitlab {

/// Highlights the JavaScript syntax in an editor. The editor owns the highlighter.
class ScriptHighlighter final : public QSyntaxHighlighter
{
public:
    explicit ScriptHighlighter(QPlainTextEdit &editor);

protected:
    void highlightBlock(const QString &line) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const QPlainTextEdit &m_editor;
};

} // namespace hitlab
