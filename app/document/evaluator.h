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

/// What collides in one revision of the document.
struct SceneEvaluation {
    quint64 revision = 0;
    Document::State state;
    std::vector<SpritePair> overlapping;
    /// The pair that the verdicts are about.
    std::optional<SpritePair> focus;
};

/// One method's latest answer for the pair in focus.
struct VerdictRow {
    std::optional<MethodResult> result;
    /// The pair has changed since, and a worker is on it.
    bool pending = false;
};

/// Follows a document and evaluates it on worker threads. The contacts and all quick methods share one
/// lane; each slow method has its own, so that it holds nothing else back.
class Evaluator : public QObject
{
    Q_OBJECT

public:
    explicit Evaluator(const Document &document);
    ~Evaluator() override;

    const SceneEvaluation &scene() const { return m_scene; }
    /// The methods are those of allMethods(), then the user's own if there is one.
    size_t methodCount() const { return allMethods().size() + (m_own ? 1 : 0); }
    const Method &method(size_t index) const
    {
        return index < allMethods().size() ? allMethods()[index] : *m_own;
    }
    size_t indexOf(const Method &method) const;
    const Method *ownMethod() const { return m_own; }
    /// It runs on a thread of its own, so it never holds the others back.
    void setOwnMethod(const std::optional<Method> &method);
    const VerdictRow &row(size_t method) const;
    /// Whether scene() is about the document as it is now.
    bool isCurrent() const { return m_answeredRequest == m_requests; }
    /// Whether the document is in the middle of a drag.
    bool isInGesture() const { return m_document.isInGesture(); }
    /// Whether every answer is about the document as it is now.
    bool isSettled() const;

    /// The index of the method whose figure is wanted.
    size_t selectedMethod() const { return m_selectedMethod; }
    void selectMethod(size_t method);
    /// Whether the analyses are about the hitboxes and not the pixels: when the view's rules say so, or when
    /// that method is selected.
    bool goesByHitboxes() const;
    void setSwapped(bool swapped);
    bool isSwapped() const { return m_swapped; }
    /// While a learner makes a prediction, the rows are empty and nothing may show whether the pixels
    /// collide.
    void setConcealed(bool concealed);
    bool isConcealed() const { return m_concealed; }

    const std::optional<ProbeTarget> &probeTarget() const { return m_probeTarget; }
    void setProbeTarget(const std::optional<ProbeTarget> &target);
    /// For Flash's hitTest.
    int probeThreshold() const { return m_probeThreshold; }
    void setProbeThreshold(int threshold);
    /// Of A, B and any other sprite under the probe.
    const std::vector<ProbeReading> &probeReadings() const { return m_readings; }

signals:
    void sceneEvaluated();
    void rowsChanged();
    /// The selected method's row.
    void figureChanged();
    void probed();
    void ownMethodChanged();

private:
    struct Request;
    struct QuickAnswer;
    struct Row {
        VerdictRow shown;
        /// Values of m_question.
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
    /// Every version stays, as results and running jobs point to it.
    std::deque<Method> m_ownVersions;
    const Method *m_own = nullptr;
    /// Counts up when the pair in focus or the options change.
    quint64 m_question = 0;
    /// The first question about the two sprites now in focus.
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
