# `cmake --install` and `cpack`. The component "program" is the editor, and "library" is hitlab::core.
include(CMakePackageConfigHelpers)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hitlab)
install(TARGETS hitlab_api hitlab_core EXPORT hitlab-targets COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/api/include/ TYPE INCLUDE COMPONENT library)
install(EXPORT hitlab-targets NAMESPACE hitlab:: DESTINATION ${config_folder} COMPONENT library)
write_basic_package_version_file(hitlab-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/hitlab-config.cmake ${packaging}/libraries.cmake
    ${PROJECT_BINARY_DIR}/hitlab-config-version.cmake DESTINATION ${config_folder} COMPONENT library)

# The notices, with the licence texts of the libraries whose code is compiled in, where the system has them.
function(install_notices component package)
    set(folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package})
    install(FILES resources/docs/notices.md DESTINATION ${folder} COMPONENT ${component})
    foreach(library IN ITEMS libhwy-dev nlohmann-json3-dev libstb-dev libdtl-dev)
        install(FILES /usr/share/doc/${library}/copyright RENAME ${library}.copyright
            DESTINATION ${folder} COMPONENT ${component} OPTIONAL)
    endforeach()
endfunction()
install_notices(library libhitlab-dev)

if(HITLAB_EDITOR)
    # A Qt outside the system's folders must be found after the install too.
    set_target_properties(hitlab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS hitlab COMPONENT program)
    if(TARGET hitlab_editor)
        install(TARGETS hitlab_editor COMPONENT program BUNDLE DESTINATION . COMPONENT program)
    endif()
    set(data ${CMAKE_INSTALL_DATAROOTDIR})
    install(FILES ${packaging}/hitlab.desktop DESTINATION ${data}/applications COMPONENT program)
    install(FILES ${packaging}/hitlab.xml DESTINATION ${data}/mime/packages COMPONENT program)
    install(FILES resources/icons/hitlab.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT program)
    install(DIRECTORY resources/scripts DESTINATION ${data}/hitlab COMPONENT program)
    install_notices(program hitlab)
endif()

set(CPACK_PACKAGE_CONTACT "The Hitlab project")
set(CPACK_PACKAGE_VENDOR Hitlab)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME hitlab)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Draw, fit and test hitboxes, compare collision methods, and export to game engines.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so dpkg-shlibdeps cannot see them. Commands run on its offscreen platform.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core, \
qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, fonts-wqy-microhei, hicolor-icon-theme, shared-mime-info")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libhitlab-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "Its core as a static C++ library, for games and build tools.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS " qt6-base-dev, qt6-image-formats-plugins, libgl-dev, libhwy-dev, \
zlib1g-dev, libgif-dev, libwebp-dev, libgeos-dev, libpugixml-dev, libzstd-dev, libbox2d-dev")
include(CPack)
