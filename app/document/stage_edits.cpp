#include "app/document/stage_edits.h"

#include "core/edits/set_up.h"

namespace hitlab::edits {

int facingSignOf(const Document::State &state, const Sprite &sprite)
{
    return facingSign(state.project.assetOf(sprite), sprite.pose, state.project.kinds);
}

Document::Change setFacing(Facing facing)
{
    return [facing](Document::State &state) {
        if (!state.currentSprite())
            return;
        const Sprite character = *state.currentSprite();
        state.project.editAsset(character.asset).work.facing = facing;
        const Sprite *opponent = currentOpponent(state);
        if (!opponent)
            return;
        const Sprite before = *opponent;
        if (facingSignOf(state, before) == facingSignOf(state, character))
            state.project.editSprite(before.id).pose.flipH = !before.pose.flipH;
        setOpponentDistance(std::abs(before.pose.position.x - character.pose.position.x))(state);
    };
}

const Sprite *currentOpponent(const Document::State &state)
{
    return state.currentSprite() ? state.project.findOpponent(*state.currentSprite()) : nullptr;
}

Document::Change setOpponent(AssetId asset)
{
    return [asset](Document::State &state) {
        if (!state.currentSprite() || !state.project.findAsset(asset))
            return;
        const Sprite character = *state.currentSprite();
        const Sprite *former = currentOpponent(state);
        const double distance = former ? std::abs(former->pose.position.x - character.pose.position.x)
                                       : std::ceil(0.7 * state.posed(character).box().width());
        removeOpponent(state);
        const Asset art = *state.project.findAsset(asset);
        const Animation stance =
            restingAnimation(art.playableAnimations() << Animation{{}, {{art.firstVisibleFrame()}}});
        // The opponent grows or shrinks as much as the user has scaled the character.
        const Vec2 usual = state.project.gameScaleOf(state.project.assetOf(character));
        const Vec2 own = state.project.gameScaleOf(art);
        const Pose pose{
            .position = character.pose.position,
            .scale = {own.x * character.pose.scale.x / usual.x, own.y * character.pose.scale.y / usual.y},
            .flipH = facingSign(art, {}, state.project.kinds) == facingSignOf(state, character)};
        const SpriteId id = state.addSprite(
            {.name = QStringLiteral("opponent"), .asset = asset, .pose = pose, .opponentOf = character.id},
            stance.steps.first().frame);
        state.playheads[id].animation = stance.name;
        setOpponentDistance(distance)(state);
    };
}

void removeOpponent(Document::State &state)
{
    if (const Sprite *opponent = currentOpponent(state))
        state.project.removeSprites({opponent->id});
}

Document::Change setOpponentDistance(double distance)
{
    return [distance](Document::State &state) {
        if (const Sprite *opponent = currentOpponent(state)) {
            const Sprite character = *state.currentSprite();
            state.project.editSprite(opponent->id).pose.position.x =
                character.pose.position.x + facingSignOf(state, character) * distance;
        }
    };
}

void putPivotAtFeet(Document::State &state)
{
    if (!state.currentSprite())
        return;
    const Sprite sprite = *state.currentSprite();
    const Sprite *opponent = currentOpponent(state);
    const bool shareGround = opponent && opponent->pose.position.y == sprite.pose.position.y;
    setPivot(state, sprite.id, PivotScope::Asset,
             feetOf(state.project.assetOf(sprite), state.frameIndexOf(sprite)));
    if (shareGround) {
        const double ground = state.currentSprite()->pose.position.y;
        state.project.editSprite(currentOpponent(state)->id).pose.position.y = ground;
    }
}

} // namespace hitlab::edits
