#include <reliquary/Reliquary.h>

#include <iostream>

int main()
try {
    reliquary::api::Workspace mod("demo/morrowind/Sample.esp", "demo/morrowind/Dearer.esp");
    for (const std::string& id : mod.ids("armor")) {
        mod.set("armor", id, "value", "value * 2");
    }
    std::cout << "Wrote " << mod.save().front().filename() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
