# Compiles one source once for each instruction set, defining PENTAD_KERNELS as <set>_<table>.
function(pentad_add_vector_kernels target source table)
  set(sets baseline)
  if(PENTAD_X86)
    list(APPEND sets avx2 avx512)
  endif()
  set(avx2_flags -mavx2 -mbmi -mfma)
  set(avx512_flags ${avx2_flags} -mavx512bw -mavx512vl -mprefer-vector-width=512)
  foreach(set IN LISTS sets)
    add_library(${set}_${table} OBJECT ${source})
    target_compile_options(${set}_${table} PRIVATE -O3 ${${set}_flags})
    target_compile_definitions(${set}_${table} PRIVATE
      PENTAD_KERNELS=${set}_${table} PENTAD_KERNELS_NAME="${set}")
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${set}_${table}>)
  endforeach()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "vector_kernels.cpp$")
add_library(pentad_engine STATIC ${sources})
target_link_libraries(pentad_engine PUBLIC Threads::Threads fmt::fmt)
pentad_add_vector_kernels(pentad_engine eval/vector_kernels.cpp kernels)

set(networks ${CMAKE_CURRENT_SOURCE_DIR}/eval/networks)
file(GLOB network_files CONFIGURE_DEPENDS ${networks}/*.net)
set_source_files_properties(eval/shipped_network.cpp PROPERTIES
  COMPILE_DEFINITIONS PENTAD_NETWORKS="${networks}"
  OBJECT_DEPENDS "${network_files}")
