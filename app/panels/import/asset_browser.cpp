#include "app/panels/import/asset_browser.h"

#include "app/style/thumbnail_delegate.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

namespace hitlab {

AssetBrowser::AssetBrowser(Document &document, Player &player)
    : m_document(document), m_player(player), m_assets(new QComboBox), m_filter(new QLineEdit),
      m_list(new QListView), m_model(new FrameListModel(this)),
      m_count(new PlainLabel(PlainLabel::Overflow::Elide, Tone::Muted)),
      m_worstFirst(new QCheckBox(tr("Worst fit first")))
{
    m_assets->setObjectName("assetChoice");
    m_assets->setAccessibleName(tr("Asset"));
    m_assets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_assets->addItem(tr("All assets"));
    m_filter->setObjectName("frameFilter");
    m_filter->setAccessibleName(tr("Filter frames by name"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_count->setObjectName("frameCount");
    m_worstFirst->setObjectName("worstFirst");
    m_worstFirst->setToolTip(tr("Sort the frames by how well their hitboxes of the current type fit the art, "
                                "with the worst fit first"));
    setUpList();

    auto *top = new QHBoxLayout;
    top->addWidget(m_assets, 1);
    top->addWidget(m_filter, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_count, 1);
    bottom->addWidget(m_worstFirst);
    layout->addLayout(bottom);
    connect(m_worstFirst, &QCheckBox::toggled, this, [this](bool worstFirst) {
        showRows();
        if (worstFirst)
            m_list->scrollToTop();
    });

    connect(m_assets, &QComboBox::activated, this, &AssetBrowser::showRows);
    connect(m_filter, &QLineEdit::textChanged, this, &AssetBrowser::showRows);
    m_document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work, this,
                      &AssetBrowser::follow);
}

void AssetBrowser::setUpList()
{
    constexpr int side = FrameListModel::thumbnailSide;
    m_list->setObjectName("frameList");
    m_list->setAccessibleName(tr("Frames"));
    m_list->setModel(m_model);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({side, side});
    m_list->setItemDelegate(new ThumbnailDelegate({side + 15, side + fontMetrics().height() + 8}, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setDragDropMode(QListView::DragOnly);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(m_list, &QListView::customContextMenuRequested, this, &AssetBrowser::openMenu);
    connect(m_list, &QListView::clicked, this, &AssetBrowser::showOnCurrentSprite);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                // React here only to keyboard navigation. A mouse selection is handled when the click ends,
                // because the press may be the start of a drag.
                if (QGuiApplication::mouseButtons() == Qt::NoButton && m_list->hasFocus() && index.isValid()
                    && m_model->frameAt(index) != m_followed)
                    showOnCurrentSprite(index);
            });
    connect(m_list, &QListView::doubleClicked, this, [this](const QModelIndex &index) {
        const FrameRef frame = m_model->frameAt(index);
        const Sprite *sprite =
            m_beforeClick ? m_document.project().findSprite(m_beforeClick->first) : nullptr;
        if (sprite && m_beforeClick->second < m_document.project().assetOf(*sprite).frameCount())
            m_player.showFrame(sprite->id, m_beforeClick->second);
        emit addRequested(frame);
    });
}

void AssetBrowser::showOnCurrentSprite(const QModelIndex &index)
{
    const Sprite *sprite = m_document.currentSprite();
    const FrameRef picked = m_model->frameAt(index);
    m_beforeClick.reset();
    if (sprite && sprite->asset == picked.asset) {
        m_beforeClick = {sprite->id, m_document.state().frameIndexOf(*sprite)};
        m_player.showFrame(sprite->id, picked.frame);
    }
}

void AssetBrowser::openMenu(QPoint at)
{
    const QModelIndex index = m_list->indexAt(at);
    if (!index.isValid())
        return;
    const FrameRef frame = m_model->frameAt(index);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Add to Scene"), this, [this, frame] { emit addRequested(frame); });
    menu->addAction(tr("&Remove %1 and Its Sprites")
                        .arg(plainMenuText(m_document.project().findAsset(frame.asset)->name)),
                    this, [this, frame] {
                        m_document.edit(tr("Remove Asset"), [&](Document::State &state) {
                            state.project.removeAsset(frame.asset);
                        });
                    });
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

void AssetBrowser::follow()
{
    const QList<Asset> &assets = m_document.project().assets;
    bool isListed = m_assets->count() == assets.size() + 1;
    for (int i = 0; isListed && i < assets.size(); ++i)
        isListed = m_assets->itemText(i + 1) == assets[i].name
                   && m_assets->itemData(i + 1) == static_cast<int>(assets[i].id);
    if (!isListed) {
        const QVariant chosen = m_assets->currentData();
        while (m_assets->count() > 1)
            m_assets->removeItem(m_assets->count() - 1);
        for (const Asset &asset : assets)
            m_assets->addItem(asset.name, static_cast<int>(asset.id));
        m_assets->setCurrentIndex(chosen.isValid() ? std::max(0, m_assets->findData(chosen)) : 0);
    }
    showRows();
}

void AssetBrowser::showRows()
{
    const QVariant chosen = m_assets->currentData();
    m_model->show(m_document.project(),
                  {chosen.isValid() ? std::optional(AssetId{chosen.toInt()}) : std::nullopt, m_filter->text(),
                   m_worstFirst->isChecked() ? std::optional(m_document.state().kind) : std::nullopt});
    m_count->setText(m_model->rowCount() == 1 ? tr("1 frame")
                                              : tr("%1 frames").arg(countText(m_model->rowCount())));

    const Sprite *sprite = m_document.currentSprite();
    const std::optional<FrameRef> shown =
        sprite ? std::optional(FrameRef{sprite->asset, m_document.state().frameIndexOf(*sprite)})
               : std::nullopt;
    if ((std::exchange(m_followed, shown) != shown || !m_list->currentIndex().isValid()) && shown
        && !m_player.isPlaying(sprite->id)) {
        // Do not scroll to the current frame while the list is sorted worst fit first. Correcting a frame
        // moves it down the list, and the next worst frame must stay in view.
        m_list->setAutoScroll(!m_worstFirst->isChecked());
        m_list->setCurrentIndex(m_model->indexOf(*shown));
        m_list->setAutoScroll(true);
    }
}

} // namespace hitlab
