add_library(hitlab_app STATIC
    canvas/canvas.cpp
    canvas/hitbox_item.cpp
    canvas/layer_cache.cpp
    canvas/overlay_item.cpp
    canvas/sprites_item.cpp
    canvas/zoom_view.cpp
    cli/audit.cpp
    cli/check.cpp
    cli/command_line.cpp
    cli/export.cpp
    cli/export_inputs.cpp
    cli/fit.cpp
    cli/fit_flags.cpp
    cli/fit_saving.cpp
    cli/follow.cpp
    cli/grade.cpp
    cli/info.cpp
    cli/inputs.cpp
    cli/map.cpp
    cli/mark.cpp
    cli/methods.cpp
    cli/moves.cpp
    cli/output.cpp
    cli/pair_inputs.cpp
    cli/progress_line.cpp
    cli/project_inputs.cpp
    cli/rank.cpp
    cli/reach.cpp
    cli/relink.cpp
    cli/review.cpp
    cli/standard_stream.cpp
    cli/sweep.cpp
    cli/values.cpp
    cli/verify.cpp
    cli/wildcards.cpp
    cli/write_back.cpp
    document/animation_commands.cpp
    document/art_watcher.cpp
    document/autosave.cpp
    document/check_edits.cpp
    document/document.cpp
    document/editor_state.cpp
    document/evaluator.cpp
    document/file_watcher.cpp
    document/follow_commands.cpp
    document/hitbox_commands.cpp
    document/key_commands.cpp
    document/lane.cpp
    document/latest_job.cpp
    document/level_merger.cpp
    document/player.cpp
    document/property_commands.cpp
    document/samples.cpp
    document/sprite_edits.cpp
    document/stage_edits.cpp
    document/sweeper.cpp
    document/task_runner.cpp
    document/tile_commands.cpp
    document/user_folders.cpp
    document/vertex_commands.cpp
    panels/analyse/analyse_actions.cpp
    panels/analyse/analysis_dock.cpp
    panels/analyse/checks_panel.cpp
    panels/analyse/code_panel.cpp
    panels/analyse/code_view.cpp
    panels/analyse/game_panel.cpp
    panels/analyse/map_panel.cpp
    panels/analyse/map_view.cpp
    panels/analyse/method_code.cpp
    panels/analyse/my_engine.cpp
    panels/analyse/pair_panel.cpp
    panels/analyse/pin_dialog.cpp
    panels/analyse/rank_panel.cpp
    panels/analyse/reach_panel.cpp
    panels/analyse/script_highlighter.cpp
    panels/analyse/step_panel.cpp
    panels/analyse/sweep_panel.cpp
    panels/export/export_actions.cpp
    panels/export/export_dialog.cpp
    panels/export/export_preview.cpp
    panels/export/export_scripts.cpp
    panels/export/option_fields.cpp
    panels/export/picture_actions.cpp
    panels/export/save_to_game.cpp
    panels/fit/fit_actions.cpp
    panels/fit/fit_panel.cpp
    panels/fit/fitted.cpp
    panels/fit/fitter.cpp
    panels/hitboxes/hitbox_actions.cpp
    panels/hitboxes/hitbox_panel.cpp
    panels/hitboxes/kind_matrix.cpp
    panels/hitboxes/kinds_dialog.cpp
    panels/hitboxes/move_work_dialog.cpp
    panels/hitboxes/name_prompt.cpp
    panels/hitboxes/vertex_actions.cpp
    panels/import/art_commands.cpp
    panels/import/asset_browser.cpp
    panels/import/import_batch.cpp
    panels/import/import_flow.cpp
    panels/import/layers_dialog.cpp
    panels/import/reimport.cpp
    panels/import/relink.cpp
    panels/import/review_dialog.cpp
    panels/import/sheet_preview.cpp
    panels/import/slice_dialog.cpp
    panels/import/solid_layers_dialog.cpp
    panels/learn/game_view.cpp
    panels/learn/game_window.cpp
    panels/learn/lesson_editor.cpp
    panels/learn/lesson_panel.cpp
    panels/learn/marks_dialog.cpp
    panels/learn/student_dialog.cpp
    panels/learn/students.cpp
    panels/sprites/filmstrip.cpp
    panels/sprites/sprite_actions.cpp
    panels/sprites/sprite_list.cpp
    panels/sprites/threshold_editor.cpp
    panels/sprites/timeline.cpp
    style/controls.cpp
    style/icons.cpp
    style/theme.cpp
    style/thumbnail_delegate.cpp
    style/wheel_guard.cpp
    style/widgets.cpp
    tools/brush_tool.cpp
    tools/frame_tool.cpp
    tools/handles.cpp
    tools/hitbox_handles.cpp
    tools/hitbox_tool.cpp
    tools/point_tool.cpp
    tools/polygon_tool.cpp
    tools/pose_handles.cpp
    tools/probe_tool.cpp
    tools/select_tool.cpp
    tools/shape_tool.cpp
    tools/stage_tool.cpp
    tools/sweep_tool.cpp
    window/action_search.cpp
    window/edit_menu.cpp
    window/feature_menus.cpp
    window/file_menu.cpp
    window/help_menu.cpp
    window/learning.cpp
    window/lesson_window.cpp
    window/main_window.cpp
    window/manual_window.cpp
    window/preferences_dialog.cpp
    window/presenting.cpp
    window/project_flow.cpp
    window/project_reloading.cpp
    window/run_editor.cpp
    window/status_line.cpp
    window/view_menu.cpp
    window/workspace_switcher.cpp
    workbench/docks.cpp
    workbench/file_choice.cpp
    workbench/frame_list_model.cpp
    workbench/menu_commands.cpp
    workbench/notice_bar.cpp
    workbench/pivot_rows.cpp
    workbench/properties_panel.cpp
    workbench/property_editor.cpp
    workbench/questions.cpp
    workbench/registry.cpp
    workbench/shortcuts.cpp
    workbench/tool_box.cpp
    workbench/typing.cpp
    workbench/work_preview.cpp
    workbench/workbench.cpp
    workspaces/animate/animate_menu.cpp
    workspaces/animate/animate_workspace.cpp
    workspaces/animate/animation_list.cpp
    workspaces/animate/follow_flow.cpp
    workspaces/animate/key_inspector.cpp
    workspaces/animate/moves_table.cpp
    workspaces/animate/set_up_flow.cpp
    workspaces/animate/timing_bar.cpp
    workspaces/animate/track_grid.cpp
    workspaces/animate/track_painter.cpp
    workspaces/animate/track_sheet.cpp
    workspaces/compare/compare_workspace.cpp
    workspaces/compare/method_panel.cpp
    workspaces/compare/pose_editor.cpp
    workspaces/compare/probe_panel.cpp
    workspaces/compare/verdict_headline.cpp
    workspaces/compare/verdict_table.cpp
    workspaces/physics/body_grid.cpp
    workspaces/physics/collision_layers.cpp
    workspaces/physics/drop_runner.cpp
    workspaces/physics/level_commands.cpp
    workspaces/physics/material_panel.cpp
    workspaces/physics/physics_workspace.cpp
    workspaces/physics/seam_view.cpp
    workspaces/physics/test_bar.cpp
    workspaces/physics/test_runner.cpp
    workspaces/physics/tile_sheet.cpp
    workspaces/physics/walk_report.cpp
)
hitlab_target(hitlab_app)
# For the precompiled header and generated code.
target_compile_options(hitlab_app PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
target_link_libraries(hitlab_app PUBLIC hitlab_core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(hitlab_app PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QGraphicsView> <QLabel> <QPainter> <QStyledItemDelegate>
    <QUndoStack> <mutex> <span> <typeindex> <unordered_set> <variant>)

hitlab_batch(hitlab_app 1 document canvas style)
hitlab_batch(hitlab_app g cli window panels/learn)
hitlab_batch(hitlab_app g tools workbench workspaces/compare)
hitlab_batch(hitlab_app g workspaces/animate panels/hitboxes panels/sprites)
hitlab_batch(hitlab_app g workspaces/physics panels/fit panels/analyse panels/import panels/export)

# AUTOMOC would have moc read Qt's headers anew for each of ours, which takes ten times as long.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
qt_wrap_cpp(mocs ${headers} OPTIONS --no-notes)
list(TRANSFORM mocs REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
string(JOIN "" includes ${includes})
set(all_mocs ${CMAKE_CURRENT_BINARY_DIR}/hitlab_app_autogen/mocs.cpp)
file(CONFIGURE OUTPUT ${all_mocs} CONTENT "${includes}")
# A target of its own, because commands that belong to hitlab_app would wait until the core is built.
add_custom_target(hitlab_mocs DEPENDS ${mocs})
add_dependencies(hitlab_app hitlab_mocs)
if(HITLAB_BATCHES)
    set_source_files_properties(${all_mocs} PROPERTIES UNITY_GROUP tools)
else()
    set_source_files_properties(${all_mocs} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_sources(hitlab_app PRIVATE ${all_mocs})

file(GLOB_RECURSE resources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/code/*
    ${PROJECT_SOURCE_DIR}/resources/docs/*.md
    ${PROJECT_SOURCE_DIR}/resources/docs/*.png
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
    ${PROJECT_SOURCE_DIR}/resources/lessons/*
    ${PROJECT_SOURCE_DIR}/resources/samples/*.godot
    ${PROJECT_SOURCE_DIR}/resources/samples/*.hitlab
    ${PROJECT_SOURCE_DIR}/resources/samples/*.tscn

    ${PROJECT_SOURCE_DIR}/resources/samples/*.png)
qt_add_resources(hitlab_app hitlab_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

find_program(HITLAB_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(chinese ${PROJECT_SOURCE_DIR}/resources/translations/hitlab_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/hitlab_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} COMMAND ${HITLAB_LRELEASE} -silent ${chinese} -qm ${compiled} DEPENDS ${chinese})
qt_add_resources(hitlab_app hitlab_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(hitlab main.cpp)
hitlab_target(hitlab)
target_link_libraries(hitlab PRIVATE hitlab_app)

# There, a program is either one for the terminal or one for the desktop.
if(WIN32 OR APPLE)
    add_executable(hitlab_editor main.cpp)
    hitlab_target(hitlab_editor)
    target_link_libraries(hitlab_editor PRIVATE hitlab_app)
    set_target_properties(hitlab_editor PROPERTIES OUTPUT_NAME "Hitlab Editor" WIN32_EXECUTABLE ON MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/packaging/Info.plist.in)
endif()
if(WIN32)
    enable_language(RC)
    configure_file(${PROJECT_SOURCE_DIR}/resources/packaging/windows/hitlab.rc.in hitlab.rc @ONLY)
    target_sources(hitlab PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/hitlab.rc)
    target_sources(hitlab_editor PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/hitlab.rc)
endif()
