find_package(PkgConfig REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c-html)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(glovebox_export STATIC ${sources})
target_link_libraries(glovebox_export PUBLIC glovebox_campaign Qt6::Svg PRIVATE PkgConfig::md4c)
target_precompile_headers(glovebox_export PRIVATE <QGuiApplication> <QJsonArray> <QJsonObject> <QPainter> <QTextDocument>)

file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/pictures/*.svg)
qt_add_resources(glovebox_export pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${pictures} ${PROJECT_SOURCE_DIR}/resources/story.css)
