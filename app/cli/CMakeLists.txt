file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(glovebox-cli ${sources})
target_link_libraries(glovebox-cli PRIVATE glovebox_export)
install(TARGETS glovebox-cli)
