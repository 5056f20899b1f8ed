#pragma once

// For sources that are compiled once for each instruction set. Each gets its own copy, or the
// linker might keep one that an older CPU cannot run.

namespace pentad {

#if defined(__AVX512BW__)
constexpr int vector_bytes = 64;
#elif defined(__AVX2__)
constexpr int vector_bytes = 32;
#else
constexpr int vector_bytes = 16;
#endif

template <typename Vector>
static Vector load(const void* from) {
    Vector vector;
    __builtin_memcpy(&vector, from, sizeof vector);
    return vector;
}

template <typename Vector>
static void store(void* to, Vector vector) {
    __builtin_memcpy(to, &vector, sizeof vector);
}

template <typename Vector>
static Vector clamped(Vector values, Vector low, Vector high) {
    values = values > low ? values : low;
    return values < high ? values : high;
}

}  // namespace pentad
