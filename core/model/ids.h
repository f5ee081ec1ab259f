#pragma once

#include <QtGlobal>

#include <atomic>

namespace hitlab {

// Ids are valid only while the program runs, and are not saved. 0 means no id.
enum class AssetId : int {};
enum class SpriteId : int {};
enum class TrackId : int {};
/// A frame keeps its id when the art changes, provided that its picture can be matched to a frame of the new
/// art.
enum class FrameId : qint64 {};

/// Reserves `count` consecutive ids and returns the first. Ids are never reused, so an old id cannot refer to
/// a different object after a delete or an undo.
template <typename Id>
Id newIds(qsizetype count = 1)
{
    static std::atomic<qint64> next = 1;
    return static_cast<Id>(next.fetch_add(count));
}

} // namespace hitlab
