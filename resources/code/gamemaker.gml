// Choose the kind of mask in the Sprite Editor, under Collision Mask, or once in code:
//   sprite_collision_mask(spr_player, true, bboxmode_manual, left, top, right, bottom, KIND, 0);
// Rectangle                 bboxkind_rectangular (on HTML5, one set in code turns with the sprite)
// Rectangle With Rotation   choose it in the Sprite Editor
// Ellipse                   bboxkind_ellipse
// Diamond                   bboxkind_diamond
// Precise                   bboxkind_precise
// The last argument is the tolerance: a pixel is solid if its alpha is above it.

// In the Step event. The mask follows image_xscale, image_yscale and image_angle,
// which runs counter-clockwise. A plain rectangle grows as it turns, and stays upright.
if (place_meeting(x, y, obj_enemy)) {
    show_debug_message("hit");
}
