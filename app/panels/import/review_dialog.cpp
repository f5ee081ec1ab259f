#include "app/panels/import/review_dialog.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/base/limits.h"
#include "core/edits/key_runs.h"
#include "core/edits/track_edits.h"
#include "core/edits/work_edits.h"
#include "core/model/file_conflicts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace hitlab {
namespace {

using Cause = ReviewItem::Cause;

constexpr int frameIconSide = 28;

QString entryTitle(const Asset &asset, const ReviewItem &item)
{
    const QMap<Cause, QString> titles{
        {Cause::Guessed, ReviewDialog::tr("%1: %2, matching frame was guessed")},
        {Cause::Lost, item.isAccepted ? ReviewDialog::tr("%1: %2, frame not found, hitboxes kept")
                                      : ReviewDialog::tr("%1: %2, frame not found")},
        {Cause::New, ReviewDialog::tr("%1: %2, new frame")},
        {Cause::Conflict, ReviewDialog::tr("%1: %2, edited both in Hitlab and in the art file")},
        {Cause::Unsure, ReviewDialog::tr("%1: %2, a hitbox may be in the wrong place")},
        {Cause::LostAnimation, ReviewDialog::tr("%1: %2, animation not found")}};
    return titles[item.cause].arg(asset.name, reviewedName(asset, item));
}

/// True if the item's hitboxes and other edits can be moved to another frame.
bool isPlaceable(const ReviewItem &item)
{
    return item.cause == Cause::Guessed || item.cause == Cause::Lost;
}

/// Returns the nearest frame that has hitboxes, preferring the earlier frame in a tie. Returns `frame` if no
/// other frame has any.
int nearestWithKeys(const Asset &asset, int frame)
{
    for (int distance = 1; distance < asset.frameCount(); ++distance) {
        for (const int other : {frame - distance, frame + distance}) {
            if (other >= 0 && other < asset.frameCount() && !asset.keysOf(other).isEmpty())
                return other;
        }
    }
    return frame;
}

/// Collects what a preview of this frame must draw: the user's edits to the frame, all of its keyframes, and
/// its pivot, even if the pivot is inherited from the asset or an animation.
FrameWork workWithPivot(const Asset &asset, FrameId id)
{
    FrameWork work = asset.work.frames.value(id);
    if (const std::optional<int> index = asset.art->indexOf(id)) {
        work.pivot = asset.ownPivot(*index);
        work.keys = asset.keysOf(*index);
    }
    work.keys = work.allKeys();
    return work;
}

/// Returns what the left ("before") preview shows for this item. For a new frame it is the nearest frame that
/// has hitboxes. For a conflict it is the art file's version of the hitboxes. Otherwise it is the frame's
/// picture from before the art changed.
WorkPreview::Content contentBefore(Asset asset, const ReviewItem &item)
{
    using Content = WorkPreview::Content;
    const std::optional<int> index = asset.art->indexOf(item.frame);
    if (item.cause == Cause::New) {
        const int neighbour = nearestWithKeys(asset, *index);
        const FrameMemory memory = asset.art->memoryOf(neighbour);
        return Content::of(ReviewDialog::tr("Neighbouring frame: '%1'").arg(memory.name), memory, asset,
                           {asset.keysOf(neighbour)});
    }
    if (item.cause == Cause::Conflict) {
        settleConflicts(asset, *index, ConflictSide::File);
        return Content::of(ReviewDialog::tr("The file's version"), asset.art->memoryOf(*index), asset,
                           {asset.keysOf(*index)});
    }
    if (!isPlaceable(item))
        return {};
    const Guess guess = item.cause == Cause::Lost ? Guess{asset.work.lostFrames[item.frame].before}
                                                  : asset.work.guesses[item.frame];
    return Content::of(ReviewDialog::tr("Before: '%1'").arg(guess.before.name), guess.before, asset,
                       workWithPivot(asset, item.frame).moved(-guess.offset));
}

} // namespace

ReviewDialog::ReviewDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_list(new QListWidget),
      m_text(new PlainLabel(PlainLabel::Overflow::Wrap)), m_before(new WorkPreview), m_now(new WorkPreview),
      m_place(new QWidget), m_frame(new QComboBox),
      m_x(new NumberField(tr("Offset to the right"), -limits::imageSide, limits::imageSide, 0)),
      m_y(new NumberField(tr("Offset downward"), -limits::imageSide, limits::imageSide, 0)),
      m_accept(new QPushButton), m_acceptAll(new QPushButton(tr("Accept A&ll"))),
      m_discard(new QPushButton(tr("&Delete These Hitboxes"))),
      m_copy(new QPushButton(tr("C&opy the Neighbour's Hitboxes"))),
      m_takeFile(new QPushButton(tr("Use the &File's Version"))), m_close(new QPushButton(tr("&Close")))
{
    setObjectName("reviewDialog");
    setWindowTitle(tr("Review Changed Art"));
    const QList<std::pair<QWidget *, const char *>> names{{m_list, "reviewList"},
                                                          {m_text, "reviewText"},
                                                          {m_before, "reviewBefore"},
                                                          {m_now, "reviewNow"},
                                                          {m_frame, "reviewFrame"},
                                                          {m_x, "reviewX"},
                                                          {m_y, "reviewY"},
                                                          {m_accept, "reviewAccept"},
                                                          {m_acceptAll, "reviewAcceptAll"},
                                                          {m_discard, "reviewDiscard"},
                                                          {m_copy, "reviewCopy"},
                                                          {m_takeFile, "reviewTakeFile"}};
    for (const auto &[widget, name] : names)
        widget->setObjectName(name);
    m_list->setAccessibleName(tr("Frames to review"));
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_place->setLayout(placeRow());

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_list, 0, 0, 3, 1);
    layout->addWidget(m_text, 0, 1, 1, 2);
    layout->addWidget(m_before, 1, 1);
    layout->addWidget(m_now, 1, 2);
    layout->addWidget(m_place, 2, 1, 1, 2);
    layout->addLayout(buttonRow(), 3, 0, 1, 3);
    for (int column = 0; column < 3; ++column)
        layout->setColumnStretch(column, column == 0 ? 2 : 3);
    resizeWithinScreen(*this, {880, 480});

    connect(m_list, &QListWidget::currentRowChanged, this, &ReviewDialog::showEntry);
    document.follow(Part::Art | Part::Work, this, &ReviewDialog::listEntries);
    listEntries();
}

QLayout *ReviewDialog::placeRow()
{
    m_frame->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_frame->setIconSize({frameIconSide, frameIconSide});
    auto *label = new QLabel(tr("&Move the hitboxes to"));
    label->setBuddy(m_frame);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(label);
    row->addWidget(m_frame, 1);
    row->addWidget(new QLabel(tr("Offset")));
    connect(m_frame, &QComboBox::currentIndexChanged, this, &ReviewDialog::showPictures);
    for (NumberField *field : {m_x, m_y}) {
        field->setKeyboardTracking(true);
        row->addWidget(field);
        connect(field, &NumberField::valueChanged, this, &ReviewDialog::showPictures);
    }
    return row;
}

QLayout *ReviewDialog::buttonRow()
{
    m_acceptAll->setToolTip(tr("Accept every guessed match between an old frame and a new one, and keep the "
                               "hitboxes whose frame was not found"));
    auto *row = new QHBoxLayout;
    row->addWidget(m_discard);
    row->addWidget(m_copy);
    row->addStretch();
    row->addWidget(m_takeFile);
    for (QPushButton *button : {m_accept, m_acceptAll, m_close})
        row->addWidget(button);
    m_discard->setAutoDefault(false);
    m_copy->setAutoDefault(false);
    m_takeFile->setAutoDefault(false);
    m_accept->setDefault(true);

    connect(m_accept, &QPushButton::clicked, this, &ReviewDialog::acceptCurrent);
    connect(m_acceptAll, &QPushButton::clicked, this, &ReviewDialog::acceptAll);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Copy Hitboxes"), [entry = *current()](Document::State &state) {
            Asset &asset = state.project.editAsset(entry.asset);
            const int frame = *asset.art->indexOf(entry.item.frame);
            const int neighbour = nearestWithKeys(asset, frame);
            copyKeys(asset, neighbour, asset.keysOf(neighbour), {frame});
        });
    });
    connect(m_takeFile, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Review"), [entry = *current()](Document::State &state) {
            Asset &asset = state.project.editAsset(entry.asset);
            settleConflicts(asset, *asset.art->indexOf(entry.item.frame), ConflictSide::File);
            removeUnusedTracks(asset);
        });
    });
    connect(m_close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_discard, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Delete Hitboxes Without a Frame"), [entry = *current()](Document::State &state) {
            discardLostWork(state.project, entry.asset, entry.item.frame);
        });
    });
    return row;
}

const ReviewDialog::Entry *ReviewDialog::current() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < m_entries.size() ? &m_entries[row] : nullptr;
}

std::optional<int> ReviewDialog::target() const
{
    return m_frame->currentIndex() > 0 ? std::optional(m_frame->currentIndex() - 1) : std::nullopt;
}

QPoint ReviewDialog::offset() const
{
    return {qRound(m_x->value()), qRound(m_y->value())};
}

void ReviewDialog::listEntries()
{
    m_entries.clear();
    for (const Asset &asset : m_document.project().assets) {
        for (const ReviewItem &item : reviewItems(asset))
            m_entries.append({asset.id, item});
    }
    const auto isOpen = [](const Entry &entry) { return !entry.item.isAccepted; };
    const auto open = static_cast<int>(std::stable_partition(m_entries.begin(), m_entries.end(), isOpen)
                                       - m_entries.begin());
    {
        const QSignalBlocker blocker(m_list);
        const int row = std::clamp(m_list->currentRow(), 0, std::max(open - 1, 0));
        m_list->clear();
        const QIcon toDo = icon("warning", Tone::Warning);
        const QIcon done = icon("check-open", Tone::Muted);
        for (const Entry &entry : std::as_const(m_entries))
            new QListWidgetItem(isOpen(entry) ? toDo : done,
                                entryTitle(*m_document.project().findAsset(entry.asset), entry.item), m_list);
        m_list->setCurrentRow(row);
    }
    m_acceptAll->setEnabled(open > 0);
    showEntry();
    if (m_entries.isEmpty() && isVisible())
        accept();
    else if (open == 0)
        m_close->setFocus();
}

void ReviewDialog::showEntry()
{
    const Entry *entry = current();
    m_place->setEnabled(entry && isPlaceable(entry->item));
    m_discard->setVisible(entry && entry->item.cause == Cause::Lost);
    m_takeFile->setVisible(entry && entry->item.cause == Cause::Conflict);
    m_copy->setVisible(entry && entry->item.cause == Cause::New);
    if (entry) {
        const Asset &asset = *m_document.project().findAsset(entry->asset);
        const QSignalBlocker blocker(m_frame);
        if (std::exchange(m_listedArt, asset.art) != asset.art) {
            m_frame->clear();
            m_frame->addItem(tr("No frame (keep the hitboxes for later)"));
            // Skip the thumbnails for large assets, as making thousands would be slow.
            const bool hasThumbnails = asset.frameCount() <= 500;
            for (const Frame &frame : asset.art->frames)
                m_frame->addItem(
                    hasThumbnails ? thumbnail(frame.art.image(), frameIconSide, devicePixelRatio()) : QIcon(),
                    tr("Frame '%1'").arg(frame.name));
        }
        m_frame->setCurrentIndex(asset.art->indexOf(entry->item.frame).value_or(-1) + 1);
    }
    m_x->showValue(0);
    m_y->showValue(0);
    showPictures();
}

void ReviewDialog::showPictures()
{
    using Content = WorkPreview::Content;
    const KindTable &kinds = m_document.project().kinds;
    const Entry *entry = current();
    m_accept->setEnabled(entry && (!entry->item.isAccepted || target()));
    m_accept->setText(tr("&Accept"));
    if (!entry) {
        m_text->setText(tr("Nothing needs review."));
        m_before->display({}, kinds, {});
        m_now->display({}, kinds, {});
        return;
    }

    const Asset &asset = *m_document.project().findAsset(entry->asset);
    const FrameId id = entry->item.frame;
    const FrameWork work = workWithPivot(asset, id);
    QString text = reviewText(asset, entry->item);
    const Content before = contentBefore(asset, entry->item);
    Content now{.title = tr("Now"),
                .absence =
                    isPlaceable(entry->item) ? tr("Choose a frame below for these hitboxes.") : QString()};
    if (const std::optional<int> frame = target()) {
        const FrameMemory memory = asset.art->memoryOf(*frame);
        now = Content::of(tr("Now: '%1'").arg(memory.name), memory, asset, work.moved(offset()));
        if (asset.frameId(*frame) != id && asset.work.frames.value(asset.frameId(*frame)) != FrameWork{})
            text += u'\n'
                    + tr("Frame '%1' already has hitboxes. If you continue, its current hitboxes are removed "
                         "from it and added to the review list.")
                          .arg(memory.name);
    } else {
        m_accept->setText(isPlaceable(entry->item) ? tr("&Keep These Hitboxes")
                                                   : tr("&Delete These Hitboxes"));
    }
    if (entry->item.cause == Cause::Conflict)
        m_accept->setText(tr("Keep &My Version"));
    m_text->setText(text);
    const Box extent = before.extent().united(now.extent());
    m_before->display(before, kinds, extent);
    m_now->display(now, kinds, extent);
}

void ReviewDialog::acceptCurrent()
{
    Status status = Success{};
    m_document.edit(tr("Review"), [&, entry = *current()](Document::State &state) {
        Asset &asset = state.project.editAsset(entry.asset);
        if (isPlaceable(entry.item) && target())
            status = giveWork(state.project, entry.asset, entry.item.frame, *target(), offset());
        else if (entry.item.cause == Cause::Guessed)
            setWorkAside(state.project, entry.asset, entry.item.frame);
        else
            hitlab::accept(asset, entry.item);
    });
    if (!status)
        m_text->setText(tr("The hitboxes cannot be moved that far: %1.").arg(status.error().message));
}

void ReviewDialog::acceptAll()
{
    m_document.edit(tr("Review"), [entries = m_entries](Document::State &state) {
        for (const Entry &entry : entries)
            hitlab::accept(state.project.editAsset(entry.asset), entry.item);
    });
    if (isVisible())
        accept();
}

} // namespace hitlab
