#pragma once

#include "core/assets/Image.h"
#include "core/assets/mesh/Camera.h"
#include "core/collections/Collection.h"
#include "core/containers/Job.h"

#include <array>
#include <chrono>
#include <functional>
#include <variant>

namespace reliquary {

struct Staging;

enum class Sex { Male, Female };

/// What the user has chosen. A view ignores what it has no parameter for.
struct ViewSettings {
    /// From 1; 0 is none.
    std::optional<int> hue;
    bool onlyGreys = false;
    /// From 0 for day to 31 for black night.
    std::optional<int> darkness;
    std::string text;
    bool showsHidden = false;
    std::optional<int> ceiling;
    /// As `parseObjectFilter` reads it.
    std::string filter;
    std::optional<Sex> sex;
    std::string race;
    /// Ids, between commas.
    std::string wornWith;
    std::optional<Camera> camera;
    /// In pixels.
    std::optional<Size> size;
    /// The wearer's hue.
    std::optional<int> skin;
    std::string action;
    std::string facing;
};

/// One of the settings, with all that it takes to make a control or an option for it.
struct ViewParameter {
    using Switch = bool ViewSettings::*;
    using Number = std::optional<int> ViewSettings::*;
    using Line = std::string ViewSettings::*;
    using Wearer = std::optional<Sex> ViewSettings::*;
    using Viewpoint = std::optional<Camera> ViewSettings::*;
    using Extent = std::optional<Size> ViewSettings::*;

    std::variant<Switch, Number, Line, Wearer, Viewpoint, Extent> setting;
    /// As the command line spells it, without the dashes.
    std::string_view name;
    std::string_view label;
    std::string_view help;
    /// Completes "It is for ...".
    std::string_view purpose;
    int most = std::numeric_limits<int>::max();
    /// Where a number that is an amount starts. One without it picks something, or with 0 nothing.
    std::optional<int> usualAmount;
    /// The parameter without which this one means nothing.
    const ViewParameter* refines = nullptr;
    /// For a line that is an id: the collection that has the choices, where the workspace has that.
    std::string_view choices;
    /// For a line with fixed choices: those, between commas, and the usual one first.
    std::string_view words;

    bool isSetIn(const ViewSettings& settings) const;
};

inline constexpr ViewParameter hiddenPartsParameter{&ViewSettings::showsHidden, "show-hidden", "Hidden parts",
                                                    "Draw the hidden parts too", "multis"};
inline constexpr ViewParameter hueParameter{&ViewSettings::hue, "hue", "Hue",
                                            "Show the picture in this hue, without changing it",
                                            "pictures that take a hue"};
inline constexpr ViewParameter onlyGreysParameter{.setting = &ViewSettings::onlyGreys,
                                                  .name = "only-greys",
                                                  .label = "Only grays",
                                                  .help = "Give the hue only to grays: a partial hue",
                                                  .purpose = "pictures that take a partial hue",
                                                  .refines = &hueParameter};
inline constexpr ViewParameter textParameter{&ViewSettings::text, "text", "Sample text",
                                             "A line to set in the glyph's font", "fonts"};
inline constexpr ViewParameter darknessParameter{&ViewSettings::darkness,
                                                 "darkness",
                                                 "Ambient darkness",
                                                 "From 0 for day to 31 for black night",
                                                 "lights, and maps with --view iso",
                                                 31,
                                                 0};
inline constexpr ViewParameter ceilingParameter{
    &ViewSettings::ceiling, "ceiling", "Ceiling", "Leave out roofs, and all above this height", "maps", 127};
inline constexpr ViewParameter filterParameter{&ViewSettings::filter, "filter", "Filter",
                                               "The statics to draw, such as \"z>=10 wall -0x0080\"", "maps"};
inline constexpr ViewParameter sexParameter{&ViewSettings::sex, "sex", "Sex", "Who wears it: male or female",
                                            "things that are worn"};
inline constexpr ViewParameter raceParameter{.setting = &ViewSettings::race,
                                             .name = "race",
                                             .label = "Race",
                                             .help = "The id of the wearer's race",
                                             .purpose = "things that are worn",
                                             .choices = "races"};
inline constexpr ViewParameter wornWithParameter{&ViewSettings::wornWith, "with", "Worn with",
                                                 "Other ids to wear, between commas",
                                                 "armor and clothing with --view worn"};
inline constexpr ViewParameter cameraParameter{
    &ViewSettings::camera, "camera", "Camera",
    "YAW,PITCH in degrees, and optionally ZOOM; 0,0 is from the front", "meshes"};
inline constexpr ViewParameter sizeParameter{&ViewSettings::size, "size", "Size", "WIDTHxHEIGHT in pixels",
                                             "meshes"};
inline constexpr ViewParameter skinParameter{&ViewSettings::skin, "skin", "Skin",
                                             "The hue of the wearer's skin",
                                             "items with --view paperdoll or figure"};
inline constexpr ViewParameter actionParameter{&ViewSettings::action, "action", "Action",
                                               "What the wearer does, such as walk or stand",
                                               "items with --view figure"};
inline constexpr ViewParameter facingParameter{&ViewSettings::facing, "facing", "Facing",
                                               "Where the wearer looks, such as south-east",
                                               "items with --view figure"};
inline constexpr std::array viewParameters{
    &hiddenPartsParameter, &hueParameter,    &onlyGreysParameter, &textParameter,   &darknessParameter,
    &ceilingParameter,     &filterParameter, &sexParameter,       &raceParameter,   &wornWithParameter,
    &cameraParameter,      &sizeParameter,   &skinParameter,      &actionParameter, &facingParameter};

/// What a view is asked to draw.
struct ViewInput {
    const Snapshot& snapshot;
    Key key = 0;
    ViewSettings settings;
    /// Shown in place of the entry's own pixels: a sketch of a change, or one frame.
    const Image* picture = nullptr;
    /// The part of an area, which needs no key. Empty for all of it.
    std::optional<Rect> cells;
    /// More entries of the collection, for a view that `takesSeveral`.
    std::vector<Key> others;

    /// `key`, and then the others.
    std::vector<Key> keys() const;
};

/// A picture, and what the user should know about it, such as which textures are missing.
struct Rendering {
    Image image;
    std::vector<std::string> notes;
    /// Of a picture that moves, starting with `image`.
    std::vector<Image> frames;
    std::chrono::milliseconds frameTime{};

    Rendering(Image picture, std::vector<std::string> remarks = {})
        : image(std::move(picture)), notes(std::move(remarks))
    {
    }
};

/// A way to draw a collection's entries. It must not outlive the collection. Its functions throw Failure.
struct View {
    /// As the command line spells it.
    std::string_view name;
    std::string_view title;
    std::vector<ViewParameter> parameters;
    std::function<Rendering(const ViewInput&, Job&)> draw;
    /// Optional: the switches that are on for an entry, whatever the user chooses.
    std::function<ViewSettings(const Snapshot&, Key)> forced;
    /// Optional: writes a PNG file that may be too large to hold.
    std::function<void(const ViewInput&, const Path&, Job&)> write;
    /// Too costly to be chosen by a setting alone.
    bool mustBeNamed = false;
    /// It draws a set of entries as one picture.
    bool takesSeveral = false;
    /// Only for a view of a mesh: all that `draw` does before `drawMesh`, so that a moving camera need not
    /// repeat it. Both are in render/mesh/MeshDrawing.h.
    std::function<Staging(const ViewInput&, Job&)> stage;

    /// With this view's own limits. Null if it does not take it.
    const ViewParameter* find(const ViewParameter& parameter) const;
};

/// A small picture for each record, empty where there is none.
View iconView(std::function<Image(const Snapshot&, Key)> icon);

/// The view of that name, or without one the first that takes all that is set and that many entries, or else
/// the first. Throws Failure.
View chooseView(const Collection& collection, std::string_view name = {}, const ViewSettings& settings = {},
                std::size_t entryCount = 1);

} // namespace reliquary
