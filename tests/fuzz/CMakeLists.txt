# Only the preset "sanitize" can link the fuzzers. Every build knows their sources, for clang-tidy.
file(GLOB commands CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/cli/*.cpp)
list(FILTER commands EXCLUDE REGEX "/main\\.cpp$")
add_library(glovebox_fuzzing OBJECT json_mutator.cpp replay.cpp start.cpp)
target_link_libraries(glovebox_fuzzing PUBLIC glovebox_test_support)

add_executable(glovebox-fuzz-seeds seeds.cpp)
target_link_libraries(glovebox-fuzz-seeds PRIVATE glovebox_test_support)
add_custom_target(fuzzers DEPENDS glovebox-fuzz-seeds)

foreach(name actions dice imports states)
    add_executable(glovebox-fuzz-${name} ${name}_fuzzer.cpp)
    target_link_libraries(glovebox-fuzz-${name} PRIVATE glovebox_fuzzing)
    target_link_options(glovebox-fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers glovebox-fuzz-${name})
endforeach()
target_sources(glovebox-fuzz-imports PRIVATE ${commands})
