file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(glovebox_campaign STATIC ${sources})
target_link_libraries(glovebox_campaign PUBLIC glovebox_games glovebox_storage Qt6::Gui)
target_precompile_headers(glovebox_campaign PRIVATE <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QPainter>)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.jsonl)
qt_add_resources(glovebox_campaign examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(glovebox_campaign TS_FILES ${translations} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(glovebox_campaign translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
