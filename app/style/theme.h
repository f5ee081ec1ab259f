#pragma once

#include <QColor>
#include <QPalette>

namespace hitlab {

enum class Theme { System, Light, Dark };

/// Sets the application's style and palette.
void applyTheme(Theme theme);

/// What a piece of text or a banner means. Its colour is never the only sign of that.
enum class Tone { Plain, Muted, Hit, FalseHit, FalseMiss, Info, Good, Warning, Error };

bool isDark(const QPalette &palette);
/// The text colour for a tone, chosen to be readable on the palette's backgrounds.
QColor toneColor(Tone tone, const QPalette &palette);
/// The palette's base with a little of the tone in it.
QColor toneBackground(Tone tone, const QPalette &palette);

} // namespace hitlab
