#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

// Commands that edit the selected vertices. Each does nothing if no vertex is selected.

/// The positions of the selected vertices, in frame pixels and in the order of selection.
Ring selectedVertexPositions(const Document::State &state);
/// Moves each selected vertex to the position that `change` returns for it.
Document::Change placeVertices(std::function<Vec2(Vec2)> change);
/// Moves the selected vertices onto one horizontal or vertical line, at the whole pixel nearest to their
/// middle.
Document::Change alignVertices(Qt::Orientation line);
/// Moves the selected vertices onto the line between the two of them that are furthest apart.
void straightenVertices(Document::State &state);
/// Deletes the selected vertices. A hole that would have fewer than three vertices is removed. An outer ring
/// that would have fewer than three is left unchanged.
void deleteVertices(Document::State &state);

} // namespace hitlab::edits
