file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
qt_add_library(glovebox_viewmodels STATIC)
glovebox_run_moc(glovebox_viewmodels ${sources})
qt_add_qml_module(glovebox_viewmodels
    URI Glovebox.Backend
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Glovebox/Backend
    DEPENDENCIES QtQuick
    SOURCES ${sources})
target_include_directories(glovebox_viewmodels PRIVATE .)
target_link_libraries(glovebox_viewmodels PUBLIC glovebox_export Qt6::PrintSupport Qt6::Quick Qt6::Widgets)
target_precompile_headers(glovebox_viewmodels PRIVATE
    <QAbstractListModel> <QGuiApplication> <QJsonArray> <QJsonObject> <QPainter> <QQmlEngine> <QQuickPaintedItem>)

find_package(Qt6 QUIET COMPONENTS DBus)
if(TARGET Qt6::DBus)
    target_link_libraries(glovebox_viewmodels PUBLIC Qt6::DBus)
endif()
