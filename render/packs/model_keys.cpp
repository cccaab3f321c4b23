#include "render/packs/model_keys.h"

#include <algorithm>

#include "render/packs/key_text.h"
#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

constexpr std::size_t kMostNamesInAList = 256;

std::optional<std::filesystem::path> path_in(const Node& node, const Reading& reading) {
  if (node.kind != Node::Kind::Text) return std::nullopt;
  if (reading.version < 2) refuse(node.name_place, "a pack with a model begins with version = 2");
  return node.text.empty() ? std::filesystem::path() : reading.folder / path_from(node.text);
}

Key path_key(std::function<std::filesystem::path()> get,
             std::function<void(const std::filesystem::path&, const Node&, Reading&)> set) {
  const auto read = [set = std::move(set)](const Node& node, Reading& reading) {
    const std::optional<std::filesystem::path> path = path_in(node, reading);
    if (path) set(*path, node, reading);
    return path.has_value();
  };
  return {"model",
          slot::Custom{read, [get = std::move(get)] { return in_quotes(path_text(get())); },
                       "the path of a .glb or .gltf file, in quotes"},
          "A glTF file, from the pack's own folder."};
}

/// A name from the model's file, which keeps its letter case.
slot::Custom text_slot(std::string& text) {
  return {[&text](const Node& node, Reading&) {
            text = node.text;
            return node.kind == Node::Kind::Text && !text.empty();
          },
          [&text] { return in_quotes(text); }, "a name in quotes"};
}

slot::Custom texts_slot(std::vector<std::string>& texts) {
  const auto read = [&texts](const Node& node, Reading&) {
    const auto items =
        node.kind == Node::Kind::List ? std::span(node.children) : std::span(&node, 1);
    texts.clear();
    for (const Node& item : items) texts.push_back(item.text);
    return items.size() <= kMostNamesInAList &&
           std::all_of(items.begin(), items.end(),
                       [](const Node& item) { return item.kind == Node::Kind::Text; });
  };
  const auto literal = [&texts] {
    std::vector<std::string> quoted;
    quoted.reserve(texts.size());
    for (const std::string& text : texts) quoted.push_back(in_quotes(text));
    return '[' + joined(quoted, ", ") + ']';
  };
  return {read, literal, "a list of up to 256 names in quotes"};
}

slot::Custom optional_slot(std::optional<float>& value, float least, std::string_view takes) {
  return {[&value, least](const Node& node, Reading&) {
            const double number = number_in(node).value_or(-1.0);
            const bool fits = number >= least && number <= 10'000.0;
            if (fits) value = static_cast<float>(number);
            return fits;
          },
          [&value] { return value ? number_text(*value) : "[]"; }, takes};
}

/// The first is what a plain name in quotes stands for.
Keys parts_of(ClipChoice& clip) {
  return {{"animation", text_slot(clip.animation)},
          {"from", optional_slot(clip.from, 0.0F, "seconds from 0 to 10000")},
          {"to", optional_slot(clip.to, 0.0F, "seconds from 0 to 10000")},
          {"stride", optional_slot(clip.stride, 0.001F, "a length from 0.001 to 10000")}};
}

Keys parts_of(GripChoice& grip) {
  return {{"joint", text_slot(grip.joint)},
          {"offset", slot::Numbers{{&grip.offset.x, 3}, -100.0F, 100.0F}},
          {"turn", slot::Numbers{{&grip.turn.x, 3}, -360.0F, 360.0F}},
          {"scale", slot::Numbers{{&grip.scale, 1}, 0.001F, 1000.0F}}};
}

/// A table by our names, whose values are the file's names or tables. Those that it lacks stay.
template <class Choice>
slot::Custom choices_slot(std::vector<Choice>& choices, std::string Choice::*ours,
                          std::string Choice::*theirs, NameKind kind, std::string_view takes) {
  const auto read = [&choices, ours, theirs, kind](const Node& node, Reading& reading) {
    if (node.kind != Node::Kind::Table) return false;
    const NameList& known = reading.names[kind];
    for (const Node& entry : node.children) {
      const std::optional<std::size_t> place = known.find(entry.name);
      if (!place && kind == NameKind::Prop)
        refuse(entry.name_place, no_such("prop", entry.name, known.all()));
      const std::string name = place ? known.all()[*place] : entry.name;
      std::erase_if(choices, [&](const Choice& other) { return other.*ours == name; });
      admit(entry, "clip", choices.size(), kMaxClips);
      Choice& choice = choices.emplace_back();
      choice.*ours = name;
      Keys parts = parts_of(choice);
      if (entry.kind == Node::Kind::Table) {
        read_keys(entry, parts, reading);
        if ((choice.*theirs).empty()) refuse(entry.place, name + " needs its " + parts[0].name);
      } else {
        read_key(entry, {name, parts[0].slot}, reading);
      }
    }
    return true;
  };
  const auto literal = [&choices, ours] {
    std::vector<std::string> entries;
    for (Choice& choice : choices) {
      Choice blank;
      std::vector<std::string> parts;
      for (const Key& key : differing(parts_of(choice), parts_of(blank))) {
        parts.push_back(key.name + " = " + literal_of(key));
      }
      entries.push_back(dotted({&(choice.*ours), 1}) + " = " +
                        (parts.size() == 1 ? literal_of(parts_of(choice)[0])
                                           : "{ " + joined(parts, ", ") + " }"));
    }
    return entries.empty() ? "{}" : "{ " + joined(entries, ", ") + " }";
  };
  return {read, literal, takes};
}

}  // namespace

std::filesystem::path file_of(const std::shared_ptr<const Model>& model) {
  return model && !model->files.empty() ? model->files.front().path : std::filesystem::path();
}

RigTable rig_table_of(const Body& body) {
  RigTable table{.animal = body.animal};
  table.recipe.height = body.rig.height;
  const std::shared_ptr<const Model>& model = body.rig.model;
  if (file_of(model).empty() || !model->rig) return table;
  table = {file_of(model), model->rig->recipe, body.rig.pace, body.animal};
  std::erase_if(table.recipe.clips, [](const ClipChoice& clip) { return clip.animation.empty(); });
  return table;
}

Keys keys_of(RigTable& rig) {
  RigRecipe& recipe = rig.recipe;
  return {
      path_key([&rig] { return rig.model; }, [&rig](const std::filesystem::path& path, const Node&,
                                                    Reading&) { rig.model = path; }),
      {"height", slot::Numbers{{&recipe.height, 1}, 0.01F, 100.0F},
       "World units; the model is scaled to it."},
      {"hide", texts_slot(recipe.hide), "Nodes that are not drawn."},
      {"feet", texts_slot(recipe.feet), "The ankle joints; [] to have them found."},
      {"clips",
       choices_slot(recipe.clips, &ClipChoice::name, &ClipChoice::animation, NameKind::Clip,
                    "a table such as { idle = \"Idle\", walk = \"Walking\" }"),
       "The file's animation for each clip."},
      {"props",
       choices_slot(recipe.grips, &GripChoice::prop, &GripChoice::joint, NameKind::Prop,
                    "a table such as { hoe = \"hand.r\" }"),
       "The joint that holds each prop."},
      {"pace", slot::Numbers{{&rig.pace, 1}, 0.1F, 2.0F}, "Multiplies every routine's pace."},
      {"animal", &rig.animal, "It is no person."}};
}

Key model_key(std::shared_ptr<const Model>& model) {
  return path_key([&model] { return file_of(model); },
                  [&model](const std::filesystem::path& path, const Node& node, Reading& reading) {
                    model = path.empty() ? nullptr : load_model(path, std::nullopt, node, reading);
                  });
}

std::shared_ptr<const Model> load_model(const std::filesystem::path& path,
                                        std::optional<RigRecipe> recipe, const Node& table,
                                        Reading& reading) {
  const ModelResult result =
      reading.models->load({path, reading.options.models, std::move(recipe)});
  reading.files->insert(reading.files->end(), result.files.begin(), result.files.end());
  const Node* blamed = &table;
  for (const std::string& key :
       result.key.empty() ? std::vector<std::string>{"model"} : result.key) {
    if (const Node* inner = blamed->find(key)) blamed = inner;
  }
  if (!result) refuse(blamed->place, result.error);
  for (const std::string& note : result.model->notes) {
    Remark remark{blamed->place, path_text(path) + ": " + note};
    const auto is_same = [&](const Remark& other) { return other.cause == remark.cause; };
    if (std::none_of(reading.notes.begin(), reading.notes.end(), is_same))
      reading.notes.push_back(std::move(remark));
  }
  return result.model;
}

}  // namespace soi::ambient::packs
