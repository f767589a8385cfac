target_sources(reliquary_core PRIVATE
    Sample.cpp
)
