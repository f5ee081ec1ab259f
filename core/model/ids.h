#pragma once

#include <QtGlobal>

#include <atomic>

namespace hitlab {

// Ids last while the program runs, and are not saved. 0 stands for none.
enum class AssetId : int {};
enum class SpriteId : int {};
enum class TrackId : int {};
/// A frame keeps its id for as long as its picture can be followed through changes to the art.
enum class FrameId : qint64 {};

/// The first of `count` consecutive ids. None is given out twice, so an id cannot come to mean something else
/// after a delete or an undo.
template <typename Id>
Id newIds(qsizetype count = 1)
{
    static std::atomic<qint64> next = 1;
    return static_cast<Id>(next.fetch_add(count));
}

} // namespace hitlab
