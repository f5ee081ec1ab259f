#include "app/panels/fit/fit_panel.h"

#include "core/fit/fit_score.h"
#include "core/mask/faint_rim.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

namespace hitlab {
namespace {

/// Slider steps for each pixel of tolerance.
constexpr int toleranceSteps = 4;

QList<FrameRef> framesOf(const QList<Fitted> &fits)
{
    QList<FrameRef> frames;
    for (const Fitted &fit : fits) {
        for (const int frame : fit.shapes.keys())
            frames.append({fit.before.id, frame});
    }
    return frames;
}

QString wrongPixelsText(const FitScore &score)
{
    return FitPanel::tr("%1 missed and %2 extra: %3 wrong")
        .arg(pixelsText(score.missed), countText(score.extra), percentText(score.wrongShare()));
}

QString levelHint()
{
    return FitPanel::tr("A level is merged from its tiles. Fit those.");
}

} // namespace

FitPanel::FitPanel(Document &document, TaskRunner &tasks)
    : m_document(document), m_tasks(tasks), m_shape(new QComboBox), m_mode(new QComboBox),
      m_slider(new QSlider(Qt::Horizontal)),
      m_amount(new NumberField(tr("Vertices or tolerance"), 0, 100'000, 2)),
      m_cover(new QCheckBox(tr("Cover every solid pixel"))),
      m_result(new PlainLabel(PlainLabel::Overflow::Wrap)), m_each(new QPushButton),
      m_union(new QPushButton(tr("One Fit for All"))), m_replace(new QPushButton(tr("Replace the Hitboxes")))
{
    setObjectName("fitPanel");
    m_shape->setObjectName("fitShape");
    m_shape->setAccessibleName(tr("Shape"));
    m_shape->addItem(tr("Best shape"), static_cast<int>(FitShape::Auto));
    m_shape->setToolTip(tr("Best shape takes the simplest that is good enough: a circle, a box, a capsule, a "
                           "hull or a polygon"));
    for (int shape = 0;
         const QString &name : {tr("Polygon"), tr("Convex hull"), tr("Box"), tr("Oriented box"), tr("Circle"),
                                tr("Capsule"), tr("Several boxes")})
        m_shape->addItem(name, shape++);
    m_mode->setObjectName("fitMode");
    m_mode->setAccessibleName(tr("What limits the detail"));
    m_mode->addItems({tr("Automatic detail"), tr("By vertices"), tr("By tolerance")});
    m_slider->setObjectName("fitSlider");
    m_slider->setAccessibleName(tr("Detail"));
    m_amount->setObjectName("fitAmount");
    m_cover->setObjectName("fitCover");
    m_result->setObjectName("fitResult");
    m_each->setObjectName("fitEach");
    m_union->setObjectName("fitUnion");
    m_replace->setObjectName("fitReplace");
    m_replace->setToolTip(tr("The settings apply by themselves only to hitboxes that they have made"));
    m_union->setToolTip(tr("Lay the frames over each other at their pivots, and give all the same shapes"));
    auto *title = new PlainLabel(PlainLabel::Overflow::Elide, Tone::Plain, tr("Auto-fit"));
    title->setBold();

    auto *amount = new QHBoxLayout;
    amount->addWidget(m_slider, 1);
    amount->addWidget(m_amount);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(6, 6, 6, 4);
    grid->setSpacing(5);
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(m_shape, 1, 0);
    grid->addWidget(m_mode, 1, 1);
    grid->addLayout(amount, 2, 0, 1, 2);
    grid->addWidget(m_cover, 3, 0, 1, 2);
    grid->addWidget(m_result, 4, 0, 1, 2);
    grid->addWidget(m_replace, 5, 0, 1, 2);
    grid->addWidget(m_each, 6, 0);
    grid->addWidget(m_union, 6, 1);
    grid->setRowStretch(7, 1);
    showMode();
    connectControls();
    follow();
}

FitPanel::~FitPanel()
{
    m_closing.cancel();
    m_lane.dropWaiting();
    m_pool.waitForDone();
}

void FitPanel::connectControls()
{
    const auto stepsPerUnit = [this] { return m_mode->currentIndex() == Tolerance ? toleranceSteps : 1; };
    // Setting a number by hand leaves the automatic mode.
    const auto setAmount = [this, stepsPerUnit](double amount) {
        const QSignalBlocker quietMode(m_mode);
        const QSignalBlocker quietSlider(m_slider);
        m_mode->setCurrentIndex(std::max<int>(m_mode->currentIndex(), Vertices));
        m_amount->showValue(amount);
        m_slider->setValue(qRound(amount * stepsPerUnit()));
        settingChanged();
    };
    connect(m_slider, &QSlider::valueChanged, this,
            [=](int steps) { setAmount(static_cast<double>(steps) / stepsPerUnit()); });
    connect(m_amount, &NumberField::valueChanged, this, setAmount);
    for (const QComboBox *box : {m_shape, m_mode}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            showMode();
            settingChanged();
        });
    }
    connect(m_cover, &QCheckBox::toggled, this, &FitPanel::settingChanged);
    connect(m_replace, &QPushButton::clicked, this, &FitPanel::fitSubjects);
    connect(&m_document, &Document::wasReset, this, &FitPanel::resetControls);
    connect(m_each, &QPushButton::clicked, this, [this] {
        if (m_document.state().view.workspace == Workspace::Physics)
            fitSubjects();
        else
            fitAnimation(false);
    });
    connect(m_union, &QPushButton::clicked, this, [this] { fitAnimation(true); });
    m_document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::View, this,
                      &FitPanel::follow);
}

void FitPanel::resetControls()
{
    const std::array blockers{QSignalBlocker(m_shape), QSignalBlocker(m_mode), QSignalBlocker(m_cover)};
    m_shape->setCurrentIndex(0);
    m_mode->setCurrentIndex(Automatic);
    m_cover->setChecked(false);
    m_putAside.reset();
    m_fitted.clear();
    m_isHeldBack = false;
    showMode();
}

void FitPanel::showMode()
{
    const FitOptions chosen{chosenShape()};
    const bool isSingle = chosen.shape >= FitShape::Box && chosen.shape <= FitShape::Capsule;
    const QSignalBlocker quietMode(m_mode);
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietAmount(m_amount);
    // One box or circle has no vertices to spend, only a tolerance to shrink by.
    std::optional<double> amount;
    if (isSingle && !m_putAside) {
        m_putAside = {m_mode->currentIndex(), m_amount->value()};
        m_mode->setCurrentIndex(Tolerance);
        amount = 0;
    } else if (!isSingle && m_putAside) {
        m_mode->setCurrentIndex(m_putAside->first);
        amount = std::exchange(m_putAside, std::nullopt)->second;
    }
    m_mode->setEnabled(!isSingle);

    const bool byTolerance = m_mode->currentIndex() == Tolerance;
    const bool unitChanged =
        m_amount->suffix().isEmpty() == byTolerance || m_amount->decimals() != (byTolerance ? 2 : 0);
    m_amount->setDecimals(byTolerance ? 2 : 0);
    m_amount->setSuffix(byTolerance ? tr(" px") : QString());
    m_amount->setMinimum(byTolerance ? 0 : chosen.fewestVertices());
    m_amount->setSingleStep(byTolerance ? 1.0 / toleranceSteps : 1);
    if (amount || unitChanged)
        m_amount->setValue(amount.value_or(byTolerance ? 1 : 16));
    m_slider->setRange(byTolerance ? 0 : chosen.fewestVertices(), 64);
    m_slider->setValue(qRound(m_amount->value() * (byTolerance ? toleranceSteps : 1)));
}

FitShape FitPanel::chosenShape() const
{
    return static_cast<FitShape>(m_shape->currentData().toInt());
}

FitOptions FitPanel::options() const
{
    FitOptions chosen{.shape = chosenShape(), .cover = m_cover->isChecked()};
    if (m_mode->currentIndex() == Vertices)
        chosen.vertices = qRound(m_amount->value());
    else if (m_mode->currentIndex() == Tolerance)
        chosen.tolerance = m_amount->value();
    return chosen;
}

bool FitPanel::hasOtherWork(const Asset &asset, int frame, const QString &kind) const
{
    const std::vector<Shape> shapes = shapesOfKind(asset.frame(frame).hitboxes, kind);
    const auto fitted = m_fitted.find({asset.frameId(frame), kind});
    return !shapes.empty()
           && (fitted == m_fitted.end() || !std::ranges::is_permutation(shapes, fitted->second));
}

bool FitPanel::subjectsHaveOtherWork() const
{
    const Document::State &state = m_document.state();
    return std::ranges::any_of(state.subjects(), [&](FrameRef one) {
        return hasOtherWork(*state.project.findAsset(one.asset), one.frame, state.kind);
    });
}

void FitPanel::settingChanged()
{
    m_isHeldBack = subjectsHaveOtherWork();
    if (m_isHeldBack)
        follow();
    else
        startFit(m_document.state().subjects(), m_document.state().kind, false);
}

void FitPanel::fitSubjects()
{
    m_isHeldBack = false;
    startFit(m_document.state().subjects(), m_document.state().kind, true);
}

void FitPanel::startFit(QList<FrameRef> subjects, const QString &kind, bool isAskedFor)
{
    // Select All takes a level along.
    const auto isLevel = [&](FrameRef one) { return m_document.project().findAsset(one.asset)->isLevel(); };
    if (subjects.removeIf(isLevel) > 0 && subjects.isEmpty())
        emit refused(levelHint());
    if (subjects.isEmpty())
        return;
    const Refit refit = [this, kind](const QList<Fitted> &fits) { startFit(framesOf(fits), kind, true); };
    const auto fit = [this, isAskedFor, subjects, project = m_document.project(), kind, refit,
                      chosen = options()](const Progress &progress) {
        return [=, this, fits = fitFrames(project, subjects, chosen, progress)] {
            // The user may have drawn meanwhile.
            m_isHeldBack = !isAskedFor && std::ranges::any_of(subjects, [&](FrameRef one) {
                const Asset *now = m_document.project().findAsset(one.asset);
                return now && now->art == project.findAsset(one.asset)->art
                       && hasOtherWork(*now, one.frame, kind);
            });
            if (m_isHeldBack)
                follow();
            else
                apply(fits, kind, tr("Auto-Fit"), Document::Merge::WithSame, isAskedFor ? refit : nullptr);
        };
    };
    if (isAskedFor && subjects.size() > 1) {
        m_tasks.start(tr("Fitting"), fit);
        return;
    }
    m_result->setTone(Tone::Muted);
    m_lane.submit([this, fit, question = ++m_asked] {
        QMetaObject::invokeMethod(this, [this, question, finish = fit(m_closing)] {
            m_answered = question;
            finish();
        });
    });
}

void FitPanel::fitAnimation(bool asUnion)
{
    if (const Sprite *sprite = m_document.currentSprite())
        startFitOfFrames(m_document.project().assetOf(*sprite),
                         m_document.state().animationOf(*sprite).frames, m_document.state().kind, asUnion);
}

void FitPanel::startFitOfFrames(const Asset &asset, const QList<int> &frames, const QString &kind,
                                bool asUnion)
{
    if (asset.isLevel()) {
        emit refused(levelHint());
        return;
    }
    const Refit refit = [this, frames, kind, asUnion](const QList<Fitted> &fits) {
        startFitOfFrames(*m_document.project().findAsset(fits.first().before.id), frames, kind, asUnion);
    };
    m_tasks.start(tr("Fitting"),
                  [this, asset, asUnion, frames, kind, refit, chosen = options()](const Progress &progress) {
                      return [=, this,
                              shapes = asUnion ? fitUnion(asset, frames, chosen, progress)
                                               : fitEachFrame(asset, frames, chosen, progress)] {
                          if (shapes)
                              apply({{asset, *shapes}}, kind, tr("Fit Frames"), Document::Merge::No, refit);
                          else
                              emit refused(shapes.error().message);
                      };
                  });
}

void FitPanel::apply(const QList<Fitted> &fits, const QString &kind, const QString &text,
                     Document::Merge merge, const Refit &refit)
{
    for (const Fitted &fit : fits) {
        if (const Status valid = checkStillValid(fit, m_document.project()); !valid) {
            emit refused(valid.error().message);
            follow();
            return;
        }
    }
    QStringList dropped;
    const auto change = [&](Document::State &state) {
        state.project.kinds.add(kind);
        for (const Fitted &fit : fits)
            dropped += replaceHitboxes(state.project.editAsset(fit.before.id), kind, fit.shapes);
        if (const Sprite *sprite = state.currentSprite(); sprite && fits.size() == 1
                                                          && sprite->asset == fits.first().before.id
                                                          && state.view.workspace != Workspace::Physics) {
            const QList<Hitbox> hitboxes = state.frameOf(*sprite).hitboxes;
            const auto first = std::ranges::find(hitboxes, kind, &Hitbox::kind);
            state.keys = first == hitboxes.end() ? QList<KeyRef>() : QList{state.keyRef(first->track)};
        }
    };
    if (m_document.edit(text, change, merge)) {
        for (const Fitted &fit : fits) {
            const Asset &fitted = *m_document.project().findAsset(fit.before.id);
            for (const int frame : fit.shapes.keys())
                m_fitted[{fitted.frameId(frame), kind}] = shapesOfKind(fitted.frame(frame).hitboxes, kind);
        }
        Notice notice;
        if (const QString report = fitReport(fits, kind, dropped); !report.isEmpty())
            notice.lines += report;
        if (const QList<Fitted> faint = refit ? withFaintRim(fits) : QList<Fitted>(); !faint.isEmpty())
            offerToLeaveOutRims(notice, faint, kind, refit);
        if (!notice.lines.isEmpty())
            emit reported(notice);
    }
    follow();
}

void FitPanel::offerToLeaveOutRims(Notice &notice, const QList<Fitted> &faint, const QString &kind,
                                   const Refit &refit)
{
    QStringList names;
    for (const Fitted &fit : faint)
        names += fit.before.name;
    notice.lines += tr("A faint shadow or glow is now part of the shape of %1.").arg(names.join(u", "));
    // A low window shows one line, and the button makes no sense without this sentence.
    notice.lines = {notice.lines.join(u' ')};
    notice.actionText = tr("Leave It Out");
    notice.action = [this, faint, refit] {
        const auto raise = [&](Document::State &state) {
            for (const Fitted &fit : faint)
                state.project.editAsset(fit.before.id).recipe.settings.threshold = FaintRim::visibleAlpha;
        };
        if (m_document.edit(tr("Set Threshold"), raise))
            refit(faint);
    };
    notice.holds = [this, faint, kind] {
        return std::ranges::all_of(
            faint, [&](const Fitted &fit) { return isAsFitted(fit, kind, m_document.project()); });
    };
}

void FitPanel::follow()
{
    const Sprite *sprite = m_document.currentSprite();
    const bool isLoneLevel = sprite && m_document.project().assetOf(*sprite).isLevel()
                             && m_document.state().subjects().size() == 1;
    setEnabled(sprite && !isLoneLevel);
    m_result->setTone(isFitting() ? Tone::Muted : Tone::Plain);
    const qsizetype frames = sprite ? m_document.state().animationOf(*sprite).frames.size() : 1;
    const bool fitsSubjects = m_document.state().view.workspace == Workspace::Physics;
    const qsizetype subjects = m_document.state().subjects().size();
    m_each->setText(fitsSubjects && subjects > 1  ? tr("Fit the %1 Selected").arg(countText(subjects))
                    : frames == 1 || fitsSubjects ? tr("Fit This Frame")
                                                  : tr("Fit Each of %1 Frames").arg(countText(frames)));
    m_union->setVisible(frames > 1 && !fitsSubjects);
    m_isHeldBack = m_isHeldBack && subjectsHaveOtherWork();
    m_replace->setVisible(m_isHeldBack);
    if (!sprite || !(isVisible() || fitsSubjects)) {
        m_result->setText(tr("Select a sprite to fit."));
        return;
    }

    const PosedSprite posed = m_document.state().posed(*sprite);
    const QString &kind = m_document.state().kind;
    const std::vector<Shape> shapes = shapesOfKind(posed.frame().hitboxes, kind);
    const int vertices = vertexCount(shapes);
    const QString counts = vertices == 0 && !shapes.empty()
                               ? tr("Kind: %1  ·  Round shapes: %2").arg(kind, countText(std::ssize(shapes)))
                               : tr("Kind: %1  ·  Shapes: %2  ·  Vertices: %3")
                                     .arg(kind, countText(std::ssize(shapes)), countText(vertices));
    m_result->setText(counts + u'\n'
                      + (m_document.project().assetOf(*sprite).isLevel()
                             ? levelHint()
                             : wrongPixelsText(scoreFit(posed.silhouette()->mask(), shapes))));
    if (m_mode->currentIndex() == Automatic && vertices > 0) {
        const QSignalBlocker quiet(m_slider);
        m_amount->showValue(vertices);
        m_slider->setValue(vertices);
    }
}

} // namespace hitlab
