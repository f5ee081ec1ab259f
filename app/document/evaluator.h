#pragma once

#include "app/document/document.h"
#include "app/document/lane.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"
#include "core/collision/probe.h"
#include "core/collision/scene_contacts.h"

#include <QTimer>
#include <deque>

namespace hitlab {

/// The collision results for one revision of the document.
struct SceneEvaluation {
    quint64 revision = 0;
    Document::State state;
    std::vector<SpritePair> overlapping;
    /// The two sprites that the collision methods are run on. Empty if there is no such pair.
    std::optional<SpritePair> focus;
};

/// One collision method's latest result for the two sprites being tested.
struct VerdictRow {
    std::optional<MethodResult> result;
    /// True if the pair has changed since `result`, and a worker is computing the new result.
    bool pending = false;
};

/// Computes a document's collision results on worker threads whenever the document changes. Finding the
/// colliding pixels and running the quick collision methods share one job queue (a Lane). Each slow method
/// has its own queue, so that it delays nothing else.
class Evaluator : public QObject
{
    Q_OBJECT

public:
    explicit Evaluator(const Document &document);
    ~Evaluator() override;

    const SceneEvaluation &scene() const { return m_scene; }
    /// Returns the number of collision methods: those of allMethods(), plus the user's scripted method if
    /// there is one. The user's method has the last index.
    size_t methodCount() const { return allMethods().size() + (m_own ? 1 : 0); }
    const Method &method(size_t index) const
    {
        return index < allMethods().size() ? allMethods()[index] : *m_own;
    }
    size_t indexOf(const Method &method) const;
    const Method *ownMethod() const { return m_own; }
    /// Sets or removes the collision method that the user wrote. That method runs on its own thread, so it
    /// never delays the others.
    void setOwnMethod(const std::optional<Method> &method);
    const VerdictRow &row(size_t method) const;
    /// True if scene() is up to date with the document.
    bool isCurrent() const { return m_answeredRequest == m_requests; }
    /// Whether the document is in the middle of a drag.
    bool isInGesture() const { return m_document.isInGesture(); }
    /// True if every method's result is up to date with the document.
    bool isSettled() const;

    /// The index of the selected collision method. Only this method's explanatory diagram is computed and
    /// shown.
    size_t selectedMethod() const { return m_selectedMethod; }
    void selectMethod(size_t method);
    /// True if the analyses test the hitboxes instead of the pixels. They do so if
    /// ViewRules::analysesHitboxes is set, or if the selected collision method is the one that tests
    /// hitboxes.
    bool goesByHitboxes() const;
    void setSwapped(bool swapped);
    bool isSwapped() const { return m_swapped; }
    /// Hides the collision results while a student predicts them in a lesson. Every VerdictRow is then empty,
    /// and no view may reveal whether the sprites collide.
    void setConcealed(bool concealed);
    bool isConcealed() const { return m_concealed; }

    const std::optional<ProbeTarget> &probeTarget() const { return m_probeTarget; }
    void setProbeTarget(const std::optional<ProbeTarget> &target);
    /// The alpha threshold with which the probe tool imitates Flash's BitmapData.hitTest().
    int probeThreshold() const { return m_probeThreshold; }
    void setProbeThreshold(int threshold);
    /// The probe tool's readings for sprites A and B, and for any other sprite under the probe.
    const std::vector<ProbeReading> &probeReadings() const { return m_readings; }

signals:
    void sceneEvaluated();
    void rowsChanged();
    /// Emitted when the selected collision method has a new result, and so a new explanatory diagram.
    void figureChanged();
    void probed();
    void ownMethodChanged();

private:
    struct Request;
    struct QuickAnswer;
    struct Row {
        VerdictRow shown;
        /// `answered` is the value of m_question for which the shown result was computed. `asked` is its
        /// value at the latest request to the worker. They are used to drop outdated results and to avoid
        /// repeating a request.
        quint64 answered = 0;
        quint64 asked = 0;
        bool askedForFigure = false;
    };

    static QuickAnswer answerQuickly(const Request &request);
    void request();
    void takeQuickAnswer(const QuickAnswer &answer);
    void askSlowly(size_t method);
    void takeSlowAnswer(size_t method, quint64 question, const MethodResult &result);
    void requestProbe();

    const Document &m_document;
    size_t m_selectedMethod = 0;
    bool m_swapped = false;
    bool m_concealed = false;
    quint64 m_requests = 0;
    quint64 m_answeredRequest = 0;

    SceneEvaluation m_scene;
    std::vector<Row> m_rows;
    QTimer m_rowsDue;
    /// Every version of the user's scripted collision method. Old versions are never removed, because results
    /// and running jobs point to them.
    std::deque<Method> m_ownVersions;
    const Method *m_own = nullptr;
    /// A counter that increases whenever the two sprites being tested or the collision method options change.
    quint64 m_question = 0;
    /// The value that m_question had when the present pair of sprites was chosen. A result with a lower
    /// number belongs to an earlier pair, and is dropped.
    quint64 m_firstQuestionOfPair = 0;

    std::optional<ProbeTarget> m_probeTarget;
    int m_probeThreshold = 255;
    std::vector<ProbeReading> m_readings;

    QThreadPool m_quickPool;
    QThreadPool m_slowPool;
    QThreadPool m_ownPool;
    Lane m_quickLane{m_quickPool};
    Lane m_probeLane{m_slowPool};
    std::deque<Lane> m_slowLanes;
};

} // namespace hitlab
