file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC main.cpp ${support_sources})
target_link_libraries(test_support PUBLIC pentad_engine doctest::doctest)
target_compile_definitions(test_support PUBLIC
  PENTAD_SHARED_CASES="${PROJECT_SOURCE_DIR}/../shared/cases")

# Each layer has its own test program, so work on one does not compile the layers above it.
add_custom_target(pentad_tests)
foreach(layer engine protocol tools)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources} $<TARGET_OBJECTS:test_support>)
  target_link_libraries(${layer}_tests PRIVATE test_support pentad_${layer})
  add_dependencies(pentad_tests ${layer}_tests)
  add_test(NAME ${layer} COMMAND ${layer}_tests)
endforeach()
