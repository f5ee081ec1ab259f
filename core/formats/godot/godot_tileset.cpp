#include "core/base/limits.h"
#include "core/base/xml.h"
#include "core/export/sheet_layout.h"
#include "core/formats/exporters.h"
#include "core/formats/godot/godot_resources.h"

#include <map>

namespace hitlab::exporters {

namespace {

/// Returns the number of columns in the exported atlas. It is the column count of the imported sheet or
/// tileset if there is one, and otherwise 16. It must not depend on the number of tiles, because Godot maps
/// refer to tiles by their position in the atlas.
int atlasColumns(const FlatAsset &asset)
{
    if (const std::optional<SheetLayout> grid = sourceGridOf(asset))
        return static_cast<int>(std::ranges::count(grid->cells, grid->cells.front().y, &IntRect::y));
    if (asset.tilesets.size() == 1) {
        const Result<XmlDocument> xml = XmlDocument::parse(asset.tilesets.first().xml);
        if (const int columns = xml ? xml->root().attribute("columns").toInt() : 0; columns > 0)
            return columns;
    }
    return 16;
}

/// Returns the size of a map cell: the size that at least half of the tiles have, or else `largest`. A
/// collection of images often holds a few props that are larger than the grid.
QSize gridSizeOf(const FlatAsset &asset, QSize largest)
{
    std::map<std::pair<int, int>, int> counts;
    for (const Frame &frame : asset.frames)
        ++counts[{frame.art.size().width(), frame.art.size().height()}];
    const auto usual = std::ranges::max_element(counts, {}, [](const auto &one) { return one.second; });
    const bool isGrid =
        asset.type == AssetType::Tileset && usual != counts.end() && 2 * usual->second >= asset.frameCount();
    return isGrid ? QSize(usual->first.first, usual->first.second) : largest;
}

/// The Variant::Type for a custom data layer that holds these values. 0 means any type.
int variantTypeOf(const std::map<int, PropertyValue> &values)
{
    enum Type { Any, Bool, Int, Float, String, Vector2 };
    QSet<int> types;
    for (const auto &[tile, value] : values) {
        const auto *number = std::get_if<double>(&value);
        types.insert(number && isWhole(*number) ? Int
                                                : std::array{Bool, Float, String, Vector2}.at(value.index()));
    }
    if (types.contains(Float))
        types.remove(Int);
    return types.size() == 1 ? *types.cbegin() : Any;
}

/// The bit of Godot's last physics layer. Sensors that would otherwise block bodies are moved to this layer.
constexpr qint64 sensorLayer = qint64{1} << (filterBits - 1);

class TilesetBuilder
{
public:
    using Properties = GodotText::Properties;

    explicit TilesetBuilder(const ExportJob &job) : m_job(job), m_columns(atlasColumns(job.asset))
    {
        for (const Frame &frame : job.asset.frames)
            m_cell = m_cell.expandedTo(frame.art.size());
        m_grid = gridSizeOf(job.asset, m_cell);
        // Godot centres a tile's picture on the map cell, and can shift it only by whole pixels.
        m_cell += QSize((m_cell - m_grid).width() % 2, (m_cell - m_grid).height() % 2);
    }

    Result<ExportOutput> build()
    {
        const Result<QString> texture = addAtlas();
        if (!texture)
            return texture.error();
        checkGodotFilters(m_job, m_output);
        Properties source{{"texture", *texture},
                          {"texture_region_size", vectorText(m_cell.width(), m_cell.height())}};
        Properties tileset{{"tile_size", vectorText(m_grid.width(), m_grid.height())}};
        addPhysicsLayers(tileset);
        collectData();
        for (int tile = 0; tile < m_job.asset.frameCount(); ++tile)
            addTile(source, tile);
        for (int layer = 0; const auto &[name, values] : m_data) {
            const QString key = "custom_data_layer_" + QString::number(layer++);
            tileset += Properties{{key + "/name", GodotText::string(name)},
                                  {key + "/type", QString::number(variantTypeOf(values))}};
        }
        tileset.append({"sources/0", m_text.addResource("TileSetAtlasSource", source)});
        m_output.files.prepend({m_job.baseName + ".tres", m_text.resourceText("TileSet", tileset)});
        keepGodotUid(m_output, m_job);
        warnOfOmissions();
        return m_output;
    }

private:
    static QString vectorText(int x, int y) { return QStringLiteral("Vector2i(%1, %2)").arg(x).arg(y); }
    QPoint placeOf(int tile) const { return {tile % m_columns, tile / m_columns}; }
    /// A tile that is smaller than its cell is aligned to the cell's bottom left corner, as in Tiled.
    QPoint offsetOf(int tile) const
    {
        return {0, m_cell.height() - m_job.asset.frames[tile].art.size().height()};
    }

    Result<QString> addAtlas()
    {
        const int count = m_job.asset.frameCount();
        if (texturePlaceOf(m_job) == TexturePlace::None)
            return Error{Tr::tr("a TileSet needs its picture; use --texture file or embed")};
        const qint64 width = qint64{std::min(count, m_columns)} * m_cell.width();
        const qint64 height = qint64{placeOf(count - 1).y() + 1} * m_cell.height();
        if (const Status fits = limits::checkImageSize(width, height); !fits)
            return fits.error().about(Tr::tr("the sheet of its frames"));
        SheetLayout layout{{static_cast<int>(width), static_cast<int>(height)}};
        for (int tile = 0; tile < count; ++tile) {
            const QPoint corner(placeOf(tile).x() * m_cell.width(), placeOf(tile).y() * m_cell.height());
            layout.cells.push_back(
                IntRect::of(m_job.asset.frames[tile].art.size()).translated(corner + offsetOf(tile)));
            layout.distinctFrames.push_back(tile);
        }
        return addGodotTexture(m_text, paintSheet(m_job.asset, layout), m_job, ".tiles.png", m_output);
    }

    /// True if the hitbox is a sensor that would block bodies. Tile polygons are always solid in Godot, so a
    /// sensor must be on a layer that bodies do not collide with.
    bool wouldBlock(const EngineHitbox &one) const
    {
        return one.isSensor && !one.physics.category
               && (one.filter.category & filterOfKind(m_job.kinds.solidKind(), m_job.kinds).mask) != 0;
    }

    /// Identifies the hitbox's physics layer: its kind, followed by the settings that Godot stores per layer.
    Properties layerOf(const EngineHitbox &one)
    {
        return Properties{{"kind", one.hitbox.kind}}
               + godotLayers(wouldBlock(one) ? CollisionFilter{sensorLayer, 0} : one.filter)
               + Properties{{"physics_material", addGodotMaterial(m_text, one.physics)}};
    }

    void addPhysicsLayers(Properties &tileset)
    {
        for (const HitboxKind &kind : m_job.kinds.kinds()) {
            for (const EngineFrame &frame : m_job.shapes) {
                for (const EngineHitbox &one : frame.hitboxes) {
                    if (one.hitbox.kind == kind.name && !m_layers.contains(layerOf(one)))
                        m_layers.append(layerOf(one));
                }
            }
        }
        QStringList kinds;
        for (const Properties &layer : std::as_const(m_layers)) {
            for (const auto &[key, value] : layer.mid(1))
                tileset.append({"physics_layer_" + QString::number(kinds.size()) + u'/' + key, value});
            kinds += GodotText::string(layer.first().second);
        }
        tileset += m_text.metadata({{"kinds", m_text.array("String", kinds.join(u", "))}});
    }

    void collectData()
    {
        for (int tile = 0; tile < m_job.asset.frameCount(); ++tile) {
            const Frame &frame = m_job.asset.frames[tile];
            PropertyMap all = frame.properties;
            for (const Hitbox &hitbox : frame.hitboxes)
                all = overlaid(all, hitbox.properties);
            for (const NamedPoint &point : frame.points)
                all.insert(point.name, point.position + toCenter(tile));
            for (const auto &[name, value] : all.asKeyValueRange())
                m_data[name][tile] = value;
        }
    }

    Vec2 toCenter(int tile) const
    {
        return {-m_grid.width() / 2.0, m_grid.height() / 2.0 - m_job.asset.frames[tile].art.size().height()};
    }

    void addTile(Properties &source, int tile)
    {
        const QString key = QStringLiteral("%1:%2/0").arg(placeOf(tile).x()).arg(placeOf(tile).y());
        if (m_job.shapes[tile].hitboxes.empty() && m_job.asset.silhouette(tile)->solidCount() == 0)
            return;
        source.append({key, "0"});
        if (const QSize shift = (m_cell - m_grid) / 2; !shift.isNull())
            source.append({key + "/texture_origin", vectorText(-shift.width(), shift.height())});
        QHash<qsizetype, int> polygonCounts;
        for (const EngineHitbox &one : m_job.shapes[tile].hitboxes) {
            const qsizetype layer = m_layers.indexOf(layerOf(one));
            for (const Shape &part : one.parts) {
                const std::optional<Capsule> round = asCapsule(part);
                const Ring ring = asPolygon(part, sidesFor(round ? round->radius : 0)).outline;
                const QString polygon = QStringLiteral("%1/physics_layer_%2/polygon_%3/")
                                            .arg(key)
                                            .arg(layer)
                                            .arg(polygonCounts[layer]++);
                source.append(
                    {polygon + "points", m_text.points(Affine::translation(toCenter(tile)).map(ring))});
                if (isOneWay(one.hitbox))
                    source.append({polygon + "one_way", "true"});
            }
        }
        for (int layer = 0; const auto &[name, values] : m_data) {
            if (values.contains(tile))
                source.append(
                    {key + "/custom_data_" + QString::number(layer), GodotText::value(values.at(tile))});
            ++layer;
        }
    }

    void warnOfOmissions()
    {
        QStringList &warnings = m_output.warnings;
        if (anyHitbox(m_job, [](const EngineHitbox &one) { return !one.circles().empty(); }))
            warnings += Tr::tr("a tile has no circles, so they are approximated by polygons");
        if (anyHitbox(m_job, [this](const EngineHitbox &one) { return wouldBlock(one); }))
            warnings += Tr::tr("its sensors are on physics layer 32, where they block nothing; an Area2D "
                               "with that layer in its mask detects them");
        if (std::ranges::any_of(m_job.asset.frames,
                                [this](const Frame &frame) { return frame.art.size() != m_grid; }))
            warnings +=
                Tr::tr("its frames differ in size, so each stands at the bottom left of a tile of %1 px")
                    .arg(sizeText(m_grid.width(), m_grid.height()));
        if (!m_job.asset.animations.isEmpty())
            warnings += Tr::tr("its animations are left out: Godot needs their frames in adjacent cells that "
                               "are not used as tiles");
    }

    const ExportJob &m_job;
    int m_columns;
    /// The size of a cell of the atlas, and of a cell of the map.
    QSize m_cell{0, 0};
    QSize m_grid;
    GodotText m_text{GodotText::Version::Four};
    ExportOutput m_output;
    QList<Properties> m_layers;
    /// The tiles' custom data, by property name and then by tile.
    std::map<QString, std::map<int, PropertyValue>> m_data;
};

} // namespace

Exporter godot4Tileset()
{
    ShapeRules rules = godotRules;
    rules.capsules = ShapeRules::Capsules::AsPolygon;
    return {.id = "godot4-tileset",
            .name = Tr::tr("Godot 4 TileSet"),
            .summary = Tr::tr(
                "A TileSet for a TileMapLayer: a tile for each frame, and a physics layer for each type"),
            .rules = rules,
            .options = {textureOption()},
            .ownEndings = {".tiles.png"},
            .make = [](const ExportJob &job) { return TilesetBuilder(job).build(); },
            .physics = PhysicsEngine::Godot,
            .usualFor = {GameEngine::Godot},
            .isForTilesets = true};
}

} // namespace hitlab::exporters
