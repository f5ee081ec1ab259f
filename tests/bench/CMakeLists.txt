# Our side of the benchmarks; main.py drives it.
add_executable(hitlab_bench jobs.cpp main.cpp masks.cpp undo.cpp window.cpp)
hitlab_target(hitlab_bench)
target_link_libraries(hitlab_bench PRIVATE hitlab_app)

# OpenCV's own CMake files come only with all of its modules.
find_path(HITLAB_OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
add_library(hitlab_peers MODULE peers.cpp)
hitlab_target(hitlab_peers)
target_include_directories(hitlab_peers SYSTEM PRIVATE ${HITLAB_OPENCV_HEADERS})
target_link_libraries(hitlab_peers PRIVATE opencv_imgproc opencv_core)
set_target_properties(hitlab_peers PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
