#pragma once

#include "core/games/ultima/pictures/HuedPictures.h"

namespace reliquary::ultima {

/// The colored glyphs of an AsciiFontFile. Id 0x0341 is the "A" of font 3.
class AsciiFonts : public HuedPictures {
public:
    using HuedPictures::HuedPictures;

    std::string labelOf(const Snapshot& snapshot, Key key) const override;
    std::vector<View> views() const override;

protected:
    std::string_view whyNoSlot(Key key) const override;
    Image decode(const Snapshot& snapshot, Key key) const override;
    Entry encode(const Image& image, const std::optional<Entry>& previous) const override;

private:
    /// In the font that the glyph belongs to.
    Image typeset(const Snapshot& snapshot, Key glyph, std::string_view text) const;
};

/// The glyphs of a UnicodeFontFile, black on clear. Where a glyph sits on the line is in two fields.
class UnicodeFont : public HuedPictures {
public:
    UnicodeFont(CollectionInfo info, HueTable hues);

    std::string labelOf(const Snapshot& snapshot, Key key) const override;
    std::vector<View> views() const override;

protected:
    Image decode(const Snapshot& snapshot, Key key) const override;
    /// Ink is what is opaque, or in a picture without clear pixels what is dark.
    Entry encode(const Image& image, const std::optional<Entry>& previous) const override;
    Record readRecord(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;

private:
    Image typeset(const Snapshot& snapshot, std::string_view text) const;
};

} // namespace reliquary::ultima
