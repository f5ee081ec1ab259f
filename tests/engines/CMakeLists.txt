# `tests/run engines` installs the programs that these need, and runs them.
find_package(box2d REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

add_executable(box2d_probe box2d_probe.cpp)
hitlab_target(box2d_probe)
target_link_libraries(box2d_probe PRIVATE box2d::box2d nlohmann_json::nlohmann_json)

# The probe compiles the manual's own code.
set(manual ${PROJECT_SOURCE_DIR}/resources/docs/engines.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} page)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${page}")
file(CONFIGURE OUTPUT box2d_snippet.inc CONTENT "@CMAKE_MATCH_1@" @ONLY)
target_include_directories(box2d_probe PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

foreach(suite IN ITEMS behaviour engines playing scenes verdicts)
    add_test(NAME ${suite} COMMAND hitlab_tests ${suite} CONFIGURATIONS engines)
    set_tests_properties(${suite} PROPERTIES TIMEOUT 600
        ENVIRONMENT "NODE_PATH=${PROJECT_BINARY_DIR}/engines/node_modules")
endforeach()
