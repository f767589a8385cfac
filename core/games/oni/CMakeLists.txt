target_sources(reliquary_core PRIVATE
    Animation.cpp
    Animations.cpp
    BinaryAnimation.cpp
    InstanceFile.cpp
    Oni.cpp
    PagedFile.cpp
    Skeleton.cpp
    Textures.cpp
    TrackView.cpp
    XmlAnimation.cpp
    XmlText.cpp
)
