target_sources(reliquary_core PRIVATE
    Archive.cpp
    Daggerfall.cpp
    ImageFile.cpp
    LargeFiles.cpp
    Legends.cpp
    Locations.cpp
    Maps.cpp
    PakFile.cpp
    PakMap.cpp
    Palette.cpp
    PictureFormats.cpp
    PictureShelf.cpp
    TextureFile.cpp
)
