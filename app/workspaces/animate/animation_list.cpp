#include "app/workspaces/animate/animation_list.h"

#include "app/document/animation_commands.h"
#include "app/style/controls.h"
#include "core/edits/animation_edits.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hitlab {

AnimationList::AnimationList(const Workbench &bench)
    : m_bench(bench), m_characters(newChoice("character", tr("Character"))), m_list(new QTreeWidget),
      m_frames(new QLineEdit)
{
    m_list->setObjectName("animationList");
    m_list->setAccessibleName(tr("Animations"));
    m_list->setToolTip(
        tr("Double-click an animation to rename it. Press Tab to go on to the next animation."));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setMinimumSize(120, 40);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(16);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_frames->setObjectName("animationFrames");
    m_frames->setAccessibleName(tr("The animation's frames"));
    m_frames->setToolTip(tr("The frame numbers that this animation plays, in order. The first frame of the "
                            "sprite is 0. For example: 0-3, 5, 9-7"));

    auto *frames = new QHBoxLayout;
    frames->addWidget(new QLabel(tr("Frames")));
    frames->addWidget(m_frames);
    auto *buttons = new QHBoxLayout;
    for (const ActionId id :
         {ActionId::NewAnimation, ActionId::RemoveAnimation, ActionId::AnimationUp, ActionId::AnimationDown})
        buttons->addWidget(newActionButton(bench.registry.action(id), Qt::ToolButtonIconOnly));
    buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 0, 2);
    layout->setSpacing(3);
    layout->addWidget(m_characters);
    layout->addWidget(m_list, 1);
    layout->addLayout(frames);
    layout->addLayout(buttons);

    connect(m_characters, &QComboBox::activated, this, [this] {
        m_bench.document.select({SpriteId{m_characters->currentData().toInt()}});
        m_bench.fitScene();
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (const Sprite *sprite = m_bench.document.currentSprite(); sprite && item)
            m_bench.player.chooseAnimation(sprite->id, item->data(0, Qt::UserRole).toString());
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &AnimationList::renameCurrent);
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        // Identify the animation by the old name stored in the item, and not by the current row. If a click
        // on another row ended the editing, the current row has already changed.
        m_bench.document.edit(
            tr("Rename Animation"),
            edits::renameAnimationTo(item->data(0, Qt::UserRole).toString(), item->text(0).trimmed()));
        follow();
    });
    connect(m_frames, &QLineEdit::editingFinished, this, &AnimationList::takeTypedFrames);
    bench.document.follow(Part::Selection | Part::Sprites | Part::Playheads | Part::Art | Part::Work
                              | Part::View,
                          this, &AnimationList::follow);
}

void AnimationList::renameCurrent()
{
    if (QTreeWidgetItem *item = m_list->currentItem(); item && item->flags().testFlag(Qt::ItemIsEditable)) {
        m_list->setCurrentItem(item, 0);
        m_list->editItem(item, 0);
    }
}

void AnimationList::takeTypedFrames()
{
    const Sprite *sprite = m_bench.document.currentSprite();
    if (!sprite || !m_frames->isModified())
        return;
    m_frames->setModified(false);
    if (const Result<QList<int>> frames =
            parseFrameList(m_frames->text(), m_bench.document.project().assetOf(*sprite).frameCount()))
        m_bench.document.edit(tr("Choose Animation Frames"), edits::setCurrentAnimationFrames(*frames));
    else
        m_bench.notices.postProblems({frames.error().about(tr("Frames")).message});
    follow();
}

void AnimationList::follow()
{
    const Document::State &state = m_bench.document.state();
    const Sprite *sprite = state.stagedCharacter();
    const QSignalBlocker blocker(m_list);
    setEnabled(sprite != nullptr);
    if (!sprite) {
        m_onStage = {};
        m_characters->clear();
        m_list->clear();
        m_frames->clear();
        return;
    }
    const Asset &asset = state.project.assetOf(*sprite);
    const Animation animation = state.animationOf(*sprite);
    listCharacters();
    listAnimations(asset);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (QTreeWidgetItem *item = m_list->topLevelItem(row);
            item->data(0, Qt::UserRole) == animation.name && item != m_list->currentItem())
            m_list->setCurrentItem(item);
    }
    m_frames->setEnabled(!animation.name.isEmpty());
    showText(*m_frames, frameListText(animation.frames()));
    if (const std::pair onStage{sprite->id, asset.art}; std::exchange(m_onStage, onStage) != onStage)
        QTimer::singleShot(0, this, &AnimationList::playFirstAnimation);
}

void AnimationList::listCharacters()
{
    const Project &project = m_bench.document.project();
    QList<Choice> characters;
    for (const Sprite &sprite : project.sprites) {
        if (!project.isOpponent(sprite))
            characters.append({sprite.name, static_cast<int>(sprite.id)});
    }
    showChoices(*m_characters, characters, static_cast<int>(m_bench.document.currentSprite()->id));
}

void AnimationList::listAnimations(const Asset &asset)
{
    // Reuse the existing rows, because the user may be editing one of them.
    const QList<Animation> animations = asset.playableAnimations() << asset.animation({});
    while (m_list->topLevelItemCount() > animations.size())
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    for (int row = 0; row < animations.size(); ++row) {
        QTreeWidgetItem *item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        const QString &name = animations[row].name;
        item->setText(0, name.isEmpty() ? tr("All frames") : name);
        item->setData(0, Qt::UserRole, name);
        item->setText(1, QString::number(animations[row].steps.size()));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (item->flags().testFlag(Qt::ItemIsEditable) == name.isEmpty())
            item->setFlags(item->flags() ^ Qt::ItemIsEditable);
    }
}

void AnimationList::playFirstAnimation()
{
    const Document::State &state = m_bench.document.state();
    const Sprite *sprite = state.stagedCharacter();
    if (!sprite || !state.animationOf(*sprite).name.isEmpty())
        return;
    for (const Animation &animation : state.project.assetOf(*sprite).playableAnimations()) {
        if (animation.shows(state.frameIndexOf(*sprite))) {
            m_bench.document.movePlayheads(
                [&](Scene &scene) { scene.playheads[sprite->id].animation = animation.name; });
            return;
        }
    }
}

} // namespace hitlab
