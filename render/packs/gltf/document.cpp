#include "render/packs/gltf/document.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "render/packs/words.h"

namespace soi::ambient::gltf {
namespace {

/// Accessors may share their bytes, or have none, so a small file can ask for any amount of work.
constexpr std::size_t kMostNumbersRead = 100'000'000;

constexpr auto kExtensionsRead = std::to_array<std::string_view>(
    {"KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_unlit",
     "KHR_materials_pbrSpecularGlossiness", "KHR_materials_emissive_strength"});

bool is_read(const std::string& extension) {
  return std::count(kExtensionsRead.begin(), kExtensionsRead.end(), extension) > 0;
}

std::uint32_t little_endian(const char* bytes, std::size_t size) {
  std::uint32_t value = 0;
  for (std::size_t i = size; i-- > 0;) value = value << 8U | static_cast<unsigned char>(bytes[i]);
  return value;
}

struct Chunks {
  std::string_view json{};
  std::string_view binary{};
};

Chunks chunks_of(std::string_view bytes) {
  constexpr std::size_t kHeader = 12;
  constexpr std::size_t kChunkHeader = 8;
  if (bytes.empty()) refuse("it is empty");
  if (bytes.starts_with("version https://git-lfs")) {
    refuse("it is a Git LFS pointer and not the model; run git lfs pull");
  }
  if (!bytes.starts_with("glTF")) return {bytes};
  if (bytes.size() < kHeader + kChunkHeader) refuse("it is cut short, within its header");
  if (const std::uint32_t version = little_endian(&bytes[4], 4); version != 2) {
    refuse("it is of " + numbered("glTF version", version) + ", and only 2 is read");
  }
  const std::size_t length = little_endian(&bytes[8], 4);
  if (length > bytes.size()) {
    refuse("it is cut short: it has " + std::to_string(bytes.size()) + " of its " +
           std::to_string(length) + " bytes");
  }
  Chunks chunks;
  for (std::size_t at = kHeader; at + kChunkHeader <= length;) {
    const std::size_t size = little_endian(&bytes[at], 4);
    const std::string_view type = bytes.substr(at + 4, 4);
    at += kChunkHeader;
    if (size > length - at) refuse("it is cut short: a chunk runs past its end");
    if (type == "JSON" && chunks.json.empty()) chunks.json = bytes.substr(at, size);
    if (type.starts_with("BIN") && chunks.binary.empty()) chunks.binary = bytes.substr(at, size);
    at += size;
  }
  if (chunks.json.empty()) refuse("it has no JSON chunk");
  return chunks;
}

std::size_t size_of_component(int type, const std::string& user) {
  if (type == TINYGLTF_COMPONENT_TYPE_INT || type < TINYGLTF_COMPONENT_TYPE_BYTE ||
      type > TINYGLTF_COMPONENT_TYPE_FLOAT) {
    refuse(user + " has the unknown " + numbered("componentType", type));
  }
  return static_cast<std::size_t>(
      tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type)));
}

std::size_t components_in(const tinygltf::Accessor& accessor) {
  return static_cast<std::size_t>(
      tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
}

float component_at(const char* bytes, std::size_t size, const tinygltf::Accessor& accessor) {
  const std::uint32_t bits = little_endian(bytes, size);
  const auto scaled = [&](auto whole) {
    constexpr auto kFull = static_cast<float>(std::numeric_limits<decltype(whole)>::max());
    const auto value = static_cast<float>(whole);
    return accessor.normalized ? std::max(value / kFull, -1.0F) : value;
  };
  switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return scaled(static_cast<std::int8_t>(bits));
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return scaled(static_cast<std::uint8_t>(bits));
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return scaled(static_cast<std::int16_t>(bits));
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return scaled(static_cast<std::uint16_t>(bits));
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return scaled(bits);
    default:
      return std::bit_cast<float>(bits);
  }
}

/// The screening has kept each number below 2^31, so this cannot overflow.
void check_range(std::uint64_t offset, std::uint64_t count, std::uint64_t stride,
                 std::uint64_t size, std::string_view bytes, const std::string& user,
                 const std::string& holder) {
  const std::uint64_t end = count == 0 ? offset : offset + (count - 1) * stride + size;
  if (end <= bytes.size()) return;
  refuse(user + " is out of range: it ends at byte " + std::to_string(end) + " of " + holder +
         ", which has " + std::to_string(bytes.size()));
}

}  // namespace

Document::Document(std::string_view bytes, Folder& folder) : folder_(folder) {
  const Chunks chunks = chunks_of(bytes);
  ScreenedJson json = screen_json(chunks.json);
  parse(json);
  images_ = std::move(json.images);
  load_buffers(json.buffers, chunks.binary);
  for (std::size_t i = 0; i < file_.bufferViews.size(); ++i) {
    const tinygltf::BufferView& view = file_.bufferViews[i];
    const std::string user = numbered("bufferView", i);
    check_range(view.byteOffset, 1, 0, view.byteLength,
                entry_at(buffers_, view.buffer, "buffer", user), user,
                numbered("buffer", view.buffer));
  }
  for (std::size_t i = 0; i < file_.accessors.size(); ++i) check_accessor(i);
}

void Document::parse(const ScreenedJson& json) {
  for (const std::string& extension : json.required_extensions) {
    if (is_read(extension)) continue;
    refuse("it requires the extension " + packs::printable(extension) +
           ", which is not supported; export it without");
  }
  std::string error;
  std::string warning;
  const bool parsed = tinygltf::TinyGLTF().LoadASCIIFromString(
      &file_, &error, &warning, json.text.data(), static_cast<unsigned>(json.text.size()), {});
  const std::string first_error = packs::printable(error.substr(0, error.find('\n')), 200);
  if (!parsed) refuse("it is not sound glTF 2: " + first_error);
  if (!file_.asset.version.starts_with("2.")) {
    refuse("it is of glTF version " + packs::printable(file_.asset.version) +
           ", and only 2 is read");
  }
  if (!error.empty()) note("a part is passed over: " + first_error);
  for (const std::string& extension : file_.extensionsUsed) {
    // Those for materials and lights change only the sheen, and ours is our own.
    if (is_read(extension) || extension.starts_with("KHR_materials_") ||
        extension.starts_with("KHR_lights_")) {
      continue;
    }
    note("the extension " + packs::printable(extension) + " is passed over");
  }
}

void Document::load_buffers(const std::vector<ByteSource>& sources, std::string_view chunk) {
  for (const ByteSource& source : sources) {
    const std::string user = numbered("buffer", buffers_.size());
    if (!source.uri && (chunk.empty() || !buffers_.empty())) refuse(user + " has no uri");
    const std::string_view bytes =
        source.uri ? owned_.emplace_back(folder_.read(*source.uri, user)) : chunk;
    if (bytes.size() < source.length) {
      const bool is_file = source.uri && !source.uri->starts_with("data:");
      refuse(user + (is_file ? ", " + packs::in_quotes(packs::printable(*source.uri)) + ',' : "") +
             " is cut short: it has " + std::to_string(bytes.size()) + " of its " +
             std::to_string(source.length) + " bytes");
    }
    buffers_.push_back(bytes.substr(0, source.length));
  }
}

void Document::check_accessor(std::size_t index) const {
  const tinygltf::Accessor& accessor = file_.accessors[index];
  const std::string user = numbered("accessor", index);
  const std::size_t size =
      size_of_component(accessor.componentType, user) * components_in(accessor);
  const auto check = [&](int in_view, auto offset, auto count, std::size_t element, bool strided) {
    const std::string_view bytes = view(in_view, user);
    const std::size_t stride =
        strided ? file_.bufferViews[static_cast<std::size_t>(in_view)].byteStride : 0;
    if (stride != 0 && stride < element) refuse(user + " has elements longer than their stride");
    check_range(static_cast<std::uint64_t>(offset), static_cast<std::uint64_t>(count),
                std::max(stride, element), element, bytes, user, numbered("bufferView", in_view));
  };
  if (accessor.bufferView >= 0) {
    check(accessor.bufferView, accessor.byteOffset, accessor.count, size, true);
  }
  if (const auto& sparse = accessor.sparse; sparse.isSparse) {
    check(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count,
          size_of_component(sparse.indices.componentType, user), false);
    check(sparse.values.bufferView, sparse.values.byteOffset, sparse.count, size, false);
  }
}

std::string_view Document::view(int index, std::string_view user) const {
  const tinygltf::BufferView& view = entry_at(file_.bufferViews, index, "bufferView", user);
  return buffers_[static_cast<std::size_t>(view.buffer)].substr(view.byteOffset, view.byteLength);
}

std::size_t Document::count_of(int accessor, std::string_view user) const {
  return entry_at(file_.accessors, accessor, "accessor", user).count;
}

std::vector<float> Document::numbers(int index, std::size_t components, std::string_view user) {
  const tinygltf::Accessor& accessor = entry_at(file_.accessors, index, "accessor", user);
  const std::string name = numbered("accessor", index);
  if (components_in(accessor) != components) {
    refuse(name + " has " + std::to_string(components_in(accessor)) + " components, and " +
           std::string(user) + " needs " + std::to_string(components));
  }
  const auto replaced =
      static_cast<std::size_t>(accessor.sparse.isSparse ? accessor.sparse.count : 0);
  numbers_read_ += (accessor.count + replaced) * components;
  check_limit(numbers_read_, kMostNumbersRead, "numbers in its accessors");

  std::vector<float> values(accessor.count * components);
  const std::size_t size = size_of_component(accessor.componentType, name);
  const auto read_element = [&](std::size_t element, const char* bytes) {
    for (std::size_t i = 0; i < components; ++i) {
      const float value = component_at(bytes + i * size, size, accessor);
      if (!(std::abs(value) <= kLargestNumber)) {
        refuse(name + " has a number that is out of range or not finite, in " +
               numbered("element", element));
      }
      values[element * components + i] = value;
    }
  };
  if (accessor.bufferView >= 0) {
    const char* first = view(accessor.bufferView, name).data() + accessor.byteOffset;
    const std::size_t stride =
        std::max(file_.bufferViews[static_cast<std::size_t>(accessor.bufferView)].byteStride,
                 size * components);
    for (std::size_t i = 0; i < accessor.count; ++i) read_element(i, first + i * stride);
  }
  if (replaced == 0) return values;
  const auto& sparse = accessor.sparse;
  const char* places = view(sparse.indices.bufferView, name).data() + sparse.indices.byteOffset;
  const char* others = view(sparse.values.bufferView, name).data() + sparse.values.byteOffset;
  const std::size_t place_size = size_of_component(sparse.indices.componentType, name);
  for (std::size_t i = 0; i < replaced; ++i) {
    const std::size_t place = little_endian(places + i * place_size, place_size);
    if (place >= accessor.count) {
      refuse(name + " has the " + numbered("sparse index", place) +
             ", which is out of range: there are " + std::to_string(accessor.count));
    }
    read_element(place, others + i * size * components);
  }
  return values;
}

std::vector<glm::vec4> Document::vectors(int index, std::size_t fewest, std::size_t most,
                                         std::string_view user) {
  const std::size_t components =
      std::clamp(components_in(entry_at(file_.accessors, index, "accessor", user)), fewest, most);
  const std::vector<float> values = numbers(index, components, user);
  std::vector<glm::vec4> list(values.size() / components, {0.0F, 0.0F, 0.0F, 1.0F});
  for (std::size_t i = 0; i < list.size(); ++i) {
    for (std::size_t axis = 0; axis < components; ++axis) {
      list[i][static_cast<int>(axis)] = values[i * components + axis];
    }
  }
  return list;
}

void Document::note(const std::string& text) {
  constexpr std::size_t kMostNotes = 20;
  if (notes_.size() < kMostNotes && std::count(notes_.begin(), notes_.end(), text) == 0) {
    notes_.push_back(text);
  }
}

std::vector<float> checked_numbers(const std::vector<double>& given, std::vector<float> usual,
                                   const std::string& user) {
  if (given.empty()) return usual;
  if (given.size() != usual.size()) {
    refuse(user + " has " + std::to_string(given.size()) + " numbers in place of " +
           std::to_string(usual.size()));
  }
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!(std::abs(given[i]) <= kLargestNumber)) refuse(user + " has a number out of range");
    usual[i] = static_cast<float>(given[i]);
  }
  return usual;
}

const tinygltf::Value& member_of(const tinygltf::ExtensionMap& extensions, const std::string& key) {
  static const tinygltf::Value kNothing;
  const auto found = extensions.find(key);
  return found != extensions.end() ? found->second : kNothing;
}

const tinygltf::Value& member_of(const tinygltf::Value& object, const std::string& key) {
  return member_of(object.Get<tinygltf::Value::Object>(), key);
}

std::vector<double> numbers_of(const tinygltf::Value& value) {
  if (value.IsNumber()) return {value.GetNumberAsDouble()};
  std::vector<double> numbers;
  for (const tinygltf::Value& item : value.Get<tinygltf::Value::Array>()) {
    if (item.IsNumber()) numbers.push_back(item.GetNumberAsDouble());
  }
  return numbers;
}

}  // namespace soi::ambient::gltf
