# The installed library. It holds the whole core, and exports only what include/reliquary declares.
add_library(reliquary_api SHARED Api.cpp)
add_library(Reliquary::Core ALIAS reliquary_api)
reliquary_target(reliquary_api GLUE)
set_target_properties(reliquary_api PROPERTIES
    OUTPUT_NAME reliquary-core EXPORT_NAME Core VERSION ${PROJECT_VERSION} SOVERSION 0 CXX_VISIBILITY_PRESET hidden)

include(GenerateExportHeader)
generate_export_header(reliquary_api BASE_NAME RELIQUARY EXPORT_FILE_NAME include/reliquary/Export.h)
target_sources(reliquary_api PUBLIC FILE_SET HEADERS
    BASE_DIRS include ${CMAKE_CURRENT_BINARY_DIR}/include
    FILES include/reliquary/Reliquary.h ${CMAKE_CURRENT_BINARY_DIR}/include/reliquary/Export.h)
target_compile_features(reliquary_api PUBLIC cxx_std_17)
target_compile_definitions(reliquary_api PRIVATE RELIQUARY_VERSION="${PROJECT_VERSION}")
target_link_libraries(reliquary_api PRIVATE reliquary_core)
target_link_options(reliquary_api PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
