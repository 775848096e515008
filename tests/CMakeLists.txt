find_package(Qt6 REQUIRED COMPONENTS Test)
add_compile_definitions(GLOVEBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLOVEBOX_CLI="$<TARGET_FILE:glovebox-cli>"
    GLOVEBOX_WINDOW="$<TARGET_FILE:glovebox>")

add_library(glovebox_test_support STATIC support/cli.cpp support/memory_game.cpp support/random_player.cpp support/test_table.cpp
    support/gears_player.cpp support/quickshock_player.cpp support/shifter_player.cpp support/shifting_gears_player.cpp support/wheels_on_fire_player.cpp)
target_link_libraries(glovebox_test_support PUBLIC glovebox_export)

add_library(glovebox_window_driver STATIC support/window_driver.cpp)
target_link_libraries(glovebox_window_driver PUBLIC glovebox_ui glovebox_test_support Qt6::Test)

# One program holds many suites, which keeps linking quick. Each file NAME_test.cpp is one suite.
function(glovebox_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name} support/suites.cpp ${sources})
    glovebox_run_moc(${name} ${sources})
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <QJsonArray> <QJsonObject> <QTemporaryDir> <QTest>)
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    add_dependencies(${name} glovebox-cli glovebox)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${name} ${suite})
    endforeach()
endfunction()

glovebox_test_program(glovebox-tests FOLDERS core shifting-gears wheels-on-fire gears shifter quickshock app LINKS glovebox_test_support)
glovebox_test_program(glovebox-window-tests FOLDERS window LINKS glovebox_window_driver)

add_executable(glovebox-screenshots EXCLUDE_FROM_ALL tools/screenshots.cpp)
target_link_libraries(glovebox-screenshots PRIVATE glovebox_window_driver)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(glovebox-bench EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(glovebox-bench PRIVATE glovebox_window_driver)

add_executable(glovebox-empty-window EXCLUDE_FROM_ALL tools/empty_window.cpp)
target_link_libraries(glovebox-empty-window PRIVATE Qt6::Quick)
add_dependencies(glovebox-bench glovebox-empty-window)

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
