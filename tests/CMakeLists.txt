find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

add_library(reliquary_test_support STATIC support/Files.cpp)
reliquary_target(reliquary_test_support)
target_link_libraries(reliquary_test_support PUBLIC reliquary_core GTest::gtest GTest::gmock)

# The work is done in the libraries; optimising the assertions would only treble their compile time.
set(RELIQUARY_TEST_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_subdirectory(core)
add_subdirectory(fuzz)
add_subdirectory(widgets)
