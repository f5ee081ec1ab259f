#include "app/panels/hitboxes/move_work_dialog.h"

#include "app/style/widgets.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/work_edits.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace hitlab {

MoveWorkDialog::MoveWorkDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_range(new QComboBox),
      m_shift(new NumberField(
          tr("How many frames later to move the hitboxes. A negative number moves them earlier"),
          -limits::frames, limits::frames, 0)),
      m_x(new NumberField(tr("Offset to the right"), -limits::imageSide, limits::imageSide, 0)),
      m_y(new NumberField(tr("Offset downward"), -limits::imageSide, limits::imageSide, 0)),
      m_from(new WorkPreview), m_to(new WorkPreview), m_summary(new PlainLabel(PlainLabel::Overflow::Wrap)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("moveWorkDialog");
    setWindowTitle(tr("Move Hitboxes"));
    m_range->setObjectName("moveRange");
    m_range->addItems(
        {tr("This frame"), tr("This frame and all later frames"), tr("This animation"), tr("All frames")});
    m_shift->setObjectName("moveShift");
    m_x->setObjectName("moveX");
    m_y->setObjectName("moveY");
    m_summary->setObjectName("moveSummary");
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto *offset = new QHBoxLayout;
    offset->addWidget(m_x);
    offset->addWidget(m_y);
    auto *previews = new QHBoxLayout;
    previews->addWidget(m_from);
    previews->addWidget(m_to);
    auto *form = new QFormLayout;
    form->addRow(tr("&Applies to"), m_range);
    form->addRow(tr("&Shift (in frames)"), m_shift);
    form->addRow(tr("Offset in pixels"), offset);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addLayout(previews, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_buttons);
    resizeWithinScreen(*this, {560, 460});

    connect(m_range, &QComboBox::currentIndexChanged, this, &MoveWorkDialog::showResult);
    for (NumberField *field : {m_shift, m_x, m_y}) {
        field->setKeyboardTracking(true);
        connect(field, &NumberField::valueChanged, this, &MoveWorkDialog::showResult);
    }
    connect(m_buttons, &QDialogButtonBox::accepted, this, &MoveWorkDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    document.follow(Part::Art | Part::Work | Part::Selection | Part::Playheads, this,
                    &MoveWorkDialog::showResult);
    showResult();
}

Result<Asset> MoveWorkDialog::moved() const
{
    const Document::State &state = m_document.state();
    const Sprite *sprite = state.currentSprite();
    if (!sprite)
        return Error{tr("no sprite is selected")};
    Asset asset = state.project.assetOf(*sprite);
    const int shown = state.frameIndexOf(*sprite);
    const int range = m_range->currentIndex();
    QList<int> frames =
        asset.animation(range == ThisAnimation ? pivotAnimationOf(state, *sprite) : QString()).frames();
    frames.removeIf([&](int frame) {
        return (range == ThisFrame && frame != shown) || (range == FromHereOn && frame < shown);
    });
    const Status status =
        moveWork(asset, frames, qRound(m_shift->value()), {qRound(m_x->value()), qRound(m_y->value())});
    return status ? Result<Asset>(asset) : status.error();
}

void MoveWorkDialog::showResult()
{
    const Result<Asset> after = moved();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(bool(after));
    if (!after) {
        m_summary->setTone(Tone::Error);
        m_summary->setText(tr("That cannot be done: %1.").arg(after.error().message));
        return;
    }

    const Asset &before = *m_document.project().findAsset(after->id);
    const auto contentOf = [](const QString &title, const Asset &asset, int frame) {
        if (frame < 0 || frame >= asset.frameCount())
            return WorkPreview::Content{.absence = tr("There is no such frame.")};
        const FrameMemory memory = asset.art->memoryOf(frame);
        return WorkPreview::Content::of(title.arg(memory.name), memory, asset,
                                        {asset.keysOf(frame), {}, asset.ownPivot(frame)});
    };
    const int shown = m_document.state().frameIndexOf(*m_document.currentSprite());
    const WorkPreview::Content from = contentOf(tr("From '%1'"), before, shown);
    const WorkPreview::Content to = contentOf(tr("To '%1'"), *after, shown + qRound(m_shift->value()));
    const Box extent = from.extent().united(to.extent());
    m_from->display(from, m_document.project().kinds, extent);
    m_to->display(to, m_document.project().kinds, extent);

    const qsizetype displaced = after->work.lostFrames.size() - before.work.lostFrames.size();
    m_summary->setTone(displaced > 0 ? Tone::Warning : Tone::Muted);
    m_summary->setText(displaced > 0 ? tr("Frames whose hitboxes would have nowhere to go: %1. Those "
                                          "hitboxes are kept under Sprite > Review Changed Art.")
                                           .arg(countText(displaced))
                                     : tr("Hitboxes, points, mask edits and pivots move together."));
}

void MoveWorkDialog::accept()
{
    const Result<Asset> after = moved();
    if (!after)
        return;
    m_document.edit(tr("Move Hitboxes"),
                    [&](Document::State &state) { state.project.editAsset(after->id) = *after; });
    QDialog::accept();
}

} // namespace hitlab
