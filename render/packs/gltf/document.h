#pragma once

#include <tiny_gltf.h>

#include <cstdint>
#include <deque>
#include <glm/vec4.hpp>
#include <span>

#include "render/packs/gltf/folder.h"
#include "render/packs/gltf/refusal.h"
#include "render/packs/gltf/screening.h"

namespace soi::ambient::gltf {

/// A parsed file with its buffers, in which every buffer view and accessor is known to lie within
/// its bytes. Each `user` is for messages.
class Document {
 public:
  /// `bytes` and `folder` outlive it.
  Document(std::string_view bytes, Folder& folder);

  [[nodiscard]] const tinygltf::Model& file() const { return file_; }
  [[nodiscard]] const std::vector<ByteSource>& images() const { return images_; }
  [[nodiscard]] Folder& folder() { return folder_; }

  [[nodiscard]] std::string_view view(int index, std::string_view user) const;
  [[nodiscard]] std::size_t count_of(int accessor, std::string_view user) const;

  /// An accessor with that many components. They are finite, and what it lacks is from (0, 0, 0,
  /// 1).
  [[nodiscard]] std::vector<glm::vec4> vectors(int accessor, std::size_t fewest, std::size_t most,
                                               std::string_view user);
  /// An accessor's numbers, one element after another. They are finite.
  [[nodiscard]] std::vector<float> numbers(int accessor, std::size_t components,
                                           std::string_view user);

  /// Says once what is not shown as its author meant.
  void note(const std::string& text);
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  void parse(const ScreenedJson& json);
  void load_buffers(const std::vector<ByteSource>& sources, std::string_view chunk);
  void check_accessor(std::size_t index) const;

  Folder& folder_;
  tinygltf::Model file_;
  std::vector<ByteSource> images_;
  std::deque<std::string> owned_;
  std::vector<std::string_view> buffers_;
  std::size_t numbers_read_ = 0;
  std::vector<std::string> notes_;
};

/// Beyond this a number is a mistake, and the square of a product of two would not be finite.
inline constexpr float kLargestNumber = 1e9F;

/// A list of numbers in the JSON, or `usual` if it is empty.
[[nodiscard]] std::vector<float> checked_numbers(const std::vector<double>& given,
                                                 std::vector<float> usual, const std::string& user);

/// A member of an extension's object, or a value that is nothing.
[[nodiscard]] const tinygltf::Value& member_of(const tinygltf::Value& object,
                                               const std::string& key);
[[nodiscard]] const tinygltf::Value& member_of(const tinygltf::ExtensionMap& extensions,
                                               const std::string& key);
/// A number as a list of one, or a list's numbers.
[[nodiscard]] std::vector<double> numbers_of(const tinygltf::Value& value);

}  // namespace soi::ambient::gltf
