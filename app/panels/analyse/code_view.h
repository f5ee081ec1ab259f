#pragma once

#include <QPlainTextEdit>

namespace hitlab {

/// An editor for a few lines of code, with their numbers. Enter keeps the indentation, and Tab adds to it.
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

/// The system's fixed font, at the size of the other text.
QFont codeFont();

} // namespace hitlab
