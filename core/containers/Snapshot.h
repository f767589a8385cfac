#pragma once

#include "core/containers/Overlay.h"

namespace reliquary {

/// A container's position in its workspace.
enum class ContainerId : std::size_t {};

struct Address {
    ContainerId container{};
    Key key = 0;

    auto operator<=>(const Address&) const = default;
};

/// Rises with every change, and is never used twice.
using Revision = std::uint64_t;

/// A workspace's entries at one moment: the files as opened, under the edits. Workers get it as const.
class Snapshot {
public:
    Snapshot() = default;
    explicit Snapshot(const std::vector<std::shared_ptr<const Container>>& containers);

    Revision revision() const { return m_revision; }
    Revision revision(ContainerId id) const { return layer(id).revision; }
    std::size_t containerCount() const { return m_layers.size(); }
    const Container& base(ContainerId id) const { return *layer(id).base; }
    const Overlay& overlay(ContainerId id) const { return layer(id).overlay; }

    std::vector<Key> keys(ContainerId id) const;
    bool contains(Address address) const;
    std::optional<Entry> read(Address address) const;
    std::vector<std::optional<Entry>> readRun(Address first, std::size_t count) const;
    /// Fails if the entry is absent or its container found it damaged.
    Entry require(Address address) const;

    /// For a cache, which must not keep the whole workspace alive. No other container may be asked for.
    Snapshot keepingOnly(const std::vector<ContainerId>& ids) const;

    /// Whether a save would write something.
    bool isModified() const;
    bool isModified(Address address) const;

    void set(Address address, const std::optional<Entry>& before, std::optional<Entry> after);
    void markSaved(ContainerId id, const Overlay& written, std::shared_ptr<const Container> reopened);

private:
    struct Layer {
        std::shared_ptr<const Container> base;
        Overlay overlay;
        Revision revision = 0;
    };

    const Layer& layer(ContainerId id) const { return m_layers[static_cast<std::size_t>(id)]; }
    Layer& layer(ContainerId id) { return m_layers[static_cast<std::size_t>(id)]; }

    std::vector<Layer> m_layers;
    Revision m_revision = 0;
};

using SharedSnapshot = std::shared_ptr<const Snapshot>;

/// What its containers hold by themselves. It must not outlive `snapshot`.
Snapshot withoutEdits(const Snapshot& snapshot);

} // namespace reliquary
