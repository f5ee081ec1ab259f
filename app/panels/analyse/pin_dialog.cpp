#include "app/panels/analyse/pin_dialog.h"

#include "app/document/latest_job.h"
#include "app/style/widgets.h"
#include "core/analysis/checks.h"
#include "core/analysis/contact_map.h"
#include "core/base/text.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace hitlab {

PinDialog::PinDialog(const Scene &scene, const QList<SpriteId> &sprites, const Method &method,
                     QWidget *parent)
    : QDialog(parent), m_check{.options = scene.project.options}, m_name(new QLineEdit),
      m_rows(new QGridLayout)
{
    setObjectName("pinDialog");
    setWindowTitle(tr("Save a Check"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_pin = buttons->addButton(tr("&Save Check"), QDialogButtonBox::AcceptRole);
    m_pin->setObjectName("pinNow");
    m_pin->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    std::vector<PosedSprite> posed;
    for (const SpriteId id : sprites) {
        m_check.sprites.append(pinSprite(scene, *scene.project.findSprite(id)));
        posed.push_back(scene.posed(*scene.project.findSprite(id)));
    }
    m_name->setObjectName("checkName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setText(tr("Hitboxes cover the art of %1").arg(posed.front().name()));
    if (posed.size() == 2) {
        const Pair pair(posed[0], posed[1]);
        m_name->setText((pair.contact().isHit() ? tr("%1 hits %2") : tr("%1 misses %2"))
                            .arg(pair.b().name(), pair.a().name()));
        const Method &hitboxes = **findMethod("hitboxes");
        offerVerdict(pair, allMethods().front());
        if (&defaultMapMethod(pair) == &hitboxes)
            offerVerdict(pair, hitboxes);
        if (&method != &allMethods().front() && &method != &hitboxes)
            offerVerdict(pair, method);
        offerFairness(pair);
    }
    for (int index = 0; index < std::ssize(posed); ++index)
        offerCoverage(posed[index], index);
    if (posed.size() == 1)
        m_offers.front().wanted->setChecked(true);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new QLabel(tr("Name")));
    layout->addWidget(m_name);
    layout->addSpacing(6);
    layout->addWidget(new QLabel(tr("Tick what should stay true when the art or the hitboxes change")));
    layout->addLayout(m_rows);
    layout->addStretch();
    layout->addWidget(buttons);
    setMinimumWidth(480);
    m_pin->setDefault(true);
    m_name->selectAll();
    m_name->setFocus();
}

QCheckBox *PinDialog::offer(const QString &id, const QString &text, const QList<QWidget *> &fields,
                            const std::function<Claim()> &claim)
{
    auto *wanted = new QCheckBox(plainMenuText(text));
    wanted->setObjectName("expect-" + id);
    auto *row = new QHBoxLayout;
    for (QWidget *field : fields) {
        field->setObjectName((field == fields.first() ? "value-" : "detail-") + id);
        field->setAccessibleName(text);
        field->setEnabled(false);
        connect(wanted, &QCheckBox::toggled, field, &QWidget::setEnabled);
        row->addWidget(field, 1);
    }
    m_rows->addWidget(wanted, static_cast<int>(m_offers.size()), 0);
    m_rows->addLayout(row, static_cast<int>(m_offers.size()), 1);
    m_offers.push_back({wanted, claim});
    connect(wanted, &QCheckBox::toggled, this, [this] { m_pin->setEnabled(!check().claims.isEmpty()); });
    return wanted;
}

void PinDialog::offerVerdict(const Pair &pair, const Method &method)
{
    auto *verdict = new QComboBox;
    verdict->addItems({tr("hit"), tr("miss")});
    verdict->setCurrentIndex(evaluate(method, pair, m_check.options).outcome.verdict == Verdict::Hit ? 0 : 1);
    QList<QWidget *> fields{verdict};
    QComboBox *hitbox = method.id == u"hitboxes" ? new QComboBox : nullptr;
    if (hitbox) {
        fields += hitbox;
        hitbox->addItem(tr("with any hitbox"), QVariantList{0, QString()});
        for (const int side : {0, 1}) {
            const PosedSprite &sprite = side == 0 ? pair.a() : pair.b();
            for (const Hitbox &own : sprite.frame().hitboxes)
                hitbox->addItem(tr("with hitbox '%1' of %2").arg(own.name, sprite.name()),
                                QVariantList{side, own.name});
        }
    }
    offer(method.id, method.name, fields, [&method, verdict, hitbox] {
        const QVariantList chosen = hitbox ? hitbox->currentData().toList() : QVariantList();
        return VerdictClaim{method.id, verdict->currentIndex() == 0, chosen.value(1).toString(),
                            chosen.value(0).toInt()};
    })->setChecked(true);
}

void PinDialog::offerCoverage(const PosedSprite &sprite, int index)
{
    const QList<Hitbox> &hitboxes = sprite.frame().hitboxes;
    const KindTable &kinds = sprite.kinds();
    const auto model =
        std::ranges::find_if(hitboxes, [&](const Hitbox &hitbox) { return kinds[hitbox.kind].followsArt; });
    const QString kind = model == hitboxes.end() || !shapesOfKind(hitboxes, kinds.solidKind()).empty()
                             ? kinds.solidKind()
                             : model->kind;
    auto *percent = new NumberField({}, 0, 100, 2);
    percent->setSuffix(tr("% at most"));
    percent->showValue(std::max(5.0, std::ceil(uncoveredPercent(sprite, kind))));
    offer(index == 0 ? "covered-a" : "covered-b",
          tr("Pixels of %1 not covered by a %2 box").arg(sprite.name(), kind), {percent},
          [index, kind, percent] {
              return CoverageClaim{index, kind, percent->value()};
          });
}

void PinDialog::offerFairness(const Pair &pair)
{
    const Method &method = defaultMapMethod(pair);
    std::array<NumberField *, 2> fields{};
    for (const bool isAboutHits : {true, false}) {
        NumberField *pixels = fields.at(isAboutHits ? 0 : 1) = new NumberField({}, 0, 100'000, 2);
        pixels->setSuffix(tr(" px at most"));
        offer(isAboutHits ? "false-hit" : "false-miss",
              (isAboutHits ? tr("Worst false hit of %1, at any position")
                           : tr("Worst false miss of %1, at any position"))
                  .arg(method.name),
              {pixels}, [&method, isAboutHits, pixels] {
                  return FairnessClaim{method.id, isAboutHits, pixels->value()};
              });
    }
    auto *job = new LatestJob(this);
    job->start([&method, pair, fields](const Progress &progress, const LatestJob::Publish &publish) {
        if (const Result<ContactMap> map = mapContacts(method, pair, {}, progress)) {
            publish([fields, hit = map->worstFalseHit, miss = map->worstFalseMiss] {
                fields[0]->showValue(
                    std::max(fields[0]->value(), std::ceil(hit.value_or(WorstCase{}).pixels)));
                fields[1]->showValue(
                    std::max(fields[1]->value(), std::ceil(miss.value_or(WorstCase{}).pixels)));
            });
        }
    });
}

Check PinDialog::check() const
{
    Check made = m_check;
    made.name = m_name->text().trimmed().isEmpty() ? tr("Check") : m_name->text().trimmed();
    for (const Offer &one : m_offers) {
        if (one.wanted->isChecked())
            made.claims.append(one.claim());
    }
    return made;
}

} // namespace hitlab
