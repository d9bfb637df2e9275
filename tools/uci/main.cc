// Matas as a UCI engine. Arguments, if any, are one command to run: `matas_uci bench`.

#include <iostream>
#include <string>

#include "absl/strings/str_join.h"
#include "tools/uci/console.h"

int main(int argc, char** argv) {
  // Tied, reading would flush the output from outside the console's lock.
  std::cin.tie(nullptr);
  matas::Console console(std::cout);
  if (argc > 1) {
    console.Execute(absl::StrJoin(argv + 1, argv + argc, " "));
    return 0;
  }
  std::string line;
  while (std::getline(std::cin, line) && console.Execute(line)) {
  }
  return 0;
}
