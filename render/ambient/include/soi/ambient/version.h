#pragma once

// A program that was written against one release works with every later one of the same major
// version. What is marked SOI_AMBIENT_EXPERIMENTAL is the exception: it may still change.

// NOLINTBEGIN(cppcoreguidelines-macro-to-enum,modernize-macro-to-enum): for #if
#define SOI_AMBIENT_VERSION_MAJOR 1
#define SOI_AMBIENT_VERSION_MINOR 1
#define SOI_AMBIENT_VERSION_PATCH 0
// NOLINTEND(cppcoreguidelines-macro-to-enum,modernize-macro-to-enum)

/// 10100 for 1.1.0. Release 1.0 does not define it.
#define SOI_AMBIENT_VERSION \
  (SOI_AMBIENT_VERSION_MAJOR * 10000 + SOI_AMBIENT_VERSION_MINOR * 100 + SOI_AMBIENT_VERSION_PATCH)

/// Define it as [[deprecated]] before including anything, to find your uses of such calls.
#ifndef SOI_AMBIENT_EXPERIMENTAL
#define SOI_AMBIENT_EXPERIMENTAL
#endif
