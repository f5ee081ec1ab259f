#include "app/workspaces/compare/verdict_headline.h"

#include "core/base/text.h"

#include "core/collision/invisible_hit.h"
#include <QGridLayout>
#include <QPushButton>

namespace hitlab {

VerdictHeadline::VerdictHeadline(Document &document, const Evaluator &evaluator)
    : m_document(document), m_evaluator(evaluator), m_verdict(new PlainLabel),
      m_figures(new PlainLabel(PlainLabel::Overflow::Elide)),
      m_names(new PlainLabel(PlainLabel::Overflow::Elide, Tone::Muted)), m_raiseThreshold(new QPushButton),
      m_engineRow(new QWidget), m_engineVerdict(new PlainLabel(PlainLabel::Overflow::Elide))
{
    m_verdict->setObjectName("headlineVerdict");
    m_figures->setObjectName("headlineFigures");
    m_names->setObjectName("headlineNames");
    m_verdict->setBold(2);
    m_verdict->setToolTip(tr("The true result, found by comparing the sprites pixel by pixel. Each row below "
                             "shows one collision method's verdict."));
    m_verdict->setMinimumWidth(m_verdict->fontMetrics().horizontalAdvance(tr("MISS")) + 4);
    m_verdict->setAlignment(Qt::AlignCenter);
    m_figures->setBold();

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(6, 3, 6, 3);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_verdict, 0, 0, 2, 1);
    grid->addWidget(new LabelHolder(m_figures), 0, 1);
    grid->addWidget(m_names, 1, 1);
    grid->addWidget(m_raiseThreshold, 1, 1);
    grid->addWidget(m_engineRow, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    // Fix the heights of these widgets, so that the verdict table below does not jump when the headline
    // changes during a drag.
    m_raiseThreshold->setObjectName("endInvisibleHit");
    m_raiseThreshold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_raiseThreshold->setFixedHeight(fontMetrics().height() + 2);
    m_names->setFixedHeight(fontMetrics().height() + 2);
    m_raiseThreshold->setFocusPolicy(Qt::TabFocus);
    connect(m_raiseThreshold, &QPushButton::clicked, this, &VerdictHeadline::endInvisibleHit);

    m_engineVerdict->setObjectName("headlineEngine");
    m_engineVerdict->setBold();
    auto *advice = new QPushButton(tr("Advice"));
    advice->setObjectName("showAdvice");
    advice->setToolTip(tr("Which method should I use for these two sprites?"));
    advice->setFocusPolicy(Qt::TabFocus);
    connect(advice, &QPushButton::clicked, this, &VerdictHeadline::adviceRequested);
    auto *row = new QHBoxLayout(m_engineRow);
    row->setContentsMargins(0, 2, 0, 0);
    row->addWidget(m_engineVerdict, 1);
    row->addWidget(advice);
    connect(&evaluator, &Evaluator::rowsChanged, this, &VerdictHeadline::showEngine);
    showEngine();

    connect(&evaluator, &Evaluator::sceneEvaluated, this, &VerdictHeadline::follow);
    follow();
}

void VerdictHeadline::follow()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    const std::optional<InvisibleHit> invisible =
        focus && !m_evaluator.isConcealed() ? focus->pair.invisibleHit() : std::nullopt;
    m_raiseThreshold->setVisible(invisible.has_value());
    m_names->setVisible(!invisible);
    m_figures->setTone(invisible ? Tone::Warning : Tone::Plain);
    if (!focus || m_evaluator.isConcealed()) {
        m_verdict->setText(focus ? tr("?") : tr("–"));
        m_verdict->setTone(Tone::Muted);
        m_figures->setText(focus ? tr("Make your prediction") : tr("No pair of sprites yet"));
        m_names->setText(focus ? tr("Answer the question on the left to see the verdicts.")
                               : tr("A collision test needs two sprites."));
        setToolTip({});
        return;
    }

    const Pair &pair = focus->pair;
    const Contact &contact = pair.contact();
    const QString overlap =
        contact.overlap.isEmpty()
            ? tr("no overlap")
            : tr("overlap %1").arg(sizeText(contact.overlap.width, contact.overlap.height));
    m_verdict->setText(contact.isHit() ? tr("HIT") : tr("MISS"));
    m_verdict->setTone(contact.isHit() ? Tone::Hit : Tone::Muted);
    m_figures->setText(tr("%1  ·  %2").arg(pixelsText(contact.count), overlap));

    const QString names = tr("A: %1   B: %2");
    const int room =
        (m_names->width() - fontMetrics().horizontalAdvance(names.arg(QString(), QString()))) / 2;
    const auto fitted = [&](const QString &name) {
        return fontMetrics().elidedText(name, Qt::ElideMiddle, std::max(room, 100));
    };
    m_names->setText(names.arg(fitted(pair.a().name()), fitted(pair.b().name())));
    setToolTip(plainToolTip(names.arg(pair.a().name(), pair.b().name())));
    if (invisible)
        showInvisibleHit(pair, *invisible);
}

void VerdictHeadline::showInvisibleHit(const Pair &pair, const InvisibleHit &hit)
{
    const int alpha = std::max(hit.alphaA, hit.alphaB);
    const bool isOfBoth = hit.alphaA > 0 && hit.alphaB > 0;
    const QString name = fontMetrics().elidedText((hit.alphaA > 0 ? pair.a() : pair.b()).name(),
                                                  Qt::ElideMiddle, m_figures->width() / 3);
    m_figures->setText(isOfBoth
                           ? tr("Hit on faint pixels of both (alpha %1 or less)").arg(alpha)
                           : tr("Hit on faint pixels of %2 (alpha %1 or less)").arg(countText(alpha), name));
    m_raiseThreshold->setText(isOfBoth ? tr("Raise Both Alpha Thresholds")
                                       : tr("Raise Its Alpha Threshold to %1").arg(alpha + 1));
    setToolTip(plainToolTip(invisibleHitText(pair, hit)));
}

void VerdictHeadline::endInvisibleHit()
{
    const std::optional<SpritePair> focus = m_evaluator.scene().focus;
    const InvisibleHit hit = focus ? focus->pair.invisibleHit().value_or(InvisibleHit{}) : InvisibleHit{};
    if (!focus)
        return;
    m_document.edit(tr("Set Threshold"), [&](Document::State &state) {
        for (const auto &[id, alpha] :
             {std::pair(focus->idA, hit.alphaA), std::pair(focus->idB, hit.alphaB)}) {
            if (const Sprite *sprite = state.project.findSprite(id)) {
                int &threshold = state.project.editAsset(sprite->asset).recipe.settings.threshold;
                threshold = std::max(threshold, alpha + 1);
            }
        }
    });
}

void VerdictHeadline::showEngine()
{
    const std::optional<GameEngine> engine = m_evaluator.scene().state.project.engine;
    m_engineRow->setVisible(engine.has_value());
    if (!engine)
        return;
    // Of the collision methods in the user's game engine, show the first that gives a wrong result. If all
    // are right, show the first.
    const MethodResult *shown = nullptr;
    for (size_t index = 0; index < allMethods().size(); ++index) {
        const std::optional<MethodResult> &result = m_evaluator.row(index).result;
        if (allMethods()[index].engine == engine && result
            && (!shown || (result->isWrong() && !shown->isWrong())))
            shown = &*result;
    }
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    QString text;
    Tone tone = Tone::Muted;
    if (shown && shown->isWrong()) {
        const bool isFalseHit = shown->agreement == Agreement::FalseHit;
        text =
            (isFalseHit ? tr("But %1 reports a hit") : tr("But %1 reports a miss")).arg(shown->method->name);
        tone = isFalseHit ? Tone::FalseHit : Tone::FalseMiss;
    } else if (shown && shown->outcome.verdict == Verdict::Hit && focus && focus->pair.invisibleHit()) {
        text = tr("%1 also reports a hit on these faint pixels").arg(gameEngineName(*engine));
        tone = Tone::Warning;
    } else if (shown && shown->agreement == Agreement::Agrees && focus && focus->pair.overlap().isEmpty()) {
        text = tr("Drag the sprites together");
    } else if (shown) {

        text = (shown->agreement == Agreement::Agrees ? tr("%1 agrees with the pixel test")
                                                      : tr("%1 cannot test this pose"))
                   .arg(gameEngineName(*engine));
    }
    m_engineVerdict->setText(text);
    m_engineVerdict->setTone(tone);
    m_engineVerdict->setToolTip(shown ? plainToolTip(shown->outcome.reason) : QString());
}

} // namespace hitlab
