#pragma once

#include "core/base/text.h"
#include "core/collision/method.h"

/// The built-in collision methods, each in its own source file. allMethods() lists them.
namespace hitlab::methods {

Method exact();
Method blocks();

Method pygameRect();
Method pygameMask();
Method scratch();
Method gameMaker();
Method phaserArcade();
Method godot();

Method hitTestObject();
Method xna();
Method xnaTransformed();
Method bitmapHitTest();
Method colorBounds();
Method tink();
Method aone();

Method tightBox();
Method circle();
Method orientedBox();
Method hull();
Method hitboxes();

} // namespace hitlab::methods
