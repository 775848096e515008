add_subdirectory(gears)
add_subdirectory(shifting-gears)
add_subdirectory(wheels-on-fire)

glovebox_library(glovebox_games glovebox_gears glovebox_shifting_gears glovebox_wheels_on_fire)
