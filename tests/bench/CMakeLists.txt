# Built with the tests so that it cannot rot, but never run by them: bench.py drives it.
add_executable(window_bench LoopMeter.cpp WindowBench.cpp)
reliquary_target(window_bench)
target_link_libraries(window_bench PRIVATE reliquary_widgets Qt6::Test)
