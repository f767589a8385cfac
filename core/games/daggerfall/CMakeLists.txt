target_sources(reliquary_core PRIVATE
    Daggerfall.cpp
    Legends.cpp
    PakFile.cpp
    PakMap.cpp
)
