#include "app/panels/fit/fitter.h"

namespace hitlab {

FitOptions FitSettings::options() const
{
    FitOptions chosen{.shape = shape, .cover = cover};
    if (mode == Vertices)
        chosen.vertices = qRound(amount);
    else if (mode == Tolerance)
        chosen.tolerance = amount;
    return chosen;
}

Fitter::Fitter(const Workbench &bench)
    : m_document(bench.document), m_tasks(bench.tasks), m_notices(bench.notices)
{
    connect(&m_document, &Document::wasReset, this, &Fitter::reset);
    m_document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::View, this,
                      &Fitter::follow);
}

Fitter::~Fitter()
{
    m_closing.cancel();
    m_lane.dropWaiting();
    m_pool.waitForDone();
}

QString Fitter::levelHint()
{
    return tr("A level's outlines are built from its tiles, so use Auto-Fit on the tiles instead.");
}

void Fitter::reset()
{
    m_putAside.reset();
    m_isHeldBack = false;
    takeSettings({.amount = m_settings.amount});
}

void Fitter::follow()
{
    m_isHeldBack = m_isHeldBack && subjectsHaveOtherWork();
    emit resultChanged();
}

void Fitter::takeSettings(FitSettings settings)
{
    // A single box, circle or capsule has no vertex count to choose, so force Tolerance mode.
    if (settings.isSingleShape() && !m_putAside) {
        m_putAside = {settings.mode, settings.amount};
        settings.mode = FitSettings::Tolerance;
        settings.amount = 0;
    } else if (!settings.isSingleShape() && m_putAside) {
        std::tie(settings.mode, settings.amount) = *std::exchange(m_putAside, std::nullopt);
    } else if (settings.isByTolerance() != m_settings.isByTolerance()) {
        settings.amount = settings.isByTolerance() ? 1 : FitSettings().amount;
    }
    settings.amount = std::max<double>(settings.amount, settings.leastAmount());
    m_settings = settings;
    emit settingsChanged();
}

void Fitter::takeVertexCount(int vertices)
{
    if (m_settings.mode == FitSettings::Automatic && vertices > 0)
        takeSettings({m_settings.shape, m_settings.mode, static_cast<double>(vertices), m_settings.cover});
}

QString Fitter::animationShowing(FrameRef frame) const
{
    const Document::State &state = m_document.state();
    for (const SpriteId id : state.picked.isEmpty() ? state.selection : QList<SpriteId>()) {
        if (const Sprite &sprite = *state.project.findSprite(id);
            FrameRef{sprite.asset, state.frameIndexOf(sprite)} == frame)
            return state.stepOf(sprite).id.animation;
    }
    return {};
}

bool Fitter::hasOtherWork(FrameRef frame, const QString &kind) const
{
    const Asset &asset = *m_document.project().findAsset(frame.asset);
    return std::ranges::any_of(stepsShowing(asset, frame.frame, animationShowing(frame)),
                               [&](const StepRef &step) { return hasUnfittedHitboxes(asset, step, kind); });
}

bool Fitter::subjectsHaveOtherWork() const
{
    const Document::State &state = m_document.state();
    return std::ranges::any_of(state.subjects(), [&](FrameRef one) { return hasOtherWork(one, state.kind); });
}

void Fitter::changeSettings(const FitSettings &settings)
{
    takeSettings(settings);
    m_isHeldBack = subjectsHaveOtherWork();
    if (m_isHeldBack)
        follow();
    else
        startFit(m_document.state().subjects(), m_document.state().kind, false);
}

void Fitter::fitSubjects()
{
    m_isHeldBack = false;
    startFit(m_document.state().subjects(), m_document.state().kind, true);
}

void Fitter::startFit(QList<FrameRef> subjects, const QString &kind, bool isAskedFor)
{
    // Skip levels, because auto-fit does not apply to them but Select All includes them. Report this only if
    // nothing but levels is selected.
    const auto isLevel = [&](FrameRef one) {
        return m_document.project().findAsset(one.asset)->type() == AssetType::Level;
    };
    if (subjects.removeIf(isLevel) > 0 && subjects.isEmpty())
        m_notices.postProblems({levelHint()});
    if (subjects.isEmpty())
        return;

    QMap<AssetId, QString> animations;
    for (const FrameRef one : std::as_const(subjects))
        animations[one.asset] = animationShowing(one);
    const auto fit = [this, isAskedFor, subjects, animations, project = m_document.project(), kind,
                      chosen = m_settings.options()](const Progress &progress) {
        QList<Fitted> fits = fitFrames(project, subjects, chosen, progress);
        for (Fitted &one : fits)
            one.animation = animations[one.before.id];
        const auto land = [=, this] {
            // Check again for hand-made hitboxes: the user may have drawn some while the fit was running.
            m_isHeldBack = !isAskedFor && std::ranges::any_of(subjects, [&](FrameRef one) {
                const Asset *now = m_document.project().findAsset(one.asset);
                return now && now->art == project.findAsset(one.asset)->art && hasOtherWork(one, kind);
            });
            if (m_isHeldBack)
                follow();
            else
                apply(fits, kind, tr("Auto-Fit"), Document::Merge::WithSame);
        };
        return [this, land] { m_document.runOutsideGestures(this, land); };
    };
    if (isAskedFor && subjects.size() > 1) {
        m_tasks.start(tr("Fitting hitboxes"), fit);
        return;
    }
    emit fitStarted();
    m_lane.submit([this, fit, question = ++m_asked] {
        QMetaObject::invokeMethod(this, [this, question, finish = fit(m_closing)] {
            m_answered = question;
            finish();
        });
    });
}

void Fitter::fitAnimation(bool asUnion)
{
    const Document::State &state = m_document.state();
    QList<std::pair<Asset, Animation>> subjects;
    for (const SpriteId id : state.selection) {
        const Sprite &sprite = *state.project.findSprite(id);
        const Asset &asset = state.project.assetOf(sprite);
        const Animation animation = state.animationOf(sprite);
        const auto isSame = [&](const auto &one) {
            return one.first.id == asset.id && one.second.name == animation.name;
        };
        if (asset.type() != AssetType::Level && std::ranges::none_of(subjects, isSame))
            subjects.append({asset, animation});
    }
    if (subjects.isEmpty()) {
        if (!state.selection.isEmpty())
            m_notices.postProblems({levelHint()});
        return;
    }
    m_tasks.start(tr("Fitting hitboxes"), [this, subjects, asUnion, kind = state.kind,
                                           chosen = m_settings.options()](const Progress &progress) {
        const auto land = [this, kind, fits = fitAnimations(subjects, asUnion, chosen, progress)] {
            if (fits)
                apply(*fits, kind, tr("Auto-Fit Frames"), Document::Merge::No);
            else
                m_notices.postProblems({fits.error().message});
        };
        return [this, land] { m_document.runOutsideGestures(this, land); };
    });
}

void Fitter::apply(const QList<Fitted> &fits, const QString &kind, const QString &text, Document::Merge merge)
{
    for (const Fitted &fit : fits) {
        if (const Status valid = checkStillValid(fit, m_document.project()); !valid) {
            m_notices.postProblems({valid.error().message});
            follow();
            return;
        }
    }
    QStringList dropped;
    const auto change = [&](Document::State &state) {
        state.project.kinds.add(kind);
        for (const Fitted &fit : fits)
            dropped += replaceHitboxes(state.project.editAsset(fit.before.id), kind, fit.shapes, fit.recipe,
                                       fit.animation);
        if (const Sprite *sprite = state.currentSprite(); sprite && fits.size() == 1
                                                          && sprite->asset == fits.first().before.id
                                                          && !state.view.rules.picksFrames) {
            const QList<Hitbox> hitboxes = state.frameOf(*sprite).hitboxes;
            const auto first = std::ranges::find(hitboxes, kind, &Hitbox::kind);
            state.keys = first == hitboxes.end() ? QList<KeyRef>() : QList{state.keyRef(first->track)};
        }
    };
    if (m_document.edit(text, change, merge)) {
        if (const QString report = fitReport(fits, kind, dropped); !report.isEmpty())
            m_notices.post({Tone::Info, {report}});
    }
    follow();
}

} // namespace hitlab
