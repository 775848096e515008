cmake_minimum_required(VERSION 4.4)
project(Glovebox VERSION 0.1.0 LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Glovebox needs GCC 16 or later. ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no C++ modules, and looking for them would preprocess every file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# An installed program finds a Qt that lies outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(CTest)
include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui PrintSupport Qml Quick Svg Widgets LinguistTools)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
# Its own package links SQLite by a name that CMake has deprecated.
set_property(TARGET SQLiteCpp PROPERTY INTERFACE_LINK_LIBRARIES SQLite3::SQLite3)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(GLOVEBOX_VERSION="${PROJECT_VERSION}")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What a later Qt deprecates may have no replacement in 6.4.
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Debian 12's C++ runtime is older than the compiler's. Our copy stays hidden, so that Qt keeps to the system's.
    add_link_options(-static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()

# A library of the sources in the current folder. Those that need only Qt Core share one precompiled header.
function(glovebox_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
    if(NOT name STREQUAL glovebox_dice)
        target_precompile_headers(${name} REUSE_FROM glovebox_dice)
    endif()
endfunction()

# CMake doesn't run moc again for a file that a glob has newly found, unless it is told to watch the list.
function(glovebox_run_moc name)
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${name}_sources.h)
    file(CONFIGURE OUTPUT ${listing} CONTENT "// ${ARGN}\n")
    target_sources(${name} PRIVATE ${listing})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
endfunction()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(ui)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
