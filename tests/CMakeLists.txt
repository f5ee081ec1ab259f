find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(ZLIB REQUIRED)
hitlab_find_library(webpmux webp/mux.h)

add_executable(hitlab_tests
    app/analysing_test.cpp
    app/assets_test.cpp
    app/canvas_test.cpp
    app/exporting_test.cpp
    app/fighter_test.cpp
    app/gestures_test.cpp
    app/hitbox_editing_test.cpp
    app/layout_test.cpp
    app/lessons_test.cpp
    app/monkey_test.cpp
    app/my_engine_test.cpp
    app/my_game_test.cpp
    app/physics_test.cpp
    app/responsiveness_test.cpp
    app/saving_test.cpp
    app/tile_editing_test.cpp
    app/track_sheet_test.cpp
    app/tracks_test.cpp
    app/vertex_editing_test.cpp
    app/window_test.cpp
    cli/analysis_commands_test.cpp
    cli/audit_code_test.cpp
    cli/audit_test.cpp
    cli/authoring_cases_test.cpp
    cli/automatic_shapes_test.cpp
    cli/commands_test.cpp
    cli/corpus_test.cpp
    cli/defaults_test.cpp
    cli/engine_methods_test.cpp
    cli/export_data_test.cpp
    cli/export_test.cpp
    cli/file_hitboxes_test.cpp
    cli/grading_test.cpp
    cli/installed_test.cpp
    cli/levels_test.cpp
    cli/marking_test.cpp
    cli/model_cases_test.cpp
    cli/moves_test.cpp
    cli/older_projects_test.cpp
    cli/origins_test.cpp
    cli/overwriting_test.cpp
    cli/physics_files_test.cpp
    cli/projects_test.cpp
    cli/rank_test.cpp
    cli/reading_cases_test.cpp
    cli/script_exporters_test.cpp
    cli/script_limits_test.cpp
    cli/script_methods_test.cpp
    cli/solid_layers_test.cpp
    cli/steps_test.cpp
    cli/tiled_files_test.cpp
    cli/tileset_test.cpp
    cli/translation_test.cpp
    cli/windows_habits_test.cpp
    cli/write_back_test.cpp
    core/analysis_test.cpp
    core/animated_images_test.cpp
    core/aseprite_test.cpp
    core/atlas_blemishes_test.cpp
    core/atlas_test.cpp
    core/bit_mask_test.cpp
    core/changing_art_test.cpp
    core/character_layout_test.cpp
    core/classic_methods_test.cpp
    core/exact_test.cpp
    core/fast_masks_test.cpp
    core/fit_test.cpp
    core/flash_recorded_test.cpp
    core/game_files_test.cpp
    core/hitboxes_test.cpp
    core/layers_test.cpp
    core/learning_test.cpp
    core/library_test.cpp
    core/merging_test.cpp
    core/methods_test.cpp
    core/shape_methods_test.cpp
    core/sheets_test.cpp
    core/shipping_rules_test.cpp
    core/simulation_test.cpp
    core/split_test.cpp
    core/still_images_test.cpp
    core/tracking_test.cpp
    engines/behaviour_test.cpp
    engines/engines_test.cpp
    engines/playing_test.cpp
    engines/scenes_test.cpp
    engines/verdicts_test.cpp
    manual/pictures_test.cpp
    support/animator.cpp
    support/editor.cpp
    support/engine_runs.cpp
    support/export_scene.cpp
    support/flipbook.cpp
    support/games.cpp
    support/gif_writer.cpp
    support/main.cpp
    support/monkey.cpp
    support/packed_atlas.cpp
    support/project_runs.cpp
    support/props.cpp
    support/puppet.cpp
    support/scratch.cpp
    support/sprites.cpp
    support/work.cpp
)
hitlab_target(hitlab_tests)
set_target_properties(hitlab_tests PROPERTIES AUTOMOC ON)
target_link_libraries(hitlab_tests PRIVATE
    hitlab_app hitlab::core Qt6::Qml Qt6::Test rapidcheck hwy::hwy ZLIB::ZLIB GIF::GIF
    hitlab::webpmux hitlab::webp hitlab::zstd)
if(WIN32)
    # libwebp is static there, and its encoder needs this part of it.
    hitlab_find_library(sharpyuv webp/sharpyuv/sharpyuv.h)
    set_property(TARGET hitlab::webp APPEND PROPERTY INTERFACE_LINK_LIBRARIES hitlab::sharpyuv)
endif()
# Wine shows this system's files as a drive.
set(drive $<$<BOOL:${CMAKE_CROSSCOMPILING}>:Z:>)
target_compile_definitions(hitlab_tests PRIVATE
    HITLAB_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" HITLAB_PROGRAM="${drive}$<TARGET_FILE:hitlab>"
    HITLAB_BUILD_DIR="${PROJECT_BINARY_DIR}" HITLAB_CMAKE="${CMAKE_COMMAND}" HITLAB_COMPILER="${CMAKE_CXX_COMPILER}"
    HITLAB_QT_DIR="${Qt6_DIR}")
target_precompile_headers(hitlab_tests PRIVATE
    <QApplication> <QImage> <QMainWindow> <QTest> <mutex> <rapidcheck.h> <span>)
# Optimising the tests themselves would take longer than running them.
target_compile_options(hitlab_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# Qt 6.8's QTRY macros narrow a duration.
if(Qt6_VERSION MATCHES "^6\\.8\\." AND NOT MSVC)
    target_compile_options(hitlab_tests PRIVATE -Wno-conversion)
endif()
foreach(folders IN ITEMS app "cli;engines;manual" core support)
    hitlab_batch(hitlab_tests 0 ${folders})
endforeach()
add_dependencies(hitlab_tests hitlab)

# Each NAME_test.cpp is one suite, which ctest runs as NAME.
get_target_property(sources hitlab_tests SOURCES)
foreach(source IN LISTS sources)
    if(NOT source MATCHES "^(engines|manual)/" AND source MATCHES "([a-z_]+)_test\\.cpp$")
        add_test(NAME ${CMAKE_MATCH_1} COMMAND hitlab_tests ${CMAKE_MATCH_1})
        set_tests_properties(${CMAKE_MATCH_1} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
    endif()
endforeach()

# A long run takes as long as it has seeds. Each round has a limit of its own, since Qt 6.4's may span several.
set_tests_properties(monkey PROPERTIES TIMEOUT 86400 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=86400000)
if(HITLAB_SANITIZE OR CMAKE_CROSSCOMPILING)
    # A program built without the sanitizer cannot link this library, and Wine has no compiler.
    set_tests_properties(installed PROPERTIES DISABLED ON)
endif()
if(HITLAB_SANITIZE STREQUAL thread)
    target_sources(hitlab_tests PRIVATE sanitizers/qt_handovers.cpp)
    target_sources(hitlab PRIVATE sanitizers/qt_handovers.cpp)
    set_source_files_properties(sanitizers/qt_handovers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

if(HITLAB_BENCH)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
if(HITLAB_ENGINES)
    add_subdirectory(engines)
endif()
