#include "render/ambient/core/store.h"

#include <algorithm>
#include <new>

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(block, bytes) static_cast<void>(0)
#define ASAN_UNPOISON_MEMORY_REGION(block, bytes) static_cast<void>(0)
#endif

namespace soi::ambient {

Store::~Store() {
  for ([[maybe_unused]] const Piece& piece : pieces_)
    ASAN_UNPOISON_MEMORY_REGION(piece.bytes.get(), piece.size);
}

void* Store::take(Store* store, std::size_t bytes) {
  const std::size_t cost = cost_of(bytes);
  if (store == nullptr || cost > kLargestBlock)
    return new (::operator new(cost)) Label{nullptr} + 1;

  Shelf& shelf = store->shelves_[cost / kStep];
  shelf.bytes = cost - sizeof(Label);
  Label* label = shelf.first;
  if (label != nullptr) shelf.first = label->next;
  if (label == nullptr) label = store->cut(cost);
  label->shelf = &shelf;
  ASAN_UNPOISON_MEMORY_REGION(label + 1, shelf.bytes);
  return label + 1;
}

void Store::give_back(void* block) noexcept {
  Label* label = static_cast<Label*>(block) - 1;
  Shelf* shelf = label->shelf;
  if (shelf == nullptr) return ::operator delete(label);
  ASAN_POISON_MEMORY_REGION(block, shelf->bytes);
  label->next = std::exchange(shelf->first, label);
}

Store::Label* Store::cut(std::size_t bytes) {
  for (;; ++piece_in_use_) {
    constexpr std::size_t kLeastPiece = std::size_t{64} << 10U;
    if (piece_in_use_ == pieces_.size()) add_piece(std::max(kLeastPiece, used_ / 8));
    Piece& piece = pieces_[piece_in_use_];
    const std::size_t taken = std::min(bytes, piece.size - piece.cut);
    used_ += taken;
    left_ -= taken;
    piece.cut += taken;
    if (taken == bytes) return new (&piece.bytes[piece.cut - bytes]) Label{};
  }
}

void Store::reserve(std::size_t bytes) {
  // The end of a piece may be too short for the next block.
  if (bytes > reserved()) add_piece(bytes - reserved() + kLargestBlock);
}

void Store::add_piece(std::size_t bytes) {
  // NOLINTNEXTLINE(modernize-make-unique): pages that are never used are never touched
  pieces_.push_back({std::unique_ptr<std::byte[]>(new std::byte[bytes]), bytes});
  left_ += bytes;
}

}  // namespace soi::ambient
