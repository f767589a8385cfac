#pragma once

// All of Reliquary's public interface. Later releases keep it working. It needs only the standard library.

#include <reliquary/Export.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace reliquary::api {

/// What every function here throws. It names the file, the place and the cause. Nothing has changed by then.
class RELIQUARY_EXPORT Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Picture {
    int width = 0;
    int height = 0;
    /// 0xAARRGGBB, not premultiplied, top row first.
    std::vector<std::uint32_t> pixels;
};

/// An open game folder or file, and its unsaved edits. One thread at a time may use it.
/// Collections, ids and fields are spelled as on the command line, and all text is UTF-8.
class RELIQUARY_EXPORT Workspace {
public:
    /// With a patch, which may be new, Morrowind's changes go into that plugin as overrides.
    explicit Workspace(const std::filesystem::path& path, const std::filesystem::path& patch = {});
    ~Workspace();
    Workspace(Workspace&& other) noexcept;
    Workspace& operator=(Workspace&& other) noexcept;
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    std::vector<std::string> collections() const;
    /// Refuses a map or a grid, whose cells are too many. Their ids are "X,Y".
    std::vector<std::string> ids(std::string_view collection) const;
    std::vector<std::string> fields(std::string_view collection) const;

    /// Any field, as CSV spells it.
    std::string text(std::string_view collection, std::string_view id, std::string_view field) const;
    /// Any field but a text. For a list, its length.
    double number(std::string_view collection, std::string_view id, std::string_view field) const;
    Picture picture(std::string_view collection, std::string_view id) const;

    /// For a numeric field, the value may be a formula such as "value * 2".
    void set(std::string_view collection, std::string_view id, std::string_view field,
             std::string_view value);
    /// Replaces or adds.
    void setPicture(std::string_view collection, std::string_view id, const Picture& picture);
    void remove(std::string_view collection, std::string_view id);
    /// Takes back the last change, also after a save. False if there is none.
    bool undo();

    bool isModified() const;
    /// In place, wholly or not at all, and with a backup. Returns the files written.
    std::vector<std::filesystem::path> save();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Such as "0.1.0".
RELIQUARY_EXPORT std::string version();

} // namespace reliquary::api
