cmake_minimum_required(VERSION 3.25)
project(Example LANGUAGES CXX)

if(NOT TARGET Reliquary::Core)
    find_package(Reliquary 0.1 REQUIRED)
endif()
add_executable(raise_prices main.cpp)
target_link_libraries(raise_prices PRIVATE Reliquary::Core)
