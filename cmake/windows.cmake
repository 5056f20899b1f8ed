# Toolchain: 64-bit Windows with MinGW-w64. tools/cross-build uses it.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
# GCC spills AVX registers to a stack that Windows aligns to only 16 bytes.
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
# As much stack as on Linux: the solvers recurse for as long as there are fours to make.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_LIST_DIR}/../tools/wine)
