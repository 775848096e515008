file(GLOB shared_qml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml theme/*.qml controls/*.qml journal/*.qml shell/*.qml pages/*.qml party/*.qml)
file(GLOB singletons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} theme/*.qml)
file(GLOB game_qml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*/*.qml)
set_source_files_properties(${singletons} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
# A game's screens see each other through their folder, and stay out of the shared module's names.
set_source_files_properties(${game_qml} PROPERTIES QT_QML_SKIP_QMLDIR_ENTRY TRUE)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    set(keep_folders NO_GENERATE_EXTRA_QMLDIRS)
endif()

qt_add_library(glovebox_qml STATIC)
# Compiling bindings to C++ would multiply the build time, and they do little but read JSON.
set_target_properties(glovebox_qml PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(glovebox_qml ${keep_folders}
    URI Glovebox
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Glovebox
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml
    IMPORTS Glovebox.Backend
    QML_FILES ${shared_qml} ${game_qml})
target_precompile_headers(glovebox_qml PRIVATE <QtQml/qqmlprivate.h>)

add_library(glovebox_ui STATIC window.h window.cpp quit_on_signals.cpp)
target_link_libraries(glovebox_ui PUBLIC glovebox_viewmodels glovebox_viewmodelsplugin glovebox_qml glovebox_qmlplugin)
