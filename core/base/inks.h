#pragma once

#include <QRgb>

/// The colours that carry meaning, in the editor and in saved pictures. They differ in lightness as
/// well as hue, so people with a colour-vision deficiency can tell them apart.
namespace hitlab::inks {

constexpr QRgb spriteA = 0xFF56B4E9;
constexpr QRgb spriteB = 0xFFF0A828;
constexpr QRgb colliding = 0xFFE0147A;
constexpr QRgb overlap = 0xFFFFFFFF;
constexpr QRgb found = 0xFF2EE6A8;
constexpr QRgb guide = 0xFFF4F4F4;
/// falseHit marks a collision where there is no art. falseMiss marks art that has no collision. Both are used
/// for collision methods and for hitboxes.
constexpr QRgb falseHit = 0xFFFFE033;
constexpr QRgb falseMiss = 0xFF8E5BFF;
/// The colour of an outline that crosses itself.
constexpr QRgb flaw = 0xFFD8281C;
/// Colours for the two charts that show when a pair of sprites collides: the contact map (for every offset
/// between the sprites) and the reach grid (for every pair of frames).
constexpr QRgb bothHit = 0xFF7C8796;
constexpr QRgb pending = 0x38808890;
constexpr QRgb pictureBackground = 0xFF1B1E24;
/// Drawn under every line, so that the line shows on any art.
constexpr QRgb halo = 0xB0101418;

} // namespace hitlab::inks
