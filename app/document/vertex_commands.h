#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

// Changes to the selected vertices. Each does nothing where there are none.

/// In frame pixels, in the order of their selection.
Ring selectedVertexPositions(const Document::State &state);
/// Puts each where `change` says.
Document::Change placeVertices(std::function<Vec2(Vec2)> change);
/// Onto one level line, or one upright one: the whole pixel nearest to their middle.
Document::Change alignVertices(Qt::Orientation line);
/// Onto the line between the two that are furthest apart.
void straightenVertices(Document::State &state);
/// A hole goes when fewer than three of its vertices are left. An outline that would be too small stays.
void deleteVertices(Document::State &state);

} // namespace hitlab::edits
