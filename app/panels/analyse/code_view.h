#pragma once

#include <QPlainTextEdit>

namespace hitlab {

/// An editor for short pieces of code, with line numbers. Enter keeps the current indentation, and Tab
/// increases it.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    CodeView();

    /// Highlights a line, counted from 0. -1 clears the highlight.
    void markLine(int line);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_numbers;
};

/// The system's fixed-width font, at the same size as the application's other text.
QFont codeFont();

} // namespace hitlab
