#include "engine/eval/kernels.h"

#include <stdexcept>
#include <string>

#include <fmt/core.h>

namespace pentad {

std::vector<const Kernels*> supported_kernels() {
    std::vector<const Kernels*> kernels{&scalar_kernels, &baseline_kernels};
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("fma")) {
        return kernels;
    }
    kernels.push_back(&avx2_kernels);
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        kernels.push_back(&avx512_kernels);
    }
#endif
    return kernels;
}

const Kernels& kernels_named(std::string_view name) {
    const std::vector<const Kernels*> supported = supported_kernels();
    std::string names = "auto";
    if (name == names) return *supported.back();
    for (const Kernels* kernels : supported) {
        if (kernels->name == name) return *kernels;
        names += fmt::format(", {}", kernels->name);
    }
    throw std::invalid_argument(
        fmt::format("no instruction set '{}' on this CPU: choose from {}", name, names));
}

}  // namespace pentad
