#pragma once

#include "core/base/json.h"
#include "core/export/exporter.h"

// Helpers that several export formats share.
namespace hitlab::exporters {

/// Rounds to a millionth of a pixel, for a value in units of `pixelsPerUnit` pixels. Never returns -0.
double rounded(double value, double pixelsPerUnit = 1);
/// The rounded() value, with a decimal point in every locale and no exponent.
QString decimal(double value);

/// Maps frame pixels to an engine's units with y up. Mapped rings run counter-clockwise.
struct UpwardSpace {
    Vec2 origin;
    double pixelsPerUnit = 1;

    double length(double pixels) const { return rounded(pixels / pixelsPerUnit, pixelsPerUnit); }
    Vec2 map(Vec2 point) const { return {length(point.x - origin.x), length(origin.y - point.y)}; }
    /// `ring` must run clockwise on screen.
    Ring map(const Ring &ring) const;
};

/// {x, y}
Json xyJson(Vec2 point);
Json xyJson(const Ring &ring);
/// density, friction and restitution as far as they are set, then category, mask and group.
Json::Object fixtureFacts(const EngineHitbox &one);
/// Adds "points" as {name, x, y, properties}, with `place` applied, and "properties"; each only if there are
/// any.
void appendFrameData(Json::Object &object, const Frame &frame, const std::function<Vec2(Vec2)> &place);
QString bodyTypeIdOf(const Frame &frame, const KindTable &kinds);
/// Adds "bodyType", and "static" for a static body or where the user has set it.
void appendBodyType(Json::Object &object, const Frame &frame, const KindTable &kinds);

/// Whether any hitbox of the job passes the test.
bool anyHitbox(const ExportJob &job, const std::function<bool(const EngineHitbox &)> &test);
/// For a format with one material and one filter per body: warns of frames whose solid hitboxes differ in the
/// fields that `setting` selects.
QStringList mixedBodyWarnings(const ExportJob &job, Physics (*setting)(const Physics &));
/// Whether the number has no fraction, and every engine holds it as an integer.
bool isWhole(double value);
/// One warning if a collision category uses none of the low 16 bits, which are all that Box2D 2 has.
QStringList wideFilterWarnings(const ExportJob &job);
/// name, width, height, pivot and duration.
Json::Object frameFacts(const Frame &frame);
/// name, frames, loop and durations, with the indices in the order in which they are shown.
Json::Object animationFacts(const Animation &animation, const FlatAsset &asset);
/// A list with the animationFacts() of each of the asset's animations.
Json animationsJson(const FlatAsset &asset);

ExportOutput oneFile(const ExportJob &job, const char *suffix, const QByteArray &bytes);

} // namespace hitlab::exporters
