set(appstream_id org.example.glovebox)
set(CPACK_PACKAGE_CONTACT "The Glovebox contributors <contributors@glovebox.example>")
set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/glovebox)
set(made ${CMAKE_CURRENT_BINARY_DIR})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS build-packages.txt ${PROJECT_SOURCE_DIR}/LICENSE)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(debian/copyright.in copyright @ONLY)
configure_file(debian/changelog.in changelog @ONLY)
install(FILES ${made}/copyright ${made}/changelog ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${docs} RENAME NEWS)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${docs})

if(UNIX)
    configure_file(man/glovebox.1.in glovebox.1 @ONLY)
    configure_file(man/glovebox-cli.1.in glovebox-cli.1 @ONLY)
    install(FILES ${made}/glovebox.1 ${made}/glovebox-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

    configure_file(desktop/metainfo.xml.in ${appstream_id}.metainfo.xml @ONLY)
    install(FILES ${made}/${appstream_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
    install(FILES desktop/glovebox.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES desktop/glovebox.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/pictures/glovebox.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()

# dpkg-shlibdeps finds the linked libraries, but not the plugins, QML modules and fonts.
file(READ build-packages.txt packages)
string(REGEX REPLACE ".*# Loaded at run time[^\n]*\n(.*)\n" "\\1" packages "${packages}")
string(REPLACE "\n" ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${packages}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME glovebox)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "campaign companion for tabletop role-playing games")
set(CPACK_PACKAGE_DESCRIPTION "\
Glovebox guides character creation, keeps the sheets and the turns, rolls the
dice, shows the odds and keeps the story. It plays Shifting Gears, Wheels On
Fire, Gears, Shifter and QuickShock GUMSHOE.

The package holds the window, glovebox, and its command line, glovebox-cli.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/compress.cmake)
include(CPack)
