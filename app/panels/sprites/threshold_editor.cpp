#include "app/panels/sprites/threshold_editor.h"

#include "core/base/text.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

namespace hitlab {

ThresholdEditor::ThresholdEditor(Document &document)
    : m_document(document), m_slider(new QSlider(Qt::Horizontal)),
      m_field(new NumberField(tr("Alpha threshold"), 1, 255, 0)),
      m_solidCount(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted)),
      m_rimHint(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Warning)), m_dropRim(new QPushButton)
{
    m_slider->setObjectName("thresholdSlider");
    m_slider->setAccessibleName(tr("Alpha threshold"));
    m_slider->setRange(1, 255);
    m_slider->setPageStep(16);
    m_slider->setToolTip(tr("A pixel is solid when its alpha is at least this value. All instances of a "
                            "sprite share the same threshold."));
    m_field->setObjectName("threshold");
    m_solidCount->setObjectName("solidCount");
    m_rimHint->setObjectName("rimHint");
    m_dropRim->setObjectName("dropRim");

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    grid->addWidget(new QLabel(tr("Alpha threshold")), 0, 0);
    grid->addWidget(m_field, 0, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_slider, m_solidCount, m_rimHint, m_dropRim})
        grid->addWidget(widget, grid->rowCount(), 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(m_slider, &QSlider::sliderPressed, this, [this] {
        m_document.beginGesture();
        emit adjusting();
    });
    connect(m_slider, &QSlider::sliderReleased, this,
            [this] { m_document.commitGesture(tr("Set Threshold")); });
    connect(m_slider, &QSlider::valueChanged, this, &ThresholdEditor::setThreshold);
    connect(m_field, &NumberField::valueChanged, this,
            [this](double value) { setThreshold(static_cast<int>(value)); });
    connect(m_dropRim, &QPushButton::clicked, this,
            [this] { setThreshold(m_rim.value_or(FaintRim{}).highestAlpha + 1); });
    m_document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work, this,
                      &ThresholdEditor::follow);
}

void ThresholdEditor::setThreshold(int threshold)
{
    if (!m_document.currentSprite())
        return;
    const auto change = [threshold](Document::State &state) {
        for (const FrameRef subject : state.subjects())
            state.project.editAsset(subject.asset).recipe.settings.threshold = threshold;
    };
    if (m_slider->isSliderDown())
        m_document.updateGesture(change);
    else
        m_document.edit(tr("Set Threshold"), change, Document::Merge::WithSame);
    emit adjusting();
}

void ThresholdEditor::follow()
{
    const Sprite *sprite = m_document.currentSprite();
    if (!sprite)
        return;
    const Asset &asset = m_document.project().assetOf(*sprite);
    const Art art = m_document.state().frameOf(*sprite).art;
    if (art == m_art && asset.recipe.settings.threshold == m_threshold)
        return;
    m_art = art;
    m_threshold = asset.recipe.settings.threshold;

    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(m_threshold);
    m_field->showValue(m_threshold);
    m_solidCount->setText(tr("%1 solid (frame: %2)")
                              .arg(pixelsText(art.silhouette(m_threshold)->solidCount()),
                                   sizeText(art.size().width(), art.size().height())));

    m_rim = findFaintRim(art.image(), m_threshold);
    m_rimHint->setVisible(m_rim.has_value());
    m_dropRim->setVisible(m_rim.has_value());
    if (m_rim) {
        m_rimHint->setText(tr("%1 with an alpha of %2 or less are nearly invisible, but still collide.")
                               .arg(pixelsText(m_rim->pixels), countText(m_rim->highestAlpha)));
        m_dropRim->setText(tr("Ignore Faint Pixels (Threshold %1)").arg(m_rim->highestAlpha + 1));
    }
}

} // namespace hitlab
