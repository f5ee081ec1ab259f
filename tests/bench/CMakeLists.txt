# Our side of the benchmarks; main.py drives it.
add_executable(hitlab_bench main.cpp masks.cpp undo.cpp window.cpp)
hitlab_target(hitlab_bench)
target_link_libraries(hitlab_bench PRIVATE hitlab_app)
