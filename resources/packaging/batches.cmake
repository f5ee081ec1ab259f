# Sources are compiled in batches, so that the templates that they share are compiled once a batch. Those being
# edited are compiled on their own: setup.sh keeps HITLAB_APART up to date.

option(HITLAB_BATCHES "Compile the sources in batches, for a quick first build" ON)
set(HITLAB_APART "" CACHE STRING "Sources to keep out of their batches, from the project's root")

# From GCC 13 on, -O2 implies these on x86, and a precompiled header is refused where they differ.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-munroll-only-small-loops HITLAB_UNROLLS_SMALL_LOOPS)
if(HITLAB_BATCHES AND HITLAB_UNROLLS_SMALL_LOOPS)
    add_compile_options(-munroll-only-small-loops -mvzeroupper)
endif()

# hitlab_batch(TARGET LEVEL FOLDER...): the target's sources under these folders form one batch, which a release
# build optimises at that level: 3 for loops over pixels, down to g for code that only waits for the user.
function(hitlab_batch target level)
    if(NOT HITLAB_BATCHES)
        return()
    endif()
    list(JOIN ARGN "|" folders)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^(${folders})/.*\\.cpp$")
    string(MAKE_C_IDENTIFIER ${ARGV2} name)
    set(batched "")
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        if(NOT path IN_LIST HITLAB_APART)
            list(APPEND batched ${source})
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${batched} PROPERTIES UNITY_GROUP ${name})
    # CMake leaves a source with options of its own out of its batch, so the batch's file gets them.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT HITLAB_SANITIZE)
        set(batch ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx)
        # CMake writes it later, but with AUTOMOC version 3.31 fails on a source that has properties and no file.
        if(NOT EXISTS ${batch})
            file(WRITE ${batch} "")
        endif()
        set(files ${batch} ${sources})
        list(REMOVE_ITEM files ${batched})
        # GCC packs the two halves of a Vec2 through memory, where each load then waits for both stores.
        set_source_files_properties(${files} PROPERTIES
            COMPILE_OPTIONS "$<$<CONFIG:Release>:-O${level}>;-fno-tree-slp-vectorize")
        # Looking for warnings takes a tenth of the time. They are for sources being edited, and for the tests.
        if(NOT BUILD_TESTING AND NOT HITLAB_WERROR)
            set_property(SOURCE ${batch} APPEND PROPERTY COMPILE_OPTIONS
                -Wno-all -Wno-extra -Wno-conversion -Wno-shadow)
        endif()
    endif()
endfunction()
