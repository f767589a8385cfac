target_sources(reliquary_core PRIVATE
    Animations.cpp
    InstanceFile.cpp
    Oni.cpp
)
