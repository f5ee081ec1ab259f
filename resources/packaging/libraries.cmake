# What the core links besides Qt. Both its own build and find_package(hitlab) read this.
find_package(hwy 1.0 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(box2d 2.4.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hitlab_decoders REQUIRED IMPORTED_TARGET libwebpdemux stb libzstd)
pkg_check_modules(hitlab_geos REQUIRED IMPORTED_TARGET geos>=3.10)
