cmake_minimum_required(VERSION 3.25)
project(Reliquary VERSION 0.2.0 DESCRIPTION "Viewer and editor for classic games' data" LANGUAGES CXX)

option(RELIQUARY_WERROR "Treat compiler warnings as errors" OFF)
option(RELIQUARY_PCH "Use precompiled headers" ON)
option(RELIQUARY_UNITY "Compile the sources of a folder as one unit" ON)
option(RELIQUARY_TESTS "Build the tests" ON)
option(RELIQUARY_FUZZER "Link reliquary-fuzz with libFuzzer; the sanitize preset has the flags for it" OFF)

if(WIN32)
    enable_language(RC)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent Widgets)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(libzip 1.7 REQUIRED)
find_package(zstd 1.5 REQUIRED)
# Before version 1.15, libdeflate has no CMake files.
find_library(DEFLATE_LIBRARY NAMES deflate deflatestatic REQUIRED)
find_path(DEFLATE_INCLUDE_DIR libdeflate.h REQUIRED)
add_library(Deflate::Deflate UNKNOWN IMPORTED)
set_target_properties(Deflate::Deflate PROPERTIES
    IMPORTED_LOCATION ${DEFLATE_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${DEFLATE_INCLUDE_DIR})

include(cmake/Icons.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
include(cmake/Install.cmake)

if(RELIQUARY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
