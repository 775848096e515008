add_subdirectory(campaign)
add_subdirectory(export)
add_subdirectory(cli)
add_subdirectory(viewmodels)

add_executable(glovebox WIN32 main.cpp)
target_link_libraries(glovebox PRIVATE glovebox_ui)
install(TARGETS glovebox)
