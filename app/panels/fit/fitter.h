#pragma once

#include "app/document/lane.h"
#include "app/panels/fit/fitted.h"
#include "app/workbench/workbench.h"

#include <map>

namespace hitlab {

/// The current values of the auto-fit controls.
struct FitSettings {
    enum Mode { Automatic, Vertices, Tolerance };

    FitShape shape = FitShape::Auto;
    Mode mode = Automatic;
    /// The tolerance in pixels or the number of vertices, depending on the mode.
    double amount = 16;
    bool cover = false;

    bool isSingleShape() const { return shape >= FitShape::Box && shape <= FitShape::Capsule; }
    bool isByTolerance() const { return mode == Tolerance; }
    int leastAmount() const { return isByTolerance() ? 0 : FitOptions{shape}.fewestVertices(); }
    FitOptions options() const;
};

/// Runs auto-fit for a window's fit panels and actions. The fitted shapes replace the frame's hitboxes of the
/// current kind.
class Fitter : public QObject
{
    Q_OBJECT

public:
    explicit Fitter(const Workbench &bench);
    ~Fitter() override;

    const FitSettings &settings() const { return m_settings; }
    /// Stores the settings and refits the selected frames in the background, unless that would replace
    /// hitboxes that did not come from a fit.
    void changeSettings(const FitSettings &settings);
    /// In Automatic mode, makes the vertex count control show `vertices`, the number that the current frame's
    /// shapes have. Does nothing in other modes.
    void takeVertexCount(int vertices);
    /// Fits the selected frames (EditorState::subjects()), as one undo step.
    void fitSubjects();
    /// Fits the frames of each selected sprite's animation, or all its frames if no animation is chosen.
    void fitAnimation(bool asUnion);
    bool isFitting() const { return m_answered != m_asked; }
    /// True if the settings have changed but the frames were not refitted, because that would replace
    /// hitboxes that did not come from a fit.
    bool isHeldBack() const { return m_isHeldBack; }
    /// The message that tells the user why a level cannot be fitted.
    static QString levelHint();

signals:
    void settingsChanged();
    void fitStarted();
    /// Emitted when auto-fit has finished, or was skipped to protect existing hitboxes (see isHeldBack()).
    /// Also emitted when the selected frames or their hitboxes have changed.
    void resultChanged();

private:
    void reset();
    /// Stores the settings, adjusting the mode and the amount to values that the chosen shape supports.
    void takeSettings(FitSettings settings);
    /// True if the frame has hitboxes of this kind that were drawn, edited or read from a file.
    bool hasOtherWork(FrameRef frame, const QString &kind) const;
    /// Returns the name of the animation that is chosen for the selected sprite which shows this frame. Empty
    /// if the frames were selected in a grid of thumbnails, or if no selected sprite shows the frame.
    QString animationShowing(FrameRef frame) const;
    bool subjectsHaveOtherWork() const;
    void startFit(QList<FrameRef> subjects, const QString &kind, bool isAskedFor);

    void follow();
    /// Applies the fits to the document, unless any of the art has been reloaded or its mask has changed
    /// since.
    void apply(const QList<Fitted> &fits, const QString &kind, const QString &text, Document::Merge merge);

    Document &m_document;
    TaskRunner &m_tasks;
    NoticeBar &m_notices;
    FitSettings m_settings;
    bool m_isHeldBack = false;
    /// The mode and amount that the user had set before choosing a single box, circle or capsule, which
    /// forces Tolerance mode. They are restored when another shape is chosen.
    std::optional<std::pair<FitSettings::Mode, double>> m_putAside;

    quint64 m_asked = 0;
    quint64 m_answered = 0;
    Progress m_closing;
    QThreadPool m_pool;
    Lane m_lane{m_pool};
};

} // namespace hitlab
