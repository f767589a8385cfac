find_package(GTest REQUIRED)
if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# The work is done in the libraries; optimising the assertions would only treble their compile time.
set(RELIQUARY_TEST_OPTIONS -O0)
if(RELIQUARY_FUZZER)
    # Coverage of the tests' own code would lead the fuzzer nowhere. They share a precompiled header, so all agree.
    list(APPEND RELIQUARY_TEST_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
if(MINGW)
    # GNU ld takes many minutes over so many inline functions, and Debian's MinGW ignores -fuse-ld.
    add_link_options(-specs=${PROJECT_SOURCE_DIR}/cmake/lld.specs -fno-use-linker-plugin)
endif()

# Makes each of a program's tests known to CTest. Wine is slow to start, so there one process runs them all.
function(reliquary_discover_tests target)
    reliquary_program(${target} "Tests of Reliquary")
    if(CMAKE_CROSSCOMPILING)
        add_test(NAME ${target} COMMAND ${target})
        # Without an application object, Qt does not look for plugins beside the program. Wine passes
        # on a variable of Qt only under its own prefix.
        set_tests_properties(${target} PROPERTIES TIMEOUT 3600
            ENVIRONMENT WINEQT_PLUGIN_PATH=Z:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    else()
        gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST)
    endif()
endfunction()

add_library(reliquary_test_support STATIC support/ClientItems.cpp support/Files.cpp support/Process.cpp)
reliquary_target(reliquary_test_support
    PCH ${RELIQUARY_CORE_HEADERS} <gmock/gmock.h> <QTemporaryDir> <core/games/Registry.h>)
target_link_libraries(reliquary_test_support PUBLIC reliquary_core GTest::gtest GTest::gmock)
target_compile_options(reliquary_test_support PRIVATE ${RELIQUARY_TEST_OPTIONS})

add_subdirectory(bench)
add_subdirectory(core)
add_subdirectory(fuzz)
add_subdirectory(widgets)

add_subdirectory(example)
if(LINUX)
    add_test(NAME install COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/installed -DVERSION=${PROJECT_VERSION} -DGENERATOR=${CMAKE_GENERATOR}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS} -P ${CMAKE_CURRENT_SOURCE_DIR}/install/InstallTest.cmake)
endif()
