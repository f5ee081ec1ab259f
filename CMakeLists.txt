cmake_minimum_required(VERSION 3.22)
project(hitlab VERSION 0.1.0 DESCRIPTION "A sprite collision editor" LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests" ON)
endif()
option(HITLAB_EDITOR "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(HITLAB_WERROR "Treat warnings as errors" OFF)
option(HITLAB_ENGINES "Add the tests that load exports in real game engines" OFF)
option(HITLAB_BENCH "Add the benchmarks, which need OpenCV" OFF)
option(HITLAB_FUZZ "Build the libFuzzer targets, with Clang" OFF)
set(HITLAB_SANITIZE "" CACHE STRING "Sanitizers for all code, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
# The Qml of the Windows build does not find QmlIntegration by itself.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui QmlIntegration Qml)

include(resources/packaging/batches.cmake)

# The settings of every target of ours.
function(hitlab_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE HITLAB_VERSION="${PROJECT_VERSION}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj $<$<BOOL:${HITLAB_WERROR}>:/WX>)
    else()
        # Fused multiply-add would round differently from one CPU to the next.
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -fno-math-errno -fno-trapping-math
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Woverloaded-virtual
            -Wno-sign-conversion -Wno-missing-field-initializers
            # GCC collects garbage again and again in a batch, unless it may use this much memory, in KiB.
            $<$<AND:$<BOOL:${HITLAB_BATCHES}>,$<CXX_COMPILER_ID:GNU>>:--param=ggc-min-heapsize=1000000>
            $<$<BOOL:${HITLAB_WERROR}>:-Werror>)
    endif()
    if(MINGW)
        # A batch has more sections than a plain object file holds, and GCC misaligns wide vectors on Windows' stack.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
        # Depending on what it inlines, GCC 14 mistakes the unused alternatives of a std::variant for uninitialised.
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    endif()
endfunction()

if(HITLAB_FUZZ)
    set(HITLAB_SANITIZE address,undefined)
    add_compile_definitions(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-recover=all)
endif()
if(HITLAB_SANITIZE)
    add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
    add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=${HITLAB_SANITIZE})
    add_link_options(-fsanitize=${HITLAB_SANITIZE})
endif()

add_subdirectory(core)
if(HITLAB_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(app)
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

if(WIN32 AND CMAKE_CROSSCOMPILING)
    include(resources/packaging/windows/packages.cmake)
else()
    include(resources/packaging/install.cmake)
endif()
if(BUILD_TESTING AND HITLAB_EDITOR)
    enable_testing()
    add_subdirectory(tests)
endif()
if(BUILD_TESTING OR HITLAB_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
