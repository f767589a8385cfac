target_sources(reliquary_core PRIVATE
    Armor.cpp
    BsaFile.cpp
    DataFiles.cpp
    Installation.cpp
    LoadOrder.cpp
    Morrowind.cpp
    OpenMwConfig.cpp
    PluginFile.cpp
    PluginHeader.cpp
    PluginRecord.cpp
    RecordType.cpp
    RecordTypes.cpp
    Records.cpp
)
