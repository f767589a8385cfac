add_library(reliquary_core STATIC)
reliquary_sources(reliquary_core
    bytes storage assets containers collections workspace exchange render
    operations operations/query operations/transfer operations/compare operations/packs operations/world
    games
    games/daggerfall
    games/morrowind games/morrowind/exchange games/morrowind/meshes games/morrowind/patching
    games/morrowind/plugins games/morrowind/records
    games/oni
    games/ultima games/ultima/archives games/ultima/bodies games/ultima/tables games/ultima/wearables
    games/ultima/world
    sample sample/ultima
)
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(reliquary_core PRIVATE Iconv::Iconv)
endif()
reliquary_target(reliquary_core PCH ${RELIQUARY_CORE_HEADERS})
target_link_libraries(reliquary_core
    PUBLIC fmt::fmt tl::expected nlohmann_json::nlohmann_json Qt6::Core
    PRIVATE Qt6::Gui Qt6::Concurrent Deflate::Deflate libzip::zip
        $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>
)
target_compile_definitions(reliquary_core PUBLIC QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII)

# GCC vectorises the pixel loops only at this level.
set_source_files_properties(exchange/pictures/PngRows.cpp games/ultima/world/drawing/FacetOverhead.cpp
    games/ultima/pictures/PictureCodecs.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-O3>)

# Without optimization a mesh would take seconds to turn, so these have it in every build.
set_source_files_properties(assets/mesh/Texture.cpp render/mesh/Projection.cpp render/mesh/Rasterizer.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3;-fno-math-errno>")

add_subdirectory(api)
