# What the core links besides Qt. Both its own build and find_package(hitlab) read this.
find_package(hwy 1.0 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(box2d 2.4.1 REQUIRED)
find_package(GEOS 3.10 REQUIRED)

# hitlab_find_library(NAME HEADER): makes the target hitlab::NAME, for a library whose CMake files many systems lack.
function(hitlab_find_library name header)
    find_path(HITLAB_${name}_HEADERS ${header} REQUIRED)
    find_library(HITLAB_${name}_LIBRARY NAMES ${name} lib${name} REQUIRED)
    if(NOT TARGET hitlab::${name})
        add_library(hitlab::${name} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(hitlab::${name} PROPERTIES IMPORTED_LOCATION ${HITLAB_${name}_LIBRARY}
            INTERFACE_INCLUDE_DIRECTORIES ${HITLAB_${name}_HEADERS})
    endif()
endfunction()

hitlab_find_library(webpdemux webp/demux.h)
hitlab_find_library(webp webp/decode.h)
hitlab_find_library(zstd zstd.h)
