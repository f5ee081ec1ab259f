#pragma once

#include "app/document/document.h"
#include "app/document/lane.h"
#include "app/document/task_runner.h"
#include "app/panels/fit/fitted.h"
#include "app/style/widgets.h"
#include "app/workbench/notice_bar.h"

#include <map>

class QCheckBox;
class QComboBox;
class QPushButton;
class QSlider;

namespace hitlab {

/// Auto-fit. Its shapes take the place of the frame's hitboxes of the current kind. A change of a setting
/// fits the frame again, in the background, unless that would replace anything but the panel's own last fit.
class FitPanel : public QWidget
{
    Q_OBJECT

public:
    FitPanel(Document &document, TaskRunner &tasks);
    ~FitPanel() override;

    /// Fits the document's subjects, as one undo step.
    void fitSubjects();
    /// Over the sprite's animation, or all frames when it has none chosen.
    void fitAnimation(bool asUnion);
    bool isFitting() const { return m_answered != m_asked; }

signals:
    void refused(const QString &reason);
    /// A fit replaced hitboxes that are not in view or that the user named, or took in a faint glow.
    void reported(const Notice &notice);

private:
    enum Mode { Automatic, Vertices, Tolerance };
    /// Makes these fits again, in the same way.
    using Refit = std::function<void(const QList<Fitted> &)>;

    void connectControls();
    void resetControls();
    void settingChanged();
    /// Whether the frame has hitboxes of this kind that are not as the panel left them.
    bool hasOtherWork(const Asset &asset, int frame, const QString &kind) const;
    bool subjectsHaveOtherWork() const;
    void startFit(QList<FrameRef> subjects, const QString &kind, bool isAskedFor);
    void startFitOfFrames(const Asset &asset, const QList<int> &frames, const QString &kind, bool asUnion);
    FitOptions options() const;
    void showMode();
    void follow();
    /// Skipped when any of the art has been read anew or its mask has changed since.
    /// With `refit`, a faint glow is pointed out.
    void apply(const QList<Fitted> &fits, const QString &kind, const QString &text, Document::Merge merge,
               const Refit &refit);
    void offerToLeaveOutRims(Notice &notice, const QList<Fitted> &faint, const QString &kind,
                             const Refit &refit);

    FitShape chosenShape() const;

    Document &m_document;
    TaskRunner &m_tasks;
    QComboBox *m_shape;
    QComboBox *m_mode;
    QSlider *m_slider;
    NumberField *m_amount;
    QCheckBox *m_cover;
    PlainLabel *m_result;
    QPushButton *m_each;
    QPushButton *m_union;
    QPushButton *m_replace;
    /// The last fit of each frame and kind.
    std::map<std::pair<FrameId, QString>, std::vector<Shape>> m_fitted;
    /// Whether the settings have changed without being applied.
    bool m_isHeldBack = false;
    /// While a single shape forces the tolerance: the mode and amount to return to.
    std::optional<std::pair<int, double>> m_putAside;

    quint64 m_asked = 0;
    quint64 m_answered = 0;
    Progress m_closing;
    QThreadPool m_pool;
    Lane m_lane{m_pool};
};

} // namespace hitlab
