add_subdirectory(dice)
add_subdirectory(model)
add_subdirectory(games)
add_subdirectory(storage)
