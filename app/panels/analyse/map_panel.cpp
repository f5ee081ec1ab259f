#include "app/panels/analyse/map_panel.h"

#include "app/style/icons.h"
#include "core/base/inks.h"
#include "core/base/text.h"
#include "core/collision/method_list.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

namespace hitlab {

MapPanel::MapPanel(Document &document, Evaluator &evaluator)
    : PairPanel(document, evaluator), m_view(new MapView), m_method(new QComboBox),
      m_worstHit(new QPushButton), m_worstMiss(new QPushButton),
      m_status(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted)), m_stop(new QPushButton)
{
    setObjectName("mapPanel");
    m_method->setObjectName("mapMethod");
    m_method->setAccessibleName(tr("The collision method to compare with the exact pixel test"));
    m_method->addItem(tr("Automatic"));
    for (const Method &method : allMethods())
        m_method->addItem(method.name, method.id);
    m_method->setMaxVisibleItems(m_method->count() + 1);
    offerOwnMethodIn(*m_method);
    m_status->setObjectName("mapStatus");
    m_status->setAlignment(Qt::AlignTop);
    m_stop->setObjectName("mapStop");

    auto *top = new QHBoxLayout;
    top->addWidget(m_method, 1);
    top->addWidget(newSwapButton());
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(m_stop, 0, Qt::AlignTop);
    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 46);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(top);
    column->addLayout(legendRows());
    column->addLayout(bottom, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 6, 4);
    layout->addWidget(m_view, 1);
    layout->addWidget(side);

    connect(m_method, &QComboBox::currentIndexChanged, this, &MapPanel::follow);
    connect(m_worstHit, &QPushButton::clicked, this, [this] { jumpTo(m_map->worstFalseHit); });
    connect(m_worstMiss, &QPushButton::clicked, this, [this] { jumpTo(m_map->worstFalseMiss); });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (job().isBusy())
            job().cancel();
        else if (m_asked)
            ask(Question(*m_asked));
        showStatus();
    });
    connect(&job(), &LatestJob::settled, this, &MapPanel::showStatus);
    connect(m_view, &MapView::pickStarted, this, [this] {
        if (holdPair())
            this->document().beginGesture();
    });
    connect(m_view, &MapView::movePicked, this, [this](QPoint move) {
        if (m_shown)
            this->document().updateGesture(moveTo(move));
    });
    connect(m_view, &MapView::pickEnded, this, [this] { this->document().commitGesture(tr("Move")); });
}

QLayout *MapPanel::legendRows()
{
    auto *grid = new QGridLayout;
    const std::array colors{inks::bothHit, inks::falseHit, inks::falseMiss};
    const QStringList names{"mapBoth", "mapFalseHits", "mapFalseMisses"};
    for (int row = 0; row < 3; ++row) {
        auto *color = new QLabel;
        color->setPixmap(swatch(colors.at(row)).pixmap({16, 16}, devicePixelRatio()));
        m_counts.at(row) = new PlainLabel;
        m_counts.at(row)->setObjectName(names[row]);
        grid->addWidget(color, row, 0);
        grid->addWidget(m_counts.at(row), row, 1);
    }
    grid->setColumnStretch(1, 1);
    m_worstHit->setObjectName("worstFalseHit");
    m_worstHit->setToolTip(tr("Move sprite B to the widest gap that this method wrongly reports as a hit"));
    m_worstMiss->setObjectName("worstFalseMiss");
    m_worstMiss->setToolTip(
        tr("Move sprite B to the deepest overlap that this method wrongly reports as a miss"));
    grid->addWidget(m_worstHit, 1, 2);
    grid->addWidget(m_worstMiss, 2, 2);
    return grid;
}

void MapPanel::follow()
{
    if (!focus()) {
        job().cancel();
        m_asked.reset();
        m_shown.reset();
        m_map.reset();
        m_problem = noPairText();
        m_view->display(nullptr, {});
        showStatus();
        return;
    }
    const Method &selected = evaluator().method(evaluator().selectedMethod());
    const Method &automatic =
        selected.group == MethodGroup::Own || selected.engine ? selected : defaultMapMethod(focus()->pair);
    m_method->setItemText(0, tr("Automatic: %1").arg(automatic.name));
    const Question now{*focus(),
                       m_method->currentIndex() == 0 ? &automatic
                                                     : &evaluator().method(m_method->currentIndex() - 1),
                       evaluator().scene().state.project.options};
    if (!m_asked || m_asked->method != now.method || m_asked->options != now.options
        || !differsByAnOffset(m_asked->couple, now.couple))
        ask(now);
    showStatus();
}

void MapPanel::ask(const Question &question)
{
    m_asked = question;
    job().start([this, question](const Progress &progress, const LatestJob::Publish &publish) {
        using Shared = Result<std::shared_ptr<const ContactMap>>;
        const auto show = [&](const Shared &map) {
            publish([this, question, map] { showMap(question, map); });
        };
        Result<ContactMap> map = mapContacts(
            *question.method, question.couple.pair, question.options, progress,
            [&](const ContactMap &partial) { show(std::make_shared<const ContactMap>(partial)); });
        show(map ? Shared(std::make_shared<const ContactMap>(std::move(*map))) : map.error());
    });
}

void MapPanel::showMap(const Question &question, const Result<std::shared_ptr<const ContactMap>> &map)
{
    if (!m_shown || m_shown->couple.idA != question.couple.idA || m_shown->couple.idB != question.couple.idB)
        m_view->refit();
    m_shown = question;
    m_map = map ? *map : nullptr;
    m_problem = map ? QString() : tr("The contact map could not be made: %1").arg(map.error().message);
    const Pair &pair = question.couple.pair;
    m_view->display(m_map, (pair.b().pose().position - pair.a().pose().position).rounded().pixel());
    showStatus();
}

void MapPanel::showStatus()
{
    static const ContactMap none;
    const ContactMap &map = m_map ? *m_map : none;
    m_counts[0]->setText(tr("Correct hits: %1").arg(countText(map.hits.bits.count() - map.falseHits)));
    m_counts[1]->setText(tr("False hits: %1").arg(countText(map.falseHits)));
    m_counts[2]->setText(tr("False misses: %1").arg(countText(map.falseMisses)));
    for (const auto &[button, worst] :
         {std::pair(m_worstHit, map.worstFalseHit), std::pair(m_worstMiss, map.worstFalseMiss)}) {
        button->setEnabled(worst.has_value());
        button->setText(worst ? tr("Go to Worst: %1 px").arg(numberText(worst->pixels, 1)) : tr("None"));
    }
    m_stop->setVisible(map.done < 1);
    m_stop->setText(job().isBusy() ? tr("Cancel") : tr("Restart"));
    if (!m_map || !focus()) {
        m_status->setText(m_problem);
        return;
    }
    const Pair &pair = focus()->pair;
    const QPoint move =
        (pair.b().pose().position - m_shown->couple.pair.b().pose().position).rounded().pixel();
    m_view->setCurrentMove(move);
    const bool hasA = !pair.a().frame().hitboxes.isEmpty();
    if (map.done < 1)
        m_status->setText(
            (job().isBusy()
                 ? tr("The map is %1 complete. This collision method needs a separate test at each position.")
                 : tr("Cancelled when the map was %1 complete."))
                .arg(percentText(map.done)));
    else if (m_method->currentIndex() == 0 && hasA == pair.b().frame().hitboxes.isEmpty())
        m_status->setText(tr("%1 has no hitbox yet. Select that sprite and click Auto-Fit.")
                              .arg((hasA ? pair.b() : pair.a()).name()));
    else if (map.worstFalseHit && map.worstFalseHit->move == move)
        m_status->setText(tr("Here the method reports a hit, although the sprites are %1 px apart.")
                              .arg(numberText(map.worstFalseHit->pixels, 1)));
    else if (map.worstFalseMiss && map.worstFalseMiss->move == move)
        m_status->setText(tr("Here the method reports a miss, although the sprites overlap by %1 px.")
                              .arg(numberText(map.worstFalseMiss->pixels, 1)));
    else
        m_status->setText(
            tr("Each point on the map is a position of %1 around %2. Click a point to move the sprite there.")
                .arg(pair.b().name(), pair.a().name()));
}

Document::Change MapPanel::moveTo(QPoint move) const
{
    return [couple = m_shown->couple, move](Document::State &state) {
        if (state.project.findSprite(couple.idB))
            state.project.editSprite(couple.idB).pose.position =
                couple.pair.b().pose().position + Vec2::of(move);
    };
}

void MapPanel::jumpTo(const std::optional<WorstCase> &worst)
{
    if (worst && holdPair() && document().edit(tr("Go to the Worst Case"), moveTo(worst->move))) {
        evaluator().selectMethod(evaluator().indexOf(*m_shown->method));
        emit jumped();
    }
}

} // namespace hitlab
