#include "app/panels/export/export_preview.h"

#include "core/base/inks.h"
#include "core/render/hitbox_painter.h"
#include "core/render/raster.h"

#include "app/canvas/layer_cache.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QLocale>
#include <QPlainTextEdit>

namespace hitlab {

/// Shows a frame with its exported shapes drawn over it, or shows its mask if the export has no shapes.
class PieceView final : public ZoomView
{
public:
    PieceView()
    {
        setObjectName("pieceView");
        setAccessibleName(Tr::tr("Preview of the export"));
        setMinimumSize(320, 220);
        setFitMargins({20, 20, 20, 20});
    }

    void display(const ExportJob *job, int frame)
    {
        m_sprite.reset();
        m_shapes.reset();
        if (job) {
            m_sprite.emplace(QString(), job->asset.frames[frame], job->asset.settings.threshold,
                             Pose{.pivot = Vec2{}}, job->kinds);
            if (!job->shapes.empty())
                m_shapes = job->shapes[frame];
            hitlab::Box world = m_sprite->box();
            for (const Hitbox &hitbox : m_sprite->frame().hitboxes)
                world = world.united(boundsOf(hitbox.shape));
            if (std::exchange(m_world, world) != world)
                fit(world);
        }
        viewport()->update();
    }

protected:
    void drawForeground(QPainter *painter, const QRectF & /*rect*/) override
    {
        if (!m_sprite)
            return;
        const IntRect visible = visibleWorldPixels(*painter);
        const int step = rasterStep(zoom());
        painter->setOpacity(m_shapes ? 0.6 : 1);
        paintRaster(*painter,
                    m_shapes ? spriteRaster(*m_sprite, visible, step)
                             : maskRaster(m_sprite->silhouette()->mask(), {}, visible, step, inks::spriteA));
        painter->setOpacity(1);
        const MarkPainter marks(*painter);
        marks.frame(m_sprite->box(), inks::guide, Qt::DotLine);
        for (size_t i = 0; m_shapes && i < m_shapes->hitboxes.size(); ++i)
            paintParts(marks, m_shapes->hitboxes[i]);

        marks.cross(m_sprite->frame().pivot(), inks::overlap);
    }

private:
    void paintParts(const MarkPainter &marks, const EngineHitbox &one) const
    {
        const QColor color = m_sprite->kinds().colorOf(one.hitbox.kind);
        for (size_t i = 0; i < one.parts.size(); ++i) {
            const QPainterPath path = shapePath(marks, one.parts[i]);
            if (!path.controlPointRect().intersects(marks.painter().window()))
                continue;
            // Cycle through four shades, so that adjacent pieces usually differ.
            fillQuickly(marks.painter(), path,
                        QColor(color.red(), color.green(), color.blue(), 30 + 35 * static_cast<int>(i % 4)));
            marks.stroke(path, color, 1);
        }
    }

    std::optional<PosedSprite> m_sprite;
    std::optional<EngineFrame> m_shapes;
    hitlab::Box m_world;
};

namespace {

QComboBox *newChooser(const QString &id, const QString &name)
{
    auto *chooser = new QComboBox;
    chooser->setObjectName(id);
    chooser->setAccessibleName(name);
    // Use a fixed width, because measuring thousands of entries would be slow.
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(16);
    return chooser;
}

void refill(QComboBox &chooser, const QStringList &entries)
{
    const QSignalBlocker blocker(&chooser);
    const int index = chooser.currentIndex();
    chooser.clear();
    chooser.addItems(entries);
    chooser.setCurrentIndex(index >= 0 && index < entries.size() ? index : 0);
}

/// A file's text for the preview, with very long lines and files cut short so that the view does not stall.
QString shortenedText(const QByteArray &bytes)
{
    constexpr qsizetype longestLine = 400;
    constexpr qsizetype mostLines = 3000;
    QString text;
    qsizetype start = 0;
    for (qsizetype lines = 0; start < bytes.size() && lines < mostLines; ++lines) {
        const qsizetype found = bytes.indexOf('\n', start);
        const qsizetype end = found < 0 ? bytes.size() : found;
        text += QString::fromUtf8(bytes.sliced(start, std::min(end - start, longestLine)))
                + (end - start > longestLine ? " …\n" : "\n");
        start = end + 1;
    }
    return start < bytes.size() ? text + "…" : text;
}

} // namespace

ExportPreview::ExportPreview()
    : m_frames(newChooser("previewFrame", tr("Frame"))), m_counts(new PlainLabel), m_view(new PieceView),
      m_files(newChooser("previewFile", tr("File"))), m_text(new QPlainTextEdit)
{
    m_counts->setObjectName("pieceCounts");
    m_text->setObjectName("previewText");
    m_text->setAccessibleName(tr("The file's content"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    auto *row = new QHBoxLayout;
    row->addWidget(m_frames, 1);
    row->addWidget(m_counts);
    auto *shapes = new QVBoxLayout(widget(addTab(new QWidget, tr("Frames"))));
    shapes->addLayout(row);
    shapes->addWidget(m_view, 1);
    auto *files = new QVBoxLayout(widget(addTab(new QWidget, tr("Files"))));
    files->addWidget(m_files);
    files->addWidget(m_text, 1);

    connect(m_frames, &QComboBox::currentIndexChanged, this, &ExportPreview::showFrame);
    connect(m_files, &QComboBox::currentIndexChanged, this, &ExportPreview::showFile);
}

void ExportPreview::displayFrames(const Project &project, const ExportTarget &target,
                                  const Exporter &exporter, const FitMemo &memo)
{
    m_planned = std::make_shared<PlannedTarget>();
    m_makeJob = [kinds = project.kinds, target, exporter, memo](const Asset &asset, int frame,
                                                                const Progress &progress) {
        return ExportPlanner(settingsOf(target, exporter, memo))
            .preview({FlatAsset::of(asset, kinds), kinds}, frame, progress);
    };
    m_assets = project.assets;
    m_assets.removeIf([&](const Asset &asset) { return !target.assets.contains(asset.id); });
    m_places.clear();
    QStringList frames;
    for (qsizetype index = 0; index < m_assets.size(); ++index) {
        const Asset &asset = m_assets.at(index);
        for (int frame = 0; frame < asset.frameCount(); ++frame) {
            m_places.emplace_back(index, frame);
            frames +=
                asset.frameCount() == 1 ? asset.name : asset.name + ": " + asset.art->frames[frame].name;
        }
    }
    refill(*m_frames, frames);
    setTabText(1, tr("Files"));
    m_files->setEnabled(false);
    m_text->setEnabled(false);
    showFrame();
}

void ExportPreview::displayPlan(std::shared_ptr<const PlannedTarget> planned)
{
    m_planned = planned ? std::move(planned) : std::make_shared<PlannedTarget>();
    QStringList files;
    for (const ExportFile &file : m_planned->plan.files)
        files += QStringLiteral("%1  (%2)").arg(file.name, locale().formattedDataSize(file.bytes.size(), 0));
    refill(*m_files, files);
    setTabText(1, tr("Files (%1)").arg(countText(files.size())));
    m_files->setEnabled(true);
    m_text->setEnabled(true);
    showFrame();
    showFile();
}

void ExportPreview::showFrame()
{
    m_frameJob.cancel();
    m_counts->clear();
    if (m_places.empty()) {
        m_view->display(nullptr, 0);
        return;
    }
    const auto [index, frame] = m_places[m_frames->currentIndex()];
    if (!m_planned->jobs.empty()) {
        showFrameOf(m_planned->jobs[index], frame);
        return;
    }
    m_frameJob.start([this, make = m_makeJob, asset = m_assets.at(index),
                      shown = frame](const Progress &progress, const LatestJob::Publish &publish) {
        // An error can be ignored here. The background job that prepares the whole export meets the same
        // error and reports it.
        if (const Result<ExportJob> job = make(asset, shown, progress))
            publish([this, ready = *job, shown] { showFrameOf(ready, shown); });
    });
}

void ExportPreview::showFrameOf(const ExportJob &job, int frame)
{
    m_view->display(&job, frame);
    if (job.shapes.empty()) {
        m_counts->setText(tr("Solid area: %1").arg(pixelsText(job.asset.silhouette(frame)->solidCount())));
        return;
    }
    qint64 parts = 0;
    for (const EngineHitbox &hitbox : job.shapes[frame].hitboxes)
        parts += std::ssize(hitbox.parts);
    m_counts->setText(tr("Hitboxes: %1   Pieces: %2")
                          .arg(countText(std::ssize(job.shapes[frame].hitboxes)), countText(parts)));
}

void ExportPreview::showFile()
{
    const ExportFile file = m_planned->plan.files.value(m_files->currentIndex());
    const bool isPicture = file.name.endsWith(u".png") || file.name.endsWith(u".pbm");
    m_text->setPlainText(isPicture ? tr("This file is an image. See the Frames tab for a preview.")
                                   : shortenedText(file.bytes));
}

} // namespace hitlab
