#include "app/document/evaluator.h"

namespace hitlab {
namespace {

/// A collision method counts as quick if estimatePixelCost() is at most this, which is about a millisecond of
/// computing.
constexpr double quickPixelCost = 250'000;
/// A collision method whose estimated cost exceeds this runs only once the sprites stop moving. During a
/// drag, its result would be out of date before it was ready.
constexpr double restingPixelCost = 8'000'000;
constexpr int restMs = 100;
/// The longest time for which a finished result is held back, so that it can be reported together with
/// others.
constexpr int lateRowsMs = 50;

bool isSameCouple(const std::optional<SpritePair> &one, const std::optional<SpritePair> &other)
{
    return one && other && one->idA == other->idA && one->idB == other->idB;
}

std::vector<ProbeReading> probeScene(const Scene &scene, const std::optional<SpritePair> &focus,
                                     const ProbeTarget &target, int threshold)
{
    std::vector<ProbeReading> readings;
    if (focus) {
        readings.push_back(probe(focus->pair.a(), target, threshold));
        readings.push_back(probe(focus->pair.b(), target, threshold));
    }
    for (const Sprite &sprite : scene.project.sprites) {
        const PosedSprite posed = scene.posed(sprite);
        const bool isUnder = !posed.pixelBox().intersected(probedArea(target)).isEmpty();
        if (!focus || (isUnder && !focus->has(sprite.id)))
            readings.push_back(probe(posed, target, threshold));
    }
    return readings;
}

} // namespace

struct Evaluator::Request {
    quint64 number = 0;
    SceneEvaluation scene;
    /// The previous collision results. They are reused for pairs of sprites that have not changed.
    SceneEvaluation earlier;
    size_t selectedMethod = 0;
    bool swapped = false;
};

struct Evaluator::QuickAnswer {
    quint64 request = 0;
    SceneEvaluation scene;
    /// One result for each method. The entries of the slow methods are empty.
    std::vector<std::optional<MethodResult>> results;
};

Evaluator::Evaluator(const Document &document) : m_document(document), m_rows(allMethods().size() + 1)
{
    m_quickPool.setMaxThreadCount(1);
    // Slow methods get only the CPU time that the interface and the quick methods leave.
    m_slowPool.setThreadPriority(QThread::IdlePriority);
    // The user's scripted collision method gets one thread, and so one script process. That thread keeps
    // normal priority, because at idle priority a busy machine would make the script time out.
    m_ownPool.setMaxThreadCount(1);
    for (size_t i = 0; i < m_rows.size(); ++i)
        m_slowLanes.emplace_back(i < allMethods().size() ? m_slowPool : m_ownPool);
    m_rowsDue.setSingleShot(true);
    m_rowsDue.setInterval(lateRowsMs);
    connect(&m_rowsDue, &QTimer::timeout, this, &Evaluator::rowsChanged);
    connect(this, &Evaluator::rowsChanged, &m_rowsDue, &QTimer::stop);
    connect(&document, &Document::changed, this, &Evaluator::request);
    request();
}

Evaluator::~Evaluator()
{
    m_quickLane.dropWaiting();
    m_probeLane.dropWaiting();
    for (Lane &lane : m_slowLanes)
        lane.dropWaiting();
    m_quickPool.waitForDone();
    m_slowPool.waitForDone();
    m_ownPool.waitForDone();
}

bool Evaluator::isSettled() const
{
    return isCurrent() && std::ranges::none_of(m_rows, [](const Row &row) { return row.shown.pending; });
}

size_t Evaluator::indexOf(const Method &method) const
{
    if (method.group == MethodGroup::Own)
        return m_own ? allMethods().size() : 0;
    return &method - allMethods().data();
}

void Evaluator::setOwnMethod(const std::optional<Method> &method)
{
    m_own = method ? &m_ownVersions.emplace_back(*method) : nullptr;
    m_rows.back() = {{m_own ? m_rows.back().shown.result : std::nullopt}};
    if (m_selectedMethod >= methodCount())
        m_selectedMethod = 0;
    request();
    emit ownMethodChanged();
}

void Evaluator::selectMethod(size_t method)
{
    if (std::exchange(m_selectedMethod, method) != method)
        request();
}

bool Evaluator::goesByHitboxes() const
{
    return m_scene.focus && m_scene.focus->pair.haveHitboxes()
           && (m_scene.state.view.rules.analysesHitboxes || method(m_selectedMethod).id == u"hitboxes");
}

void Evaluator::setSwapped(bool swapped)
{
    m_swapped = swapped;
    request();
}

void Evaluator::setConcealed(bool concealed)
{
    m_concealed = concealed;
    request();
}

const VerdictRow &Evaluator::row(size_t method) const
{
    static const VerdictRow empty;
    return m_concealed ? empty : m_rows[method].shown;
}

void Evaluator::request()
{
    const Request request{++m_requests,
                          {m_document.revision(), m_document.state().onStage()},
                          m_scene,
                          m_selectedMethod,
                          m_swapped};
    m_quickLane.submit([this, request] {
        QMetaObject::invokeMethod(this, [this, answer = answerQuickly(request)] { takeQuickAnswer(answer); });
    });
}

Evaluator::QuickAnswer Evaluator::answerQuickly(const Request &request)
{
    QuickAnswer answer{request.number, request.scene};
    SceneEvaluation &scene = answer.scene;
    const Project &project = scene.state.project;
    scene.overlapping = findOverlappingPairs(scene.state, request.earlier.state, request.earlier.overlapping);
    scene.focus = choosePair(scene.state, scene.overlapping, scene.state.selection);
    answer.results.resize(allMethods().size() + 1);
    if (!scene.focus)
        return answer;

    if (request.swapped)
        scene.focus = scene.focus->swapped();
    for (size_t i = 0; i < allMethods().size(); ++i) {
        const Method &method = allMethods()[i];
        if (estimatePixelCost(method, scene.focus->pair, project.options) <= quickPixelCost)
            answer.results[i] =
                evaluate(method, scene.focus->pair, project.options, i == request.selectedMethod);
    }
    return answer;
}

void Evaluator::takeQuickAnswer(const QuickAnswer &answer)
{
    const std::optional<SpritePair> &focus = answer.scene.focus;
    const bool sameCouple = isSameCouple(focus, m_scene.focus);
    if (!sameCouple || focus->pair.a() != m_scene.focus->pair.a()
        || focus->pair.b() != m_scene.focus->pair.b()
        || answer.scene.state.project.options != m_scene.state.project.options) {
        ++m_question;
    }
    if (!sameCouple) {
        m_firstQuestionOfPair = m_question;
        std::ranges::fill(m_rows, Row{});
    }
    m_scene = answer.scene;
    m_answeredRequest = answer.request;

    for (size_t i = 0; focus && i < methodCount(); ++i) {
        if (answer.results[i]) {
            m_slowLanes[i].dropWaiting();
            m_rows[i] = {{answer.results[i]}, m_question};
        } else {
            askSlowly(i);
        }
    }
    emit sceneEvaluated();
    emit rowsChanged();
    emit figureChanged();
    requestProbe();
}

void Evaluator::askSlowly(size_t method)
{
    Row &row = m_rows[method];
    const bool wantsFigure = method == m_selectedMethod;
    if (row.asked == m_question && (row.askedForFigure || !wantsFigure))
        return;
    row.asked = m_question;
    row.askedForFigure = wantsFigure;
    row.shown.pending = true;

    const Pair &pair = m_scene.focus->pair;
    const OptionValues &options = m_scene.state.project.options;
    const Method *asked = &this->method(method);
    const auto job = [this, method, asked, wantsFigure, question = m_question, pair, options] {
        const MethodResult result = evaluate(*asked, pair, options, wantsFigure);
        QMetaObject::invokeMethod(
            this, [this, method, question, result] { takeSlowAnswer(method, question, result); });
    };
    if (estimatePixelCost(*asked, pair, options) < restingPixelCost) {
        m_slowLanes[method].submit(job);
        return;
    }
    QTimer::singleShot(restMs, this, [this, method, job, question = m_question] {
        if (question == m_question)
            m_slowLanes[method].submit(job);
    });
}

void Evaluator::takeSlowAnswer(size_t method, quint64 question, const MethodResult &result)
{
    Row &row = m_rows[method];
    if (question < m_firstQuestionOfPair || question < row.answered
        || (method == allMethods().size() && result.method != m_own))
        return;
    row.answered = question;
    row.shown = {result, question != m_question};
    // While other results are pending, report rows in batches: a repaint for each row would slow a drag down.
    if (isSettled())
        emit rowsChanged();
    else if (!m_rowsDue.isActive())
        m_rowsDue.start();
    if (method == m_selectedMethod)
        emit figureChanged();
}

void Evaluator::setProbeTarget(const std::optional<ProbeTarget> &target)
{
    if (std::exchange(m_probeTarget, target) == target)
        return;
    if (!target)
        m_readings.clear();
    requestProbe();
    emit probed();
}

void Evaluator::setProbeThreshold(int threshold)
{
    m_probeThreshold = threshold;
    requestProbe();
}

void Evaluator::requestProbe()
{
    if (!m_probeTarget)
        return;
    m_probeLane.submit([this, scene = m_scene.state, focus = m_scene.focus, target = *m_probeTarget,
                        threshold = m_probeThreshold] {
        QMetaObject::invokeMethod(this, [this, readings = probeScene(scene, focus, target, threshold)] {
            if (m_probeTarget)
                m_readings = readings;
            emit probed();
        });
    });
}

} // namespace hitlab
