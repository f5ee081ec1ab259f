#pragma once

#include <QColor>
#include <QPalette>

namespace hitlab {

enum class Theme { System, Light, Dark };

/// Sets the application's style and palette.
void applyTheme(Theme theme);

/// What a text or a banner conveys, such as a hit or an error. The tone decides the colour. Always show the
/// meaning in words or an icon too, and never by colour alone.
enum class Tone { Plain, Muted, Hit, FalseHit, FalseMiss, Info, Good, Warning, Error };

bool isDark(const QPalette &palette);
/// The text colour for a tone, chosen to be readable on the palette's backgrounds.
QColor toneColor(Tone tone, const QPalette &palette);
/// Returns the palette's base colour, lightly tinted with the tone's colour.
QColor toneBackground(Tone tone, const QPalette &palette);

} // namespace hitlab
