#include "render/packs/gltf/folder.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <charconv>
#include <fstream>

#include "render/packs/gltf/refusal.h"
#include "render/packs/words.h"
#include "soi/ambient/model_import.h"

namespace soi::ambient {

FileStamp stamp_of(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return {path};
  return {path, size, std::filesystem::last_write_time(path, error)};
}

namespace gltf {
namespace {

namespace fs = std::filesystem;

bool is_data_uri(const std::string& uri) {
  return packs::folded(uri.substr(0, 5)) == "data:";
}

std::string data_of(const std::string& uri, const std::string& user) {
  constexpr std::string_view kMark = ";base64,";
  const std::size_t mark = uri.find(kMark);
  std::vector<unsigned char> bytes;
  std::string type;
  // tinygltf knows only a few media types, and the type says nothing that the bytes do not.
  if (mark == std::string::npos ||
      !tinygltf::DecodeDataURI(&bytes, type, "data:application/octet-stream" + uri.substr(mark), 0,
                               false)) {
    refuse(user + " has a data URI that is not base64");
  }
  return {bytes.begin(), bytes.end()};
}

std::string without_escapes(std::string_view uri) {
  std::string text;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    const std::string_view digits = uri.substr(i + 1, 2);
    unsigned char byte = 0;
    const bool escaped =
        uri[i] == '%' &&
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr ==
            digits.data() + 2;
    text += escaped ? static_cast<char>(byte) : uri[i];
    if (escaped) i += 2;
  }
  return text;
}

bool lies_within(const fs::path& file, const fs::path& folder) {
  const fs::path way = file.lexically_relative(folder);
  return !way.empty() && *way.begin() != "..";
}

void require_file(const fs::path& path, const std::string& subject) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) refuse(subject + "cannot be read: " + error.message());
  // A pipe or a device might never end.
  if (!fs::is_regular_file(status)) refuse(subject + "is not a plain file");
}

std::string subject_for(const std::string& uri, const std::string& user) {
  return user + ", " + packs::in_quotes(packs::printable(without_escapes(uri), 200)) + ", ";
}

}  // namespace

Folder::Folder(const fs::path& model) : files_{stamp_of(fs::absolute(model))} {}

std::string Folder::read_model() {
  require_file(files_.front().path, {});
  return read_file(files_.front(), {});
}

void Folder::count_model(std::size_t bytes) {
  count(bytes);
}

void Folder::count(std::uintmax_t bytes) {
  bytes_ += bytes;
  if (bytes_ <= kMaxModelBytes) return;
  refuse("with the files that it names it has " + std::to_string(bytes_) +
         " bytes or more, and the limit is " + std::to_string(kMaxModelBytes >> 20U) + " MiB");
}

std::string Folder::read_file(const FileStamp& file, const std::string& subject) {
  count(file.size);
  std::string bytes(file.size, '\0');
  errno = 0;
  std::ifstream stream(file.path, std::ios::binary);
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    refuse(subject +
           "cannot be read: " + std::generic_category().message(errno != 0 ? errno : EIO));
  }
  return bytes;
}

FileStamp Folder::locate(const std::string& uri, const std::string& subject) {
  const std::string leaves = subject + "leaves the model's folder; a file must lie in or under it";
  const std::string name = without_escapes(uri);
  // A colon marks a scheme or a drive.
  if (name.find_first_of(std::string_view(":\0", 2)) != std::string::npos) refuse(leaves);
  const fs::path relative = packs::path_from(name).lexically_normal();
  if (relative.has_root_path() || !lies_within(relative, ".")) refuse(leaves);

  const fs::path folder = files_.front().path.parent_path();
  FileStamp file = stamp_of(folder / relative);
  if (std::find(files_.begin(), files_.end(), file) == files_.end()) files_.push_back(file);
  require_file(file.path, subject);
  if (!lies_within(fs::canonical(file.path), fs::canonical(folder))) refuse(leaves);
  return file;
}

std::string Folder::read(const std::string& uri, const std::string& user) {
  if (is_data_uri(uri)) return data_of(uri, user);
  const std::string subject = subject_for(uri, user);
  return read_file(locate(uri, subject), subject);
}

void Folder::check(const std::string& uri, const std::string& user) {
  if (!is_data_uri(uri)) static_cast<void>(locate(uri, subject_for(uri, user)));
}

}  // namespace gltf
}  // namespace soi::ambient
