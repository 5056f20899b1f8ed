#include "engine/search/pages.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace pentad {

#ifdef _WIN32

Pages map_pages(std::size_t bytes) {
    return {VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE), {bytes}};
}

void ReleasePages::operator()(void* memory) const {
    VirtualFree(memory, 0, MEM_RELEASE);
}

#else

Pages map_pages(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return {};    // NOLINT(performance-no-int-to-ptr)
    madvise(memory, bytes, MADV_HUGEPAGE);  // Random access thrashes the TLB with small pages.
    return {memory, {bytes}};
}

void ReleasePages::operator()(void* memory) const {
    munmap(memory, bytes);
}

#endif

}  // namespace pentad
