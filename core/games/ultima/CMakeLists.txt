target_sources(reliquary_core PRIVATE
    Facet.cpp
    FacetIsometric.cpp
    FacetOverhead.cpp
    FacetSize.cpp
    IndexedPair.cpp
    Maps.cpp
    Multis.cpp
    PictureCodecs.cpp
    Pictures.cpp
    SkillGroups.cpp
    Skills.cpp
    TableCollections.cpp
    Tables.cpp
    TileSet.cpp
    Ultima.cpp
)
