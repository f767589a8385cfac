find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

add_library(reliquary_test_support STATIC support/Files.cpp)
reliquary_target(reliquary_test_support)
target_link_libraries(reliquary_test_support PUBLIC reliquary_core GTest::gtest GTest::gmock)

add_subdirectory(core)
add_subdirectory(widgets)
