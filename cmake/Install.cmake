include(GNUInstallDirs)
# The default takes the project's capital letter, and Debian wants the package's name.
if("$CACHE{CMAKE_INSTALL_DOCDIR}" STREQUAL "")
    set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/reliquary)
endif()
include(CMakePackageConfigHelpers)

install(TARGETS reliquary reliquary-cli BUNDLE DESTINATION .)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md LICENSE resources/bootstrap-icons-license.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})

install(TARGETS reliquary_api EXPORT Reliquary FILE_SET HEADERS)
install(EXPORT Reliquary NAMESPACE Reliquary:: FILE ReliquaryConfig.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Reliquary)
write_basic_package_version_file(ReliquaryConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/ReliquaryConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Reliquary)

set(CPACK_PACKAGE_NAME reliquary)
set(CPACK_PACKAGE_VENDOR Reliquary)
set(CPACK_PACKAGE_CONTACT "The Reliquary project" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION
    "Browse and edit the data of Ultima Online, Morrowind, Daggerfall and Oni,
in a window, on the command line or from C++.")
set(CPACK_STRIP_FILES ON)

# Windows is packed by scripts/windows/package.sh.
if(APPLE)
    set(CPACK_GENERATOR ZIP)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        qt_generate_deploy_app_script(TARGET reliquary OUTPUT_SCRIPT deploy)
        install(SCRIPT ${deploy})
    endif()
    # The command line and the library use the Qt that was copied into the bundle.
    set_target_properties(reliquary-cli reliquary_api PROPERTIES
        INSTALL_RPATH @loader_path/../reliquary.app/Contents/Frameworks)
elseif(UNIX)
    set(id org.reliquary.Reliquary)
    install(FILES resources/linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/linux/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/reliquary.svg RENAME ${id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
    foreach(page reliquary.1 reliquary-cli.1)
        set(source ${PROJECT_SOURCE_DIR}/resources/linux/${page})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${page}.gz PATHS ${source} FORMAT raw COMPRESSION GZip)
        install(FILES ${PROJECT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()

    install(FILES resources/linux/completion/reliquary-cli.bash RENAME reliquary-cli
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    # Below /usr, Debian's zsh looks only in the second folder.
    foreach(folder site-functions vendor-completions)
        install(FILES resources/linux/completion/_reliquary-cli DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
    endforeach()

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded at run time, so the linker does not know of them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gstreamer1.0-plugins-good, qt6-wayland")
    file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
    set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
endif()
include(CPack)
