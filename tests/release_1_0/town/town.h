#pragma once

// The town whose character was recorded from release 1.0.

#include <soi/ambient/ambient.h>

#include <string>
#include <vector>

namespace town {

namespace amb = soi::ambient;

struct Town {
  std::string name;
  amb::Catalog catalog;
  amb::Tuning tuning;
  std::vector<amb::Home> homes;
  std::vector<amb::Field> fields;
};

/// The same buildings under the default tuning and under a changed one.
std::vector<Town> make_towns();

/// A frame that shows the whole town in full detail, with no budget.
amb::Frame frame_at(double time, float night = 0.0F, bool cut = false);

/// What one building is and does. The first line names it.
using Passage = std::vector<std::string>;

std::vector<Passage> describe_houses(const Town& town);
std::vector<Passage> describe_fields(const Town& town);

/// A space and a number. Its last decimal sets how closely it is compared.
std::string figure(double value, int decimals = 3);
std::string figures(glm::vec3 values);

/// " seed 123 scale 0.987"
std::string looks_of(const amb::ActorRequest& person);

}  // namespace town
