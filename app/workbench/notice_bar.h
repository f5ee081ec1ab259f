#pragma once

#include "app/style/widgets.h"

#include <functional>

class QGridLayout;
class QPushButton;

namespace hitlab {

struct Notice {
    /// Info, Warning or Error.
    Tone tone = Tone::Info;
    /// Plain text, one message each.
    QStringList lines;
    /// A button that acts on the notice and closes it; none when the text is empty.
    QString actionText;
    std::function<void()> action;
    /// Returns whether the notice is still true. If unset, the notice always counts as true.
    std::function<bool()> holds;
};

/// A message over the top of the canvas. It blocks nothing, and stays until it is closed or replaced.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    NoticeBar();

    /// A notice without lines only clears the bar.
    void post(const Notice &notice);
    /// Posts one notice that lists the errors and then the warnings.
    void postProblems(const QStringList &errors, const QStringList &warnings = {});
    void clear();
    /// Clears a notice that no longer holds.
    void recheck();
    /// Clears an error or a plain piece of news, or with `anyTone` any notice. It spares a notice that has
    /// its own `holds`, and one that
    /// the current event has posted.
    void retire(bool anyTone);
    /// The whole notice, also when the bar shows only the first lines.
    QString text() const { return m_notice.lines.join(u'\n'); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showAllLines();

    Notice m_notice;
    /// True until the event loop has run after a post.
    bool m_isFresh = false;
    QLabel *m_icon;
    PlainLabel *m_label;
    QPushButton *m_action;
    QPushButton *m_more;
    QWidget *m_buttons = nullptr;
    QGridLayout *m_layout = nullptr;
};

} // namespace hitlab
