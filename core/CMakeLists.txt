include(${PROJECT_SOURCE_DIR}/resources/packaging/libraries.cmake)
find_package(nlohmann_json 3.10 REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

find_path(HITLAB_STB_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(hitlab_core STATIC
    analysis/advice.cpp
    analysis/checks.cpp
    analysis/contact_map.cpp
    analysis/farthest.cpp
    analysis/frame_data.cpp
    analysis/ranking.cpp
    analysis/reach.cpp
    analysis/seams.cpp
    analysis/sweep.cpp
    base/backups.cpp
    base/file_lock.cpp
    base/file_names.cpp
    base/files.cpp
    base/json.cpp
    base/json_edit.cpp
    base/json_fields.cpp
    base/json_parser.cpp
    base/language.cpp
    base/limits.cpp
    base/line_diff.cpp
    base/name_words.cpp
    base/natural_order.cpp
    base/outputs.cpp
    base/parallel.cpp
    base/text.cpp
    base/text_encoding.cpp
    base/written_files.cpp
    base/xml.cpp
    collision/engines/gamemaker_instance.cpp
    collision/engines/godot_polygons.cpp
    collision/engines/phaser_body.cpp
    collision/engines/pygame_surface.cpp
    collision/engines/sample_scan.cpp
    collision/engines/scratch_costume.cpp
    collision/evaluate.cpp
    collision/flash/bitmap_data.cpp
    collision/flash/display_object.cpp
    collision/flash/flat_picture.cpp
    collision/hitbox_pairs.cpp
    collision/invisible_hit.cpp
    collision/method.cpp
    collision/method_list.cpp
    collision/methods/aone.cpp
    collision/methods/bitmap_hit_test.cpp
    collision/methods/blocks.cpp
    collision/methods/circle.cpp
    collision/methods/color_bounds.cpp
    collision/methods/convex.cpp
    collision/methods/exact.cpp
    collision/methods/explain.cpp
    collision/methods/gamemaker.cpp
    collision/methods/godot.cpp
    collision/methods/hit_test_object.cpp
    collision/methods/hitbox_helpers.cpp
    collision/methods/hitboxes.cpp
    collision/methods/hull.cpp
    collision/methods/oriented_box.cpp
    collision/methods/phaser_arcade.cpp
    collision/methods/pygame_mask.cpp
    collision/methods/pygame_rect.cpp
    collision/methods/scratch.cpp
    collision/methods/tight_box.cpp
    collision/methods/tink.cpp
    collision/methods/xna.cpp
    collision/methods/xna_transformed.cpp
    collision/moves.cpp
    collision/pair.cpp
    collision/probe.cpp
    collision/scene_contacts.cpp
    collision/stepping.cpp
    edits/animation_edits.cpp
    edits/fitting.cpp
    edits/following.cpp
    edits/frame_fitter.cpp
    edits/key_runs.cpp
    edits/pivot_edits.cpp
    edits/set_up.cpp
    edits/slice_hitboxes.cpp
    edits/track_edits.cpp
    edits/work_edits.cpp
    export/engine_shapes.cpp
    export/export_names.cpp
    export/export_plan.cpp
    export/export_warnings.cpp
    export/exporter.cpp
    export/flat_asset.cpp
    export/float_limits.cpp
    export/frame_shaper.cpp
    export/helper_files.cpp
    export/joined_job.cpp
    export/mask_png.cpp
    export/posed_asset.cpp
    export/sheet_layout.cpp
    export/write_exports.cpp
    export/writing.cpp
    fit/annealing.cpp
    fit/fit.cpp
    fit/fit_auto.cpp
    fit/fit_boxes.cpp
    fit/fit_cost.cpp
    fit/fit_goal.cpp
    fit/fit_memo.cpp
    fit/fit_polygons.cpp
    fit/fit_primitive.cpp
    fit/fit_score.cpp
    fit/fit_tile.cpp
    fit/guides.cpp
    fit/level.cpp
    fit/mirror.cpp
    fit/outline_editor.cpp
    fit/refining.cpp
    fit/staircases.cpp
    fit/surfaces.cpp
    fit/symmetric_search.cpp
    fit/thinning.cpp
    fit/trace.cpp
    formats/aseprite/aseprite.cpp
    formats/aseprite/file.cpp
    formats/aseprite/layers.cpp
    formats/aseprite/renderer.cpp
    formats/aseprite/user_data.cpp
    formats/atlas/atlas.cpp
    formats/atlas/atlas_frame.cpp
    formats/atlas/atlas_page.cpp
    formats/atlas/json_atlas.cpp
    formats/atlas/libgdx.cpp
    formats/atlas/plist.cpp
    formats/atlas/sparrow.cpp
    formats/box2d/box2d.cpp
    formats/exporters.cpp
    formats/gamemaker/mask_use.cpp
    formats/gamemaker/sprite.cpp
    formats/gamemaker/yy.cpp
    formats/godot/binary_resource.cpp
    formats/godot/curve_keys.cpp
    formats/godot/document.cpp
    formats/godot/game_files.cpp
    formats/godot/godot.cpp
    formats/godot/godot_body.cpp
    formats/godot/godot_nodes.cpp
    formats/godot/godot_resources.cpp
    formats/godot/godot_text.cpp
    formats/godot/godot_tileset.cpp
    formats/godot/moment.cpp
    formats/godot/property_keys.cpp
    formats/godot/scene.cpp
    formats/godot/scene_editor.cpp
    formats/godot/scene_kinds.cpp
    formats/godot/scene_picture.cpp
    formats/godot/scene_reader.cpp
    formats/godot/scene_shapes.cpp
    formats/godot/scene_tree.cpp
    formats/godot/scene_use.cpp
    formats/godot/scene_writer.cpp
    formats/godot/script_changes.cpp
    formats/godot/shape_properties.cpp
    formats/godot/tile_set_io.cpp
    formats/godot/value_track.cpp
    formats/image/apng.cpp
    formats/image/bmp.cpp
    formats/image/gif.cpp
    formats/image/jpeg.cpp
    formats/image/other_image.cpp
    formats/image/png.cpp
    formats/image/png_chunks.cpp
    formats/image/qt_image.cpp
    formats/image/svg.cpp
    formats/image/tga.cpp
    formats/image/webp.cpp
    formats/importers.cpp
    formats/json/shapes_json.cpp
    formats/libgdx/libgdx_bodies.cpp
    formats/love/love.cpp
    formats/masks/mask_c.cpp
    formats/masks/mask_json.cpp
    formats/masks/mask_pbm.cpp
    formats/masks/mask_sheet.cpp
    formats/mugen/action_use.cpp
    formats/mugen/air.cpp
    formats/mugen/air_writer.cpp
    formats/mugen/character.cpp
    formats/mugen/definition.cpp
    formats/mugen/groups.cpp
    formats/mugen/roster.cpp
    formats/mugen/sff.cpp
    formats/mugen/sff_packing.cpp
    formats/phaser/phaser.cpp
    formats/physics_editor/physics_editor.cpp
    formats/physics_editor/variant_stream.cpp
    formats/tiled/json_tiles_writer.cpp
    formats/tiled/json_tileset.cpp
    formats/tiled/level_reader.cpp
    formats/tiled/map_reader.cpp
    formats/tiled/tile_images.cpp
    formats/tiled/tile_layers.cpp
    formats/tiled/tile_objects.cpp
    formats/tiled/tile_placement.cpp
    formats/tiled/tiled_file.cpp
    formats/tiled/tiled_importers.cpp
    formats/tiled/tiled_project.cpp
    formats/tiled/tiled_properties.cpp
    formats/tiled/tileset_layout.cpp
    formats/tiled/tileset_reader.cpp
    formats/tiled/tileset_writer.cpp
    formats/unity/unity.cpp
    games/audit.cpp
    games/audit_attacks.cpp
    games/audit_bodies.cpp
    games/audit_hurt_boxes.cpp
    games/audit_repeats.cpp
    games/audit_report.cpp
    games/audit_steps.cpp
    games/game_code.cpp
    games/game_folder.cpp
    games/write_back.cpp
    geometry/affine.cpp
    geometry/box_tree.cpp
    geometry/enclosing.cpp
    geometry/lips.cpp
    geometry/polygon_ops.cpp
    geometry/pose.cpp
    geometry/primitives.cpp
    geometry/separation.cpp
    geometry/shape.cpp
    geometry/shape_overlap.cpp
    import/art_folder.cpp
    import/character.cpp
    import/character_cells.cpp
    import/character_guess.cpp
    import/character_layout.cpp
    import/character_names.cpp
    import/color_key.cpp
    import/compositing.cpp
    import/file_edits.cpp
    import/foreign_formats.cpp
    import/grid_evidence.cpp
    import/guessed_animations.cpp
    import/import.cpp
    import/importer.cpp
    import/page_finder.cpp
    import/picture_names.cpp
    import/slicing.cpp
    import/slicing_guess.cpp
    import/tags.cpp
    lessons/course.cpp
    lessons/falling_blocks.cpp
    lessons/goal.cpp
    lessons/grade.cpp
    lessons/lesson.cpp
    lessons/lesson_folder.cpp
    lessons/mark_tables.cpp
    lessons/marking.cpp
    lessons/migrate/released_work.cpp
    lessons/report.cpp
    lessons/workbook.cpp
    level/hitbox_merger.cpp
    level/level_edits.cpp
    level/level_warnings.cpp
    level/outlines.cpp
    level/placed_shapes.cpp
    level/solid_layers.cpp
    level/tile_index.cpp
    mask/bit_mask.cpp
    mask/block_pyramid.cpp
    mask/boundary.cpp
    mask/colliding_moves.cpp
    mask/faint_rim.cpp
    mask/islands.cpp
    mask/morphology.cpp
    mask/overlap.cpp
    mask/run_set.cpp
    mask/sampler.cpp
    mask/silhouette.cpp
    mask/word_kernels.cpp
    matching/art_change.cpp
    matching/by_likeness.cpp
    matching/by_name.cpp
    matching/by_picture.cpp
    matching/fit_doubts.cpp
    matching/frame_matching.cpp
    matching/likeness.cpp
    matching/pivot_following.cpp
    model/animation.cpp
    model/art.cpp
    model/art_source.cpp
    model/asset.cpp
    model/drawn_hitboxes.cpp
    model/file_conflicts.cpp
    model/fingerprint.cpp
    model/gamemaker_mask.cpp
    model/hitbox.cpp
    model/kinds.cpp
    model/mask_edits.cpp
    model/physics.cpp
    model/posed_sprite.cpp
    model/project.cpp
    model/properties.cpp
    model/review.cpp
    model/scene.cpp
    model/seen_pixels.cpp
    model/shape_json.cpp
    model/solid_marks.cpp
    model/track_list.cpp
    model/work.cpp
    project/check_json.cpp
    project/memory_json.cpp
    project/merge_layout.cpp
    project/migrate/guessed_text.cpp
    project/migrate/map_tiles.cpp
    project/migrate/older_project.cpp
    project/migrate/upgrade.cpp
    project/pose_json.cpp
    project/project_file.cpp
    project/project_reader.cpp
    project/project_writer.cpp
    project/relinking.cpp
    project/rereading.cpp
    project/set_up_json.cpp
    project/stand_ins.cpp
    project/tilesets.cpp
    project/unknown_keys.cpp
    project/work_json.cpp
    project/work_reader.cpp
    project/work_writer.cpp
    render/hitbox_painter.cpp
    render/map_picture.cpp
    render/mark_painter.cpp
    render/pictures.cpp
    render/raster.cpp
    scripting/process_limits.cpp
    scripting/script.cpp
    scripting/script_child.cpp
    scripting/script_engine.cpp
    scripting/script_exporters.cpp
    scripting/script_methods.cpp
    scripting/script_process.cpp
    simulation/box2d_world.cpp
    simulation/contact_rules.cpp
    simulation/drop_test.cpp
    simulation/test_world.cpp
    simulation/walker.cpp
    split/mending.cpp
    split/piece.cpp
    split/split.cpp
    split/subdivision.cpp
    tracking/part_search.cpp
    tracking/part_template.cpp
    tracking/part_trail.cpp
    tracking/part_window.cpp
    tracking/picture_pyramid.cpp
    tracking/tracking.cpp
    tracking/trail_finder.cpp
    tracking/trellis.cpp
)
hitlab_target(hitlab_core)
target_link_libraries(hitlab_core
    PUBLIC Qt6::Core Qt6::Gui
    PRIVATE hwy::hwy ZLIB::ZLIB GIF::GIF pugixml::pugixml GEOS::geos_c box2d::box2d
        hitlab::webpdemux hitlab::webp hitlab::zstd
        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Qt6::Qml>)
target_include_directories(hitlab_core SYSTEM PRIVATE ${HITLAB_STB_HEADERS})
# Only system headers are precompiled. After an edit to a comment, ccache serves the old precompiled header, and
# GCC's "#pragma once", which knows a file by its checksum, would then let the edited header in a second time.
target_precompile_headers(hitlab_core PRIVATE
    <QCoreApplication> <QImage> <QMap> <QSet> <mutex> <span> <unordered_set> <variant>)

hitlab_batch(hitlab_core 3 geometry mask render fit split tracking)
hitlab_batch(hitlab_core 3 collision)
target_include_directories(hitlab_core SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
hitlab_batch(hitlab_core 1 formats)
# A later batch takes its sources out of an earlier one.
hitlab_batch(hitlab_core 1 formats/godot formats/mugen formats/gamemaker games)


hitlab_batch(hitlab_core 1 model edits level matching project)
hitlab_batch(hitlab_core 1 base import export analysis simulation)
# On its own, so that a program that links the installed library needs no Qt Qml.
hitlab_batch(hitlab_core 1 scripting lessons)

# Each becomes a string literal in NAME.inc.
foreach(name IN ITEMS HitlabColliders.cs prelude.js)
    set(path ${PROJECT_SOURCE_DIR}/resources/engines/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} script)
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"script(@script@)script\"\n" @ONLY)
endforeach()
target_include_directories(hitlab_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Highway includes this file once more for each instruction set.
set_source_files_properties(mask/word_kernels.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

# What other programs link: one header, which shows neither Qt nor the types above.
add_library(hitlab_api STATIC api/hitlab.cpp)
add_library(hitlab::core ALIAS hitlab_api)
hitlab_target(hitlab_api)
target_compile_features(hitlab_api INTERFACE cxx_std_17)
target_include_directories(hitlab_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/include>)
target_link_libraries(hitlab_api PRIVATE hitlab_core)
set_target_properties(hitlab_api PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
set_target_properties(hitlab_core PROPERTIES EXPORT_NAME internals POSITION_INDEPENDENT_CODE ON)
