#pragma once

#include "core/base/result.h"

/// Input that exceeds one of these limits is refused before memory is allocated for it.
namespace hitlab::limits {

// Fuzzing builds use smaller limits, or the fuzzer would spend its time filling huge images.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr qint64 pixelDivisor = 1024;
#else
constexpr qint64 pixelDivisor = 1;
#endif

constexpr int imageSide = 16'384;
constexpr qint64 imagePixels = qint64{8192} * 8192 / pixelDivisor;
constexpr qint64 imageFileBytes = qint64{1} << 30;

constexpr int frames = 65'536;
constexpr qint64 framePixelsTogether = (qint64{512} << 20) / pixelDivisor;
/// Limit on the pixels decompressed and drawn over all frames and layers of an Aseprite file.
constexpr qint64 layerPixelsTogether = (qint64{4} << 30) / pixelDivisor;
constexpr qint64 taggedFrames = qint64{16} << 20;

constexpr qint64 metadataBytes = qint64{256} << 20;
constexpr int metadataDepth = 64;
constexpr qint64 metadataValues = qint64{32} << 20;

constexpr double position = 1'000'000;
constexpr double minScale = 1.0 / 64;
constexpr double maxScale = 64;
constexpr double posedSide = 32'768;

constexpr double hitboxReach = 65'536;
constexpr int hitboxKinds = 4096;
/// Limits for a Tiled map: the total number of grid cells in all its layers, and the total number of corners
/// of the collision shapes placed on the map.
constexpr qint64 levelCells = (qint64{16} << 20) / pixelDivisor;
constexpr qint64 levelCorners = (qint64{4} << 20) / pixelDivisor;
/// Limit on the custom properties of one tile or layer of a level.
constexpr int tiledProperties = 256;
constexpr int marksOnHitboxLayer = 64;
/// Limit on an Aseprite file's number of slices multiplied by its number of frames.
constexpr qint64 sliceHitboxes = 1'000'000;
/// Limits for a Godot file: how many numbers its arrays hold, and how many other values it has.
constexpr qint64 godotNumbers = (qint64{32} << 20) / pixelDivisor;
constexpr qint64 godotValues = 2'000'000;
/// Limits for a Godot scene: its nodes (including instanced ones), the nesting depth of scenes and resources,
/// and its animations.
constexpr int godotNodes = 20'000;
constexpr int godotNesting = 32;
constexpr int godotClips = 4096;
/// Limits on the work of importing a Godot scene's animations. godotTrackTicks limits the total length, in
/// ticks, of all interpolated tracks. godotNodeMoments limits the number of nodes and tracks multiplied by
/// the number of points in time at which any value changes.
constexpr qint64 godotTrackTicks = 4'000'000 / pixelDivisor;
constexpr qint64 godotNodeMoments = 20'000'000 / pixelDivisor;
constexpr qint64 mugenTextBytes = qint64{32} << 20;
constexpr qint64 mugenBoxes = 1'000'000;

constexpr qint64 mapMoves = qint64{300} * 1000 * 1000;
constexpr int reachFrames = 512;
constexpr double minTicksPerSecond = 1;
constexpr double maxTicksPerSecond = 1000;
/// The longest that one frame may last, in milliseconds.
constexpr double frameDuration = 1'000'000'000;
constexpr double minSweepStep = 0.001;
constexpr double minPixelsPerMeter = 0.01;
constexpr double maxPixelsPerMeter = 100'000;

Status checkImageSize(qint64 width, qint64 height);
Status checkFrameTotals(qint64 frameCount, qint64 pixelsTogether);
Status checkKindCount(qint64 count);
Status checkPropertyCount(qint64 count);

} // namespace hitlab::limits
