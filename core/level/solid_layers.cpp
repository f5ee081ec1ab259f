#include "core/level/solid_layers.h"
#include "core/base/text.h"
#include "core/model/physics.h"
#include "core/model/solid_marks.h"
#include <set>

namespace hitlab {

namespace {

using Reason = LayerVerdict::Reason;

struct LayerFacts {
    /// The top left corners of a tile layer's cells.
    std::vector<Vec2> cells;
    /// The corners of the cells whose tiles have a solid shape, or are marked as solid.
    std::vector<Vec2> markedCells;
    /// True if the layer has a tile that identifies it as ground: one that is marked as solid or has a solid
    /// shape. One-way platforms do not count. A tile placed as an object counts only if it is marked as
    /// solid, unless the map has no tile layer.
    bool marksGround = false;
    bool hasMarkedTile = false;
    /// True if the files give any of the layer's tiles a shape, even a sensor or one that cannot be read.
    bool hasAnyShape = false;
    /// Those of the layer's objects that are marked as solid.
    QList<Hitbox> markedObjects;
    NameHint hint = NameHint::None;

    bool hasMarks() const { return hint != NameHint::Trigger && (marksGround || !markedObjects.isEmpty()); }
};

std::vector<LayerFacts> factsOfLayers(const Level &level)
{
    std::vector<LayerFacts> facts(level.layers.size());
    const bool hasTileLayer = !std::ranges::all_of(level.layers, &LevelLayer::holdsObjects);
    for (const LevelTile &tile : level.tiles) {
        const bool hasShape = std::ranges::any_of(tile.inFile.hitboxes,
                                                  [](const Hitbox &shape) { return !isSensor(shape, {}); });
        for (const TileStance &stance : tile.stances) {
            LayerFacts &own = facts[stance.layer];
            const std::optional<bool> mark = solidMark(overlaid(tile.inFile.properties, stance.properties));
            own.cells.insert(own.cells.end(), stance.cells.begin(), stance.cells.end());
            if (mark.value_or(hasShape))
                own.markedCells.insert(own.markedCells.end(), stance.cells.begin(), stance.cells.end());
            own.hasAnyShape =
                own.hasAnyShape || !tile.inFile.hitboxes.isEmpty()
                || level.tilesets[tile.tileset].tilesWithUnreadShapes.contains(level.nameOf(tile));
            const bool isOneWayTile = isOneWay({.properties = tile.inFile.properties});
            own.hasMarkedTile = own.hasMarkedTile || (mark == true && !isOneWayTile);
            own.marksGround =
                own.marksGround
                || (mark.value_or(hasShape && (!level.layers[stance.layer].holdsObjects || !hasTileLayer))
                    && !isOneWayTile);
        }
    }
    for (size_t index = 0; const LevelLayer &layer : level.layers) {
        LayerFacts &own = facts[index++];
        std::ranges::copy_if(layer.objects, std::back_inserter(own.markedObjects),
                             [](const Hitbox &object) { return solidMark(object.properties) == true; });
        own.hint = hintOfLayerName(layer.path.last());
        // A layer inside a group with a name such as "collision" is treated as having that name itself. Other
        // group names, such as "ground", are not inherited.
        if (own.hint == NameHint::None
            && std::ranges::count(layer.path, NameHint::Collision, hintOfLayerName) > 0)
            own.hint = NameHint::Collision;
    }
    return facts;
}

/// True if the layer mixes walls with other things: most of its objects are marked as solid, but some
/// unmarked ones were given a name by the map's author. The game may then tell the objects apart by name.
bool mixesWallsWithThings(const LevelLayer &layer)
{
    const auto isWall = [](const Hitbox &object) {
        return solidMark(object.properties) == true && !isOneWay(object);
    };
    const auto isThing = [](const Hitbox &object) {
        return !solidMark(object.properties) && !isAutomaticName(object.name, object.kind);
    };
    return 2 * std::ranges::count_if(layer.objects, isWall) > layer.objects.size()
           && std::ranges::any_of(layer.objects, isThing);
}

class LayerJudge
{
public:
    explicit LayerJudge(const Asset &asset)
        : m_level(*asset.art->level()), m_chosen(asset.work.layerUses), m_facts(factsOfLayers(m_level))
    {
    }

    std::vector<LayerVerdict> verdicts()
    {
        for (size_t index = 0; index < m_facts.size(); ++index) {
            m_verdicts.push_back(verdictAlone(m_level.layers[index], m_facts[index]));
            m_verdicts.back().count = std::ssize(m_facts[index].cells) + m_level.layers[index].objects.size();
        }
        doubtObjectsUnderCollision();
        judgeDoubtfulLayers(NameHint::Obstacle);

        if (isAnythingSolid())
            judgeDoubtfulLayers(NameHint::Ground);
        else if (m_chosen.isEmpty())
            judgeUnmarkedMap();
        for (LayerVerdict &verdict : m_verdicts) {
            if (verdict.reason == Reason::Unknown && !m_chosen.isEmpty())
                verdict.reason = Reason::Unmarked;
        }
        if (isAnythingSolid())
            leaveOutScenery();
        return m_verdicts;
    }

private:
    LayerVerdict verdictAlone(const LevelLayer &layer, const LayerFacts &facts) const
    {
        const QStringList names = layer.path + QStringList{layer.name()};
        for (auto name = names.rbegin(); name != names.rend(); ++name) {
            if (m_chosen.contains(*name))
                return {m_chosen[*name], Reason::Chosen};
        }
        if (const std::optional<bool> mark = solidMark(layer.properties))
            return *mark ? LayerVerdict{LayerUse::Solid, Reason::MarkedSolid}
                         : LayerVerdict{LayerUse::Nothing, Reason::MarkedEmpty};
        if (layer.hasParallax)
            return {LayerUse::Nothing, Reason::Parallax};
        const bool isNamedSolid =
            facts.hint == NameHint::Collision || facts.hint == NameHint::OneWay
            || (layer.holdsObjects && (facts.hint == NameHint::Obstacle || facts.hint == NameHint::Ground));
        if (isNamedSolid)
            return mixesWallsWithThings(layer) ? LayerVerdict{LayerUse::Shapes, Reason::Unknown}
                                               : LayerVerdict{LayerUse::Solid, Reason::Named};
        return {LayerUse::Shapes, facts.markedCells.empty() && facts.markedObjects.isEmpty()
                                      ? Reason::Unmarked
                                      : Reason::HasMarks};
    }

    bool isAnythingSolid() const
    {
        for (size_t index = 0; index < m_verdicts.size(); ++index) {
            const LayerVerdict &verdict = m_verdicts[index];
            if (verdict.use == LayerUse::Shapes ? m_facts[index].hasMarks()
                                                : verdict.use != LayerUse::Nothing && verdict.count > 0)
                return true;
        }
        return false;
    }

    double filledShare(size_t index) const
    {
        return static_cast<double>(m_facts[index].cells.size()) * m_level.cell.width() * m_level.cell.height()
               / (m_level.area.width() * m_level.area.height());
    }

    /// Estimates, from a sample, the share of this tile layer's tiles that lie where another layer is already
    /// solid.
    double coveredShare(size_t judged) const
    {
        constexpr size_t mostSamples = 200;
        std::set<std::pair<double, double>> cells;
        QList<Hitbox> objects;
        for (size_t index = 0; index < m_facts.size(); ++index) {
            const LayerFacts &facts = m_facts[index];
            const LevelLayer &layer = m_level.layers[index];
            // Skip other tile layers whose names suggest the same purpose. Two wall layers that overlap are
            // both solid, so neither makes the other redundant.
            if (index == judged || m_verdicts[index].use == LayerUse::Nothing
                || (facts.hint == m_facts[judged].hint && !layer.holdsObjects))
                continue;
            const bool isWhole = m_verdicts[index].use != LayerUse::Shapes;
            objects += isWhole ? layer.objects : facts.markedObjects;
            for (const Vec2 cell : isWhole ? facts.cells : facts.markedCells)
                cells.emplace(cell.x, cell.y);
        }
        const std::vector<Vec2> &own = m_facts[judged].cells;
        const Vec2 half = Vec2::of(QPoint(m_level.cell.width(), m_level.cell.height())) / 2;
        double samples = 0;
        double covered = 0;
        for (size_t index = 0; index < own.size(); index += own.size() / mostSamples + 1) {
            const Vec2 cell = own[index];
            const auto holdsCell = [&](const Hitbox &object) { return contains(object.shape, cell + half); };
            covered += cells.contains({cell.x, cell.y}) || std::ranges::any_of(objects, holdsCell) ? 1 : 0;
            ++samples;
        }
        return covered / samples;
    }

    /// Finds object layers that seemed solid only from a name such as "platforms", but whose objects lie
    /// under those of a collision layer. Such objects may be only scenery, so the user is asked whether the
    /// layer is solid.
    void doubtObjectsUnderCollision()
    {
        constexpr qsizetype mostSamples = 200;
        QList<Hitbox> collision;
        for (size_t index = 0; index < m_facts.size(); ++index) {
            if (m_facts[index].hint == NameHint::Collision && m_verdicts[index].use == LayerUse::Solid)
                collision += m_level.layers[index].objects;
        }
        const auto isCovered = [&](const Hitbox &object) {
            const Vec2 centre = boundsOf(object.shape).center();
            return std::ranges::any_of(collision,
                                       [&](const Hitbox &cover) { return contains(cover.shape, centre); });
        };
        for (size_t index = 0; index < m_facts.size(); ++index) {
            LayerVerdict &verdict = m_verdicts[index];
            const NameHint hint = m_facts[index].hint;
            if (verdict.reason == Reason::Named && (hint == NameHint::Obstacle || hint == NameHint::Ground)
                && std::ranges::any_of(m_level.layers[index].objects.mid(0, mostSamples), isCovered))
                verdict = {LayerUse::Shapes, Reason::Unknown, verdict.count};
        }
    }

    /// Decides whether tile layers with names such as "walls" or "ground" are solid themselves, or are only
    /// pictures over another layer's collision.
    void judgeDoubtfulLayers(NameHint hint)
    {
        // A layer that fills more than this share of the map is taken for a top-down floor or a backdrop.
        constexpr double mostFilled = 0.7;
        constexpr double mostlyCovered = 0.5;
        constexpr double hardlyCovered = 0.05;
        for (size_t index = 0; index < m_facts.size(); ++index) {
            LayerVerdict &verdict = m_verdicts[index];
            const LayerFacts &facts = m_facts[index];
            const bool isOpen =
                verdict.reason == Reason::Unmarked
                || (verdict.reason == Reason::HasMarks
                    && !(hint == NameHint::Obstacle ? facts.hasMarkedTile : facts.marksGround));
            if (facts.hint != hint || !isOpen || facts.cells.empty()
                || (hint == NameHint::Ground && filledShare(index) > mostFilled))
                continue;
            const double covered = coveredShare(index);
            if (covered >= mostlyCovered)
                verdict.reason = Reason::Covered;
            else if (hint == NameHint::Obstacle && covered < hardlyCovered && facts.markedCells.empty())
                verdict = {LayerUse::Solid, Reason::Named, verdict.count};
            else
                verdict.reason = Reason::Unknown;
        }
    }

    /// Keeps a background layer from becoming solid when the user gives shapes to a whole tileset.
    void leaveOutScenery()
    {
        for (size_t index = 0; index < m_verdicts.size(); ++index) {
            const LevelLayer &layer = m_level.layers[index];
            LayerVerdict &verdict = m_verdicts[index];
            if (verdict.reason == Reason::Unmarked && !layer.holdsObjects && layer.error.isEmpty()
                && !m_facts[index].hasAnyShape && namesScenery(layer.path.last()))
                verdict = {LayerUse::Nothing, Reason::Scenery, verdict.count};
        }
    }

    void judgeUnmarkedMap()
    {
        constexpr double mostFilled = 0.9;
        const auto isNameless = [](const Hitbox &object) {
            return isAutomaticName(object.name, KindTable().solidKind());
        };
        std::vector<size_t> candidates;
        for (size_t index = 0; index < m_verdicts.size(); ++index) {
            const LevelLayer &layer = m_level.layers[index];
            const bool hasOnlyMarkedTiles =
                !layer.holdsObjects && m_facts[index].markedCells.size() == m_facts[index].cells.size();
            if (m_verdicts[index].use != LayerUse::Shapes || m_verdicts[index].count == 0
                || hasOnlyMarkedTiles)

                continue;
            m_verdicts[index].reason = Reason::Unknown;
            // Objects with names are taken for game entities. Only nameless objects may be walls.
            if (!layer.holdsObjects || std::ranges::any_of(layer.objects, isNameless))
                candidates.push_back(index);
        }
        if (candidates.size() != 1 || m_level.layers[candidates[0]].holdsObjects
            || filledShare(candidates[0]) > mostFilled)
            return;
        for (LayerVerdict &verdict : m_verdicts)
            verdict.reason = verdict.reason == Reason::Unknown ? Reason::Unmarked : verdict.reason;
        m_verdicts[candidates[0]].use = LayerUse::Fitted;
        m_verdicts[candidates[0]].reason = Reason::OnlyLayer;
    }

    const Level &m_level;
    const QMap<QString, LayerUse> &m_chosen;
    std::vector<LayerFacts> m_facts;
    std::vector<LayerVerdict> m_verdicts;
};

} // namespace

QString LayerVerdict::contentText(const LevelLayer &layer) const
{
    return (layer.holdsObjects ? Tr::tr("Objects: %1") : Tr::tr("Tiles: %1")).arg(countText(count));
}

QString LayerVerdict::useText() const
{
    if (reason == Reason::Unknown)
        return Tr::tr("Not known");
    const QStringList texts{Tr::tr("Nothing"), Tr::tr("Only tiles that have a shape or a solid property"),
                            Tr::tr("Every tile and object"), Tr::tr("Every tile, fitted to its picture")};
    return texts[static_cast<int>(use)];
}

QString LayerVerdict::reasonText() const
{
    switch (reason) {
    case Reason::Chosen:
        return Tr::tr("your choice");
    case Reason::MarkedSolid:
        return Tr::tr("its class or a property says that it is solid");
    case Reason::MarkedEmpty:
        return Tr::tr("its class or a property says that it is not solid");
    case Reason::Parallax:
        return Tr::tr("it has parallax");
    case Reason::Named:
        return Tr::tr("its name says that it is solid");
    case Reason::HasMarks:
        return Tr::tr("it has tiles with shapes, or things that are marked as solid");
    case Reason::Unmarked:
        return Tr::tr("the map's files give nothing on it a collision shape or a solid property");
    case Reason::Scenery:
        return Tr::tr("its name says that it is scenery");
    case Reason::Covered:
        return Tr::tr("other layers hold its collision");
    case Reason::OnlyLayer:
        return Tr::tr("it is the only tile layer");
    case Reason::Unknown:
        break;
    }
    return Tr::tr("the map does not say whether it is solid");
}

std::vector<LayerVerdict> layerVerdicts(const Asset &level)
{
    return LayerJudge(level).verdicts();
}

QStringList undecidedLayers(const Asset &level)
{
    QStringList names;
    for (size_t index = 0; const LayerVerdict &verdict : layerVerdicts(level)) {
        if (verdict.reason == Reason::Unknown)
            names += level.art->level()->layers[index].name();
        ++index;
    }
    return names;
}

Status chooseLayers(Asset &level, const QStringList &names, LayerUse use)
{
    const std::vector<LevelLayer> &layers = level.art->level()->layers;
    for (const QString &name : names) {
        if (std::ranges::none_of(layers, [&](const LevelLayer &layer) { return layer.answersTo(name); })) {
            QStringList known;
            std::ranges::transform(layers, std::back_inserter(known), &LevelLayer::name);
            return Error{Tr::tr("it has no layer '%1'; its layers are %2").arg(name, known.join(u", "))};
        }
        level.work.layerUses[name] = use;
    }
    return Success{};
}

void keepOnlyLayerSolid(Asset &level)
{
    for (size_t index = 0; const LayerVerdict &verdict : layerVerdicts(level)) {
        if (verdict.reason == Reason::OnlyLayer)
            level.work.layerUses[level.art->level()->layers[index].name()] = verdict.use;
        ++index;
    }
}

} // namespace hitlab
