add_library(reliquary_fuzz_targets STATIC
    ../core/support/Handmade.cpp
    ../core/support/HandmadeNif.cpp
    DaggerfallTargets.cpp
    GameFolder.cpp
    ImportTargets.cpp
    MorrowindTargets.cpp
    OniTargets.cpp
    Originals.cpp
    PackTargets.cpp
    StorageTargets.cpp
    Target.cpp
    UltimaTargets.cpp
)
set_target_properties(reliquary_fuzz_targets PROPERTIES UNITY_BUILD ${RELIQUARY_UNITY} UNITY_BUILD_BATCH_SIZE 0)
reliquary_target(reliquary_fuzz_targets PCH_FROM reliquary_test_support)
target_link_libraries(reliquary_fuzz_targets PUBLIC reliquary_test_support PRIVATE Deflate::Deflate)
target_compile_options(reliquary_fuzz_targets PRIVATE ${RELIQUARY_TEST_OPTIONS})

add_executable(fuzz_tests SeedsTest.cpp)
reliquary_target(fuzz_tests PCH_FROM reliquary_test_support)
target_link_libraries(fuzz_tests PRIVATE reliquary_fuzz_targets GTest::gtest_main)
target_compile_options(fuzz_tests PRIVATE ${RELIQUARY_TEST_OPTIONS})
reliquary_discover_tests(fuzz_tests)

if(RELIQUARY_FUZZER)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
        OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_executable(reliquary-fuzz main.cpp)
    target_link_libraries(reliquary-fuzz PRIVATE ${libfuzzer})
else()
    # Without libFuzzer it cannot be linked, but it is still linted.
    add_library(reliquary-fuzz OBJECT EXCLUDE_FROM_ALL main.cpp)
endif()
reliquary_target(reliquary-fuzz)
target_link_libraries(reliquary-fuzz PRIVATE reliquary_fuzz_targets)
target_compile_options(reliquary-fuzz PRIVATE ${RELIQUARY_TEST_OPTIONS})
