#include "tools/commands/commands.h"

namespace pentad {

int review_command(Arguments /*arguments*/) {
    throw std::invalid_argument("this version has no review yet");
}

}  // namespace pentad
