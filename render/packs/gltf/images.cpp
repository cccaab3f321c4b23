#include "render/packs/gltf/images.h"

#include <cstring>

#include "render/packs/words.h"
#include "soi/ambient/model_import.h"

namespace soi::ambient::gltf {
namespace {

std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(at, size))
    value = value << 8U | static_cast<unsigned char>(byte);
  return value;
}

/// From the header of a PNG or JPEG, since the decoder takes its memory before it says the size.
std::optional<glm::uvec2> stated_size(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG") && bytes.size() >= 24 && bytes.substr(12, 4) == "IHDR") {
    return glm::uvec2(big_endian(bytes, 16, 4), big_endian(bytes, 20, 4));
  }
  if (!bytes.starts_with("\xff\xd8")) return std::nullopt;
  for (std::size_t at = 2; at + 9 <= bytes.size();) {
    const std::uint32_t marker = big_endian(bytes, at, 2);
    if (marker >= 0xffc0 && marker <= 0xffc2) {
      return glm::uvec2(big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2));
    }
    const bool is_padding = marker == 0xffff || marker < 0xff00;
    at += is_padding ? 1 : 2 + big_endian(bytes, at + 2, 2);
  }
  return std::nullopt;
}

ModelImage image_from(const tinygltf::Image& source) {
  ModelImage image{{source.width, source.height}};
  image.texels.resize(std::size_t{image.size.x} * image.size.y);
  const auto channel = [&](std::size_t place) -> std::uint8_t {
    if (source.bits == 8) return source.image[place];
    std::uint16_t wide = 0;
    std::memcpy(&wide, &source.image[2 * place], sizeof wide);
    return static_cast<std::uint8_t>(wide >> 8U);
  };
  for (std::size_t i = 0; i < image.texels.size(); ++i) {
    image.texels[i] = {channel(4 * i), channel(4 * i + 1), channel(4 * i + 2), channel(4 * i + 3)};
  }
  return image;
}

}  // namespace

Images::Images(Document& document) : document_(document) {
  for (std::size_t i = 0; i < document.images().size(); ++i) {
    const ByteSource& source = document.images()[i];
    if (source.uri) {
      document.folder().check(*source.uri, numbered("image", i));
    } else {
      static_cast<void>(document.view(source.buffer_view, numbered("image", i)));
    }
  }
}

std::shared_ptr<const ModelImage> Images::decoded(int index, const std::string& user) {
  if (const auto known = decoded_.find(index); known != decoded_.end()) return known->second;
  const ByteSource& source = entry_at(document_.images(), index, "image", user);
  std::string name = numbered("image", index);
  const std::string read = source.uri ? document_.folder().read(*source.uri, name) : std::string();
  const std::string_view bytes = source.uri ? read : document_.view(source.buffer_view, name);
  if (source.uri && !source.uri->starts_with("data:")) {
    name += ", " + packs::in_quotes(packs::printable(*source.uri)) + ',';
  }

  const std::optional<glm::uvec2> size = stated_size(bytes);
  if (!size) refuse(name + " is cut short, or neither a PNG nor a JPEG");
  if (std::max(size->x, size->y) > kMaxTextureSide) {
    refuse(name + " is " + std::to_string(size->x) + " by " + std::to_string(size->y) +
           " pixels, and the limit is " + std::to_string(kMaxTextureSide) + " a side");
  }
  check_limit(texels_ += std::size_t{size->x} * size->y, kMaxModelTexels, "pixels in its textures");
  tinygltf::Image image;
  if (!tinygltf::LoadImageData(&image, index, nullptr, nullptr, static_cast<int>(size->x),
                               static_cast<int>(size->y),
                               reinterpret_cast<const unsigned char*>(bytes.data()),
                               static_cast<int>(bytes.size()), nullptr)) {
    refuse(name + " cannot be decoded: it is cut short or damaged");
  }
  return decoded_[index] = std::make_shared<const ModelImage>(image_from(image));
}

}  // namespace soi::ambient::gltf
