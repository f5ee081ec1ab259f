#include "app/cli/fit_saving.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/import/import.h"
#include "core/level/outlines.h"
#include "core/level/solid_layers.h"
#include "core/level/tile_index.h"
#include "core/model/review.h"
#include "core/project/tilesets.h"

#include "core/base/file_lock.h"
#include <QFileInfo>

namespace hitlab::cli {

namespace {

/// The project that `fit --save` writes to. For each input (a Subject), it finds the matching asset in the
/// project or adds one.
class SaveTarget
{
public:
    /// Opens the project to save into. If the file at `path` exists, it is read, so that saving keeps its
    /// contents. Otherwise the result is a copy of the project that `first` (the first input) came from, or
    /// an empty project if that input is an art file.
    static Result<SaveTarget> open(const QString &path, const Subject &first)
    {
        const Result<StoredProject> project =
            QFileInfo::exists(path) ? readProject(path) : StoredProject{first.scene.value_or(Scene{})};
        if (!project)
            return project.error().about("--save");
        return SaveTarget(*project);
    }

    StoredProject &stored() { return m_stored; }

    /// Finds the project's asset that has the same source files and import settings as this input, and loads
    /// its art. Returns a null id if there is none. For a tileset the import settings are not compared,
    /// because a project holds each tileset only once.
    Result<AssetId> load(const Subject &subject, ArtMessages &messages)
    {
        const Asset &wanted = subject.asset;
        const bool isOneTileset =
            !wanted.art->tilesets().isEmpty() && !holdsMapTiles(wanted) && !subject.scene;
        const Asset *known =
            isOneTileset ? findTileset(m_stored.project, wanted.art->tilesets().first()) : nullptr;
        for (const AssetId id : m_assetsOfFiles.value(filesOf(wanted))) {
            const Asset *asset = m_stored.project.findAsset(id);
            // The project's choice of which hitboxes to import from the file wins over the command line's, so
            // leave it out of the comparison.
            ImportSettings settings = wanted.recipe.settings;
            settings.layers.givesHitboxes = asset->recipe.settings.layers.givesHitboxes;
            settings.layers.showsScriptShapes = asset->recipe.settings.layers.showsScriptShapes;
            if (!known && asset->recipe.settings == settings
                && (!subject.scene || asset->name == wanted.name))
                known = asset;
        }
        if (!known)
            return AssetId{};
        const AssetId id = known->id;
        const Result<ArtMessages> read = known->art->isStandIn() ? loadArt(m_stored, id) : ArtMessages{};
        if (!read)
            return read.error();
        messages.warnings += reviewWarnings(*m_stored.project.findAsset(id));
        messages.notes += read->notes;
        return id;
    }

    /// Adds the asset to the project, together with a sprite that shows it.
    AssetId add(const Asset &asset, const Arguments &arguments)
    {
        const AssetId id = m_stored.project.addAsset(asset);
        m_assetsOfFiles[filesOf(asset)].append(id);
        addSprite(id, asset.name, arguments);
        return id;
    }

    void addSprite(AssetId id, const QString &wanted, const Arguments &arguments)
    {
        Project &project = m_stored.project;
        const Asset &asset = *project.findAsset(id);
        const Pose pose{.position = nextPlace(asset), .scale = project.gameScaleOf(asset)};
        const SpriteId sprite = project.addSprite({.name = asset.name, .asset = id, .pose = pose});
        if (const QString name = project.findSprite(sprite)->name; name != wanted)
            arguments.warn(Tr::tr("%1: saved as '%2', because '%3' there has other art or import settings")
                               .arg(arguments.value("save"), name, wanted));
    }

private:
    explicit SaveTarget(StoredProject stored) : m_stored(std::move(stored))
    {
        for (const Asset &asset : std::as_const(m_stored.project.assets))
            m_assetsOfFiles[filesOf(asset)].append(asset.id);
    }

    /// Returns the position for the next new sprite. New sprites are placed in rows to the right of the
    /// existing sprites. A project's first sprite is placed at the origin.
    Vec2 nextPlace(const Asset &asset)
    {
        constexpr double gap = 8;
        constexpr int perRow = 12;
        const Box extent = asset.extent(0).translated(-asset.pivot(0));
        if (m_placed == 0) {
            std::optional<Box> taken;
            for (const Sprite &sprite : std::as_const(m_stored.project.sprites)) {
                const Box own =
                    m_stored.project.assetOf(sprite)
                        .extent(m_stored.frameIndexOf(sprite))
                        .united(Box{})
                        .translated(sprite.pose.position - m_stored.project.assetOf(sprite).pivot(0));
                taken = taken.value_or(own).united(own);
            }
            m_corner = taken ? Vec2{taken->right + gap, taken->top} : extent.topLeft();
            m_row = Box::between(m_corner, m_corner);
        } else if (m_placed % perRow == 0) {
            m_corner = {m_row.left, m_row.bottom + gap};
        }
        ++m_placed;
        const Vec2 place = (m_corner - extent.topLeft()).rounded();
        m_row = m_row.united(extent.translated(place));
        m_corner.x += extent.width() + gap;
        return checkPose({place}, asset.art->frames.first().art.size()) ? place : Vec2{};
    }

    static QStringList filesOf(const Asset &asset)
    {
        QStringList files;
        std::ranges::transform(asset.recipe.sources, std::back_inserter(files), realPath);
        return files;
    }

    StoredProject m_stored;
    /// The number of sprites added so far, the box around them, and the top left corner for the next sprite.
    int m_placed = 0;
    Box m_row;
    Vec2 m_corner;
    QHash<QStringList, QList<AssetId>> m_assetsOfFiles;
};

/// Stores the generated shapes as the asset's hitboxes. A frame is skipped if it already has hitboxes of the
/// same kind that were drawn, edited or read from a file, unless --replace is given.
void storeShapes(Project &project, AssetId id, const FittedSubject &fit, const FrameShapes &fitted,
                 const Arguments &arguments)
{
    Asset &asset = project.editAsset(id);
    const QString animation = arguments.value("tag");
    FrameShapes shapes = fitted;
    QStringList kept;
    for (const int frame : arguments.has("replace") ? QList<int>() : fitted.keys()) {
        if (std::ranges::any_of(stepsShowing(asset, frame, animation), [&](const StepRef &step) {
                return hasUnfittedHitboxes(asset, step, fit.kind);
            })) {
            kept += asset.art->frames[frame].name;
            shapes.remove(frame);
        }
    }
    if (!kept.isEmpty())
        arguments.warn(Tr::tr("%1: these frames keep their hitboxes of the type '%2', which were drawn, "
                              "edited or read from a file: %3. Add --replace to replace them")
                           .arg(asset.name, fit.kind, listText(kept, 10)));
    if (const QStringList names = replaceHitboxes(asset, fit.kind, shapes, fit.recipe, animation);
        !names.isEmpty())
        arguments.warn(
            Tr::tr("%1: the fit has no shape left for these hitboxes of the type '%2', and removes them: %3")
                .arg(arguments.value("save"), fit.kind, names.join(u", ")));
    asset.addKindsTo(project.kinds);
}

/// Stores the shapes fitted to a map's tiles in the assets of the map's tilesets.
Status storeMapTiles(SaveTarget &target, const FittedSubject &fit, const Arguments &arguments)
{
    const Asset &map = fit.subject.asset;
    Project &project = target.stored().project;
    for (const TilesetSource &tileset : map.art->tilesets()) {
        const bool isNew = !findTileset(project, tileset);
        const Result<AssetId> id = loadTileset(target.stored(), tileset, map.recipe.settings);
        if (!id)
            return id.error();
        if (isNew)
            target.addSprite(*id, project.findAsset(*id)->name, arguments);
        const TileIndex index({.assets = {*project.findAsset(*id)}});
        FrameShapes shapes;
        for (const auto &[frame, own] : fit.shapes.asKeyValueRange()) {
            const std::optional<int> tileId = tileIdOf(map.art->frames[frame].name, tileset);
            if (const std::optional<FrameRef> tile = tileId ? index.frameOf(tileset, *tileId) : std::nullopt)
                shapes[tile->frame] = own;
        }
        storeShapes(project, *id, fit, shapes, arguments);
    }
    return Success{};
}

Status storeFit(SaveTarget &target, const FittedSubject &fit, const Arguments &arguments)
{
    const Asset &fitted = fit.subject.asset;
    if (holdsMapTiles(fitted) && !fit.subject.scene)
        return storeMapTiles(target, fit, arguments);
    // These messages are discarded, because prepareSave() has already printed them.
    ArtMessages messages;
    const Result<AssetId> known = target.load(fit.subject, messages);
    if (!known)
        return known.error();
    const AssetId id = *known == AssetId{} ? target.add(fitted, arguments) : *known;
    Project &project = target.stored().project;
    if (project.findAsset(id)->frameCount() != fitted.frameCount())
        return Error{Tr::tr("the file changed while it was read")}.about(fit.input);
    if (fitted.type() != AssetType::Level) {
        storeShapes(project, id, fit, fit.shapes, arguments);
        return Success{};
    }
    project.editAsset(id).work.layerUses = fitted.work.layerUses;
    keepOnlyLayerSolid(project.editAsset(id));
    return Success{};
}

} // namespace

Status prepareSave(QList<FittedSubject> &subjects, const Arguments &arguments)
{
    const QString path = arguments.value("save");
    if (QFileInfo(path).fileName().contains(u".hitlab#", Qt::CaseInsensitive))
        return arguments.badValue("save", {Tr::tr("name the project alone, without #NAME")});
    Result<SaveTarget> target = SaveTarget::open(path, subjects.first().subject);
    if (!target)
        return target.error();
    const Project &project = target->stored().project;
    if (const Status safe = checkNotAnInput(arguments, "picture", project.artFiles() << path); !safe)
        return safe.error();
    if (!isSameFile(path, subjects.first().subject.projectPath))
        std::ranges::for_each(target->stored().warnings, arguments.warn);

    for (FittedSubject &one : subjects) {
        ArtMessages messages;
        const Result<AssetId> id = one.subject.scene ? AssetId{} : target->load(one.subject, messages);
        if (!id)
            return id.error();
        report(messages, arguments);
        if (*id == AssetId{})
            continue;
        Asset &asset = one.subject.asset;
        const Asset given = std::exchange(asset, *project.findAsset(*id));
        if (asset.type() == AssetType::Level) {
            asset.work.layerUses.insert(given.work.layerUses);
            asset.outlines.value = outlinesOf(project, asset);
        }
    }
    for (const FittedSubject &one : std::as_const(subjects)) {
        if (const Status whole = checkOutlines(one.subject.asset); !whole)
            return whole.error();
    }
    return Success{};
}

Status saveFits(const QList<FittedSubject> &fits, const Arguments &arguments)
{
    const QString path = arguments.value("save");
    // Lock the project, so that concurrent runs do not overwrite each other's results.
    const Result<FileLock> lock = takeLock(realPath(path) + ".lock");
    if (!lock)
        return lock.error();
    Result<SaveTarget> target = SaveTarget::open(path, fits.first().subject);
    if (!target)
        return target.error();
    for (const FittedSubject &fit : fits) {
        if (const Status stored = storeFit(*target, fit, arguments); !stored)
            return stored.error();
    }
    return saveForCommand(target->stored(), path, target->stored().digest, arguments);
}

} // namespace hitlab::cli
