#include "app/document/tile_commands.h"
#include "app/document/hitbox_commands.h"
#include "app/document/property_commands.h"
#include "app/document/sprite_edits.h"
#include "core/edits/frame_fitter.h"
#include "core/edits/track_edits.h"
#include "core/export/flat_asset.h"
#include "core/fit/fit_score.h"
#include "core/import/import.h"
#include "core/model/seen_pixels.h"
#include "core/model/solid_marks.h"

namespace hitlab::edits {

namespace {

/// Returns the slope shapes that a tile can be given: the four triangles that halve it diagonally. If the
/// tile's art looks like one half of a gentler ramp, two tiles long, the shape of that half is added at the
/// front.
std::vector<Shape> slopeChoices(const BitMask &tile)
{
    constexpr double mostWrong = 0.15;
    const double w = tile.width();
    const double h = tile.height();
    std::vector<Shape> slopes{Polygon{{{0, h}, {w, 0}, {w, h}}}, Polygon{{{0, 0}, {w, h}, {0, h}}},
                              Polygon{{{0, 0}, {w, 0}, {0, h}}}, Polygon{{{0, 0}, {w, 0}, {w, h}}}};
    const std::array<Shape, 4> ramps{
        Polygon{{{0, h}, {w, h / 2}, {w, h}}}, Polygon{{{0, h / 2}, {w, 0}, {w, h}, {0, h}}},
        Polygon{{{0, 0}, {w, h / 2}, {w, h}, {0, h}}}, Polygon{{{0, h / 2}, {w, h}, {0, h}}}};
    const auto wrongShare = [&](const Shape &one) { return scoreFit(tile, {&one, 1}).wrongShare(); };
    if (const Shape ramp = std::ranges::min(ramps, {}, wrongShare);
        tile.count() > 0 && wrongShare(ramp) < mostWrong)
        slopes.insert(slopes.begin(), ramp);
    return slopes;
}

/// Records that a tile without shapes is meant to have none. It would otherwise still fill its cell on a
/// solid layer.
void markEmptied(Asset &asset, int tile)
{
    if (asset.type() == AssetType::Tileset && asset.keysOf(tile).isEmpty()
        && asset.art->frames[tile].hitboxes.isEmpty())
        asset.work.editFrame(asset.frameId(tile), [](FrameWork &work) { work.isCleared = true; });
}

/// Every orientation that `shape` can have on this tile.
std::vector<Shape> tileShapeChoices(TileShape shape, const BitMask &tile, const TileFloors &floors)
{
    const double w = tile.width();
    const double h = tile.height();
    const Vec2 half = Vec2{w, h} / 2;
    switch (shape) {
    case TileShape::Full:
        return {Box{0, 0, w, h}};
    case TileShape::Half:
        return {Box{0, half.y, w, h}, Box{0, 0, half.x, h}, Box{0, 0, w, half.y}, Box{half.x, 0, w, h}};
    case TileShape::Slope:
        return slopeChoices(tile);
    case TileShape::FlatTop:
        return {flatTopOf(tile, floors)};
    case TileShape::Empty:
        break;
    }
    return {};
}

} // namespace

Document::Change shapeTiles(TileShape shape)
{
    return [shape](Document::State &state) {
        std::map<AssetId, FrameFitter> fitters;
        std::map<FrameRef, Shape> chosen;
        for (const FrameRef tile : state.subjects()) {
            const Asset &asset = *state.project.findAsset(tile.asset);
            const std::shared_ptr<const Silhouette> pixels =
                seenPixels(asset.editedArt(tile.frame), asset.recipe.settings.threshold);
            const std::vector<Shape> choices = tileShapeChoices(
                shape, pixels->mask(),
                fitters.try_emplace(tile.asset, asset, FitOptions{FitShape::Auto}).first->second.floors());
            if (choices.empty() || asset.type() == AssetType::Level)
                continue;
            const std::vector<Shape> present = shapesOfKind(asset.frame(tile.frame).hitboxes, state.kind);
            const auto same = present.size() == 1 && !asset.keysOf(tile.frame).first().fit
                                  ? std::ranges::find(choices, present.front())
                                  : choices.end();
            chosen[tile] = same != choices.end() ? choices[(same - choices.begin() + 1) % choices.size()]
                                                 : std::ranges::min(choices, {}, [&](const Shape &one) {
                                                       return scoreFit(pixels->mask(), {&one, 1}).wrong();
                                                   });
        }
        clearPickedFrames(state);
        for (const FrameRef tile : shape == TileShape::Empty ? state.subjects() : QList<FrameRef>())
            markEmptied(state.project.editAsset(tile.asset), tile.frame);

        for (const auto &[tile, own] : chosen)
            hitlab::addHitbox(state.project.editAsset(tile.asset), tile.frame, state.kind, own);
    };
}

Document::Change makeTilesOneWay(bool isOneWay)
{
    return [isOneWay](Document::State &state) {
        std::map<AssetId, FrameFitter> fitters;
        for (const FrameRef tile : isOneWay ? state.subjects() : QList<FrameRef>()) {
            const Asset asset = *state.project.findAsset(tile.asset);
            if (asset.type() == AssetType::Level || !asset.frame(tile.frame).hitboxes.isEmpty()
                || isWholeCellSolid(asset, tile.frame))
                continue;
            const FrameFitter &fitter =
                fitters.try_emplace(tile.asset, asset, FitOptions{FitShape::Auto}).first->second;
            hitlab::addHitbox(
                state.project.editAsset(tile.asset), tile.frame, state.kind,
                flatTopOf(seenPixels(asset.editedArt(tile.frame), asset.recipe.settings.threshold)->mask(),
                          fitter.floors()));
        }
        setProperty(PropertyScope::Frame, "one_way", isOneWay)(state);
    };
}

void copyTilesAsProps(Document::State &state)
{
    QList<AssetId> props;
    for (const FrameRef picked : state.subjects()) {
        const Asset tileset = *state.project.findAsset(picked.asset);
        if (tileset.type() != AssetType::Tileset)
            continue;
        const Frame tile = tileset.frame(picked.frame, state.project.kinds);
        const QString role = classOrRole(tile.properties);
        Asset prop = stillAsset(assetNameOf((role.isEmpty() ? tileset.name : role) + u'_' + tile.name), tile,
                                tileset.recipe.settings.threshold);
        // A tile is static unless it says otherwise, but a sprite would fall.
        prop.work.properties = overlaid({{"static", true}}, tile.properties);
        if (isSensorByClass(tile.properties))
            prop.work.properties["sensor"] = true;
        props += state.project.addAsset(prop);
    }
    placeAssets(state, props);
}

} // namespace hitlab::edits
