#include "app/panels/fit/fit_panel.h"

#include "core/fit/fit_score.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

namespace hitlab {
namespace {

/// Returns the number of slider steps for one unit of the setting: one pixel of tolerance, or one vertex.
int stepsPerUnit(const FitSettings &settings)
{
    return settings.isByTolerance() ? 4 : 1;
}

QString wrongPixelsText(const FitScore &score)
{
    return FitPanel::tr("Misses %1 of the art and covers %2 px of empty space (fit error %3)")
        .arg(pixelsText(score.missed), countText(score.extra), percentText(score.wrongShare()));
}

} // namespace

FitPanel::FitPanel(const Document &document, Fitter &fitter, Target target)
    : m_document(document), m_fitter(fitter), m_target(target), m_shape(new QComboBox), m_mode(new QComboBox),
      m_slider(new QSlider(Qt::Horizontal)),
      m_amount(new NumberField(tr("Vertex count or tolerance"), 0, 100'000, 2)),
      m_cover(new QCheckBox(tr("Cover every solid pixel"))),
      m_result(new PlainLabel(PlainLabel::Overflow::Wrap)), m_each(new QPushButton),
      m_union(new QPushButton(tr("One Shape for All Frames"))),
      m_replace(new QPushButton(tr("Replace My Hitboxes")))
{
    m_shape->setObjectName("fitShape");
    m_shape->setAccessibleName(tr("Shape"));
    m_shape->addItem(tr("Automatic shape"), static_cast<int>(FitShape::Auto));
    m_shape->setToolTip(tr("“Automatic shape” picks the simplest shape that fits the art well: a circle, a "
                           "box, a capsule, a convex hull or a polygon"));
    for (int shape = 0;
         const QString &name : {tr("Polygon"), tr("Convex hull"), tr("Box"), tr("Oriented box"), tr("Circle"),
                                tr("Capsule"), tr("Several boxes")})
        m_shape->addItem(name, shape++);
    m_mode->setObjectName("fitMode");
    m_mode->setAccessibleName(tr("How the level of detail is set"));
    m_mode->addItems({tr("Automatic detail"), tr("Vertex count"), tr("Tolerance in px")});
    m_slider->setObjectName("fitSlider");
    m_slider->setAccessibleName(tr("Detail"));
    m_amount->setObjectName("fitAmount");
    m_cover->setObjectName("fitCover");
    m_result->setObjectName("fitResult");
    m_each->setObjectName("fitEach");
    m_union->setObjectName("fitUnion");
    m_replace->setObjectName("fitReplace");
    m_replace->setToolTip(tr("Run Auto-Fit again, and replace even the hitboxes that you drew or edited"));
    m_union->setToolTip(
        tr("Fit one shape around all frames of the animation, and use that shape on every frame"));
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
    grid->addWidget(m_each, 4, 0);
    grid->addWidget(m_union, 4, 1);
    m_result->reserveLines(2);
    grid->addWidget(m_result, 5, 0, 1, 2);
    grid->addWidget(m_replace, 6, 0, 1, 2);
    grid->setRowStretch(7, 1);
    showSettings();
    connectControls();
    follow();
}

void FitPanel::connectControls()
{
    // In Automatic mode the vertex count is chosen for the user, so typing or dragging a value switches to
    // Vertices mode.
    const auto setAmount = [this](double amount) {
        FitSettings settings = m_fitter.settings();
        settings.mode = std::max(settings.mode, FitSettings::Vertices);
        settings.amount = amount;
        m_fitter.changeSettings(settings);
    };
    const auto takeChoices = [this] {
        m_fitter.changeSettings({static_cast<FitShape>(m_shape->currentData().toInt()),
                                 static_cast<FitSettings::Mode>(m_mode->currentIndex()),
                                 m_fitter.settings().amount, m_cover->isChecked()});
    };
    connect(m_slider, &QSlider::valueChanged, this, [this, setAmount](int steps) {
        setAmount(static_cast<double>(steps) / stepsPerUnit(m_fitter.settings()));
    });
    connect(m_amount, &NumberField::valueChanged, this, setAmount);
    connect(m_shape, &QComboBox::currentIndexChanged, this, takeChoices);
    connect(m_mode, &QComboBox::currentIndexChanged, this, takeChoices);
    connect(m_cover, &QCheckBox::toggled, this, takeChoices);
    connect(m_replace, &QPushButton::clicked, &m_fitter, &Fitter::fitSubjects);
    connect(m_each, &QPushButton::clicked, this, [this] {
        if (m_target == Target::PickedFrames)
            m_fitter.fitSubjects();
        else
            m_fitter.fitAnimation(false);
    });
    connect(m_union, &QPushButton::clicked, this, [this] { m_fitter.fitAnimation(true); });
    connect(&m_fitter, &Fitter::settingsChanged, this, &FitPanel::showSettings);
    connect(&m_fitter, &Fitter::fitStarted, this, [this] { m_result->setTone(Tone::Muted); });
    connect(&m_fitter, &Fitter::resultChanged, this, &FitPanel::follow);
}

void FitPanel::showSettings()
{
    const FitSettings &settings = m_fitter.settings();
    const std::array blockers{QSignalBlocker(m_shape), QSignalBlocker(m_mode), QSignalBlocker(m_slider),
                              QSignalBlocker(m_amount), QSignalBlocker(m_cover)};
    m_shape->setCurrentIndex(m_shape->findData(static_cast<int>(settings.shape)));
    m_mode->setCurrentIndex(settings.mode);
    m_mode->setEnabled(!settings.isSingleShape());
    m_cover->setChecked(settings.cover);
    // Set the range only when the unit changes between pixels and vertices, which have different minimums.
    // Setting the range stops the auto-repeat of a spin box arrow that is held down.
    if (m_amount->minimum() != settings.leastAmount()) {
        m_amount->setDecimals(settings.isByTolerance() ? 2 : 0);
        m_amount->setSuffix(settings.isByTolerance() ? tr(" px") : QString());
        m_amount->setMinimum(settings.leastAmount());
        m_amount->setSingleStep(1.0 / stepsPerUnit(settings));
        m_slider->setRange(settings.leastAmount(), 64);
    }
    m_amount->showValue(settings.amount);
    m_slider->setValue(qRound(settings.amount * stepsPerUnit(settings)));
}

void FitPanel::follow()
{
    const Sprite *sprite = m_document.currentSprite();
    const bool isLoneLevel = sprite && m_document.project().assetOf(*sprite).type() == AssetType::Level
                             && m_document.state().subjects().size() == 1;
    setEnabled(sprite && !isLoneLevel);
    m_result->setTone(m_fitter.isFitting() ? Tone::Muted : Tone::Plain);
    const qsizetype frames = sprite ? m_document.state().animationOf(*sprite).steps.size() : 1;
    const bool fitsSubjects = m_target == Target::PickedFrames;
    const qsizetype subjects = m_document.state().subjects().size();
    m_each->setText(fitsSubjects && subjects > 1  ? tr("Fit %1 Selected Frames").arg(countText(subjects))
                    : frames == 1 || fitsSubjects ? tr("Fit This Frame")
                                                  : tr("Fit Each of %1 Frames").arg(countText(frames)));
    m_union->setVisible(frames > 1 && !fitsSubjects);
    m_replace->setVisible(m_fitter.isHeldBack());
    // Measuring how well the hitboxes fit is slow, so skip it while this panel is not in use.
    if (!sprite || !(fitsSubjects ? m_document.state().view.rules.picksFrames : isVisible())) {
        m_result->setText(tr("Select a sprite to fit hitboxes to."));
        return;
    }

    const PosedSprite posed = m_document.state().posed(*sprite);
    const QString &kind = m_document.state().kind;
    const std::vector<Shape> shapes = shapesOfKind(posed.frame().hitboxes, kind);
    const int vertices = vertexCount(shapes);
    const QString counts = vertices == 0 && !shapes.empty()
                               ? tr("Type: %1  ·  Round shapes: %2").arg(kind, countText(std::ssize(shapes)))
                               : tr("Type: %1  ·  Shapes: %2  ·  Vertices: %3")
                                     .arg(kind, countText(std::ssize(shapes)), countText(vertices));
    m_result->setText(
        counts + u'\n'
        + (m_document.project().assetOf(*sprite).type() == AssetType::Level ? Fitter::levelHint()
           : shapes.empty()
               ? tr("No collision shape yet")
               : wrongPixelsText(scoreFit(m_document.state().scoredPixels(kind)->mask(), shapes))));
    m_fitter.takeVertexCount(vertices);
}

} // namespace hitlab
