# The zip and the installer for Windows, with the libraries that libraries.sh has built.
# The linter does not know the forms of file() that came after CMake 3.17.
# cmake-lint: disable=E1126
set(_prefix ${QT6_INSTALL_PREFIX})
set(_icon ${CMAKE_CURRENT_LIST_DIR}/hitlab.ico)

install(TARGETS hitlab hitlab_editor DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Svg Qt6::Qml RUNTIME DESTINATION .)
install(PROGRAMS ${_prefix}/bin/libgeos.dll ${_prefix}/bin/libgeos_c.dll DESTINATION .)
foreach(library IN ITEMS libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(REAL_PATH ${path} path)
    install(PROGRAMS ${path} DESTINATION .)
endforeach()
install(DIRECTORY ${_prefix}/plugins/iconengines ${_prefix}/plugins/imageformats ${_prefix}/plugins/styles
    DESTINATION .)
install(FILES ${_prefix}/plugins/platforms/qwindows.dll DESTINATION platforms)
install(FILES /usr/share/qt6/translations/qtbase_zh_CN.qm DESTINATION translations)
# Qt then looks for its plugins and translations beside the program, wherever that is.
file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\nPlugins = .\n")
install(FILES ${PROJECT_BINARY_DIR}/qt.conf DESTINATION .)
install(DIRECTORY resources/scripts ${_prefix}/licences DESTINATION .)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_NAME Hitlab)
set(CPACK_PACKAGE_VENDOR "The Hitlab project")
set(CPACK_PACKAGE_FILE_NAME hitlab-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Hitlab)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# CPack puts a dash in front, which would break the quotes if they came first.
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[V2 "-XTarget amd64-unicode"]])
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_ICON ${_icon})
set(CPACK_NSIS_MUI_UNIICON ${_icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME "Hitlab Editor.exe")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_PACKAGE_EXECUTABLES "Hitlab Editor" Hitlab)
set(CPACK_NSIS_DEFINES "
    VIProductVersion ${PROJECT_VERSION}.0
    VIAddVersionKey ProductName Hitlab
    VIAddVersionKey FileDescription 'Hitlab installer'
    VIAddVersionKey FileVersion ${PROJECT_VERSION}
    VIAddVersionKey LegalCopyright 'The Hitlab project'")
set(_refresh_icons "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX 'Software\Classes\.hitlab' '' 'Hitlab.Project'
    WriteRegStr SHCTX 'Software\Classes\Hitlab.Project' '' 'Hitlab project'
    WriteRegStr SHCTX 'Software\Classes\Hitlab.Project\DefaultIcon' '' '$INSTDIR\Hitlab Editor.exe,0'
    WriteRegStr SHCTX 'Software\Classes\Hitlab.Project\shell\open\command' '' '"$INSTDIR\Hitlab Editor.exe" "%1"'
    ]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX 'Software\Classes\.hitlab'
    DeleteRegKey SHCTX 'Software\Classes\Hitlab.Project'
    ]])
string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS ${_refresh_icons})
string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS ${_refresh_icons})
include(CPack)
