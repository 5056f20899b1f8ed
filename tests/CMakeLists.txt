file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT main.cpp ${support_sources})
target_link_libraries(test_support PUBLIC pentad_engine doctest::doctest)
target_compile_definitions(test_support PUBLIC
  PENTAD_SHARED_CASES="${PROJECT_SOURCE_DIR}/../shared/cases"
  PENTAD_MOCK_ENGINE="$<TARGET_FILE:mock_engine>")

add_executable(mock_engine mock/mock_engine.cpp)
target_link_libraries(mock_engine PRIVATE pentad_protocol)

# Each layer has its own test program, so work on one does not compile the layers above it.
add_custom_target(pentad_tests)
foreach(layer engine protocol tools)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE test_support pentad_${layer})
  add_dependencies(pentad_tests ${layer}_tests)
  add_test(NAME ${layer} COMMAND ${layer}_tests)
endforeach()
add_dependencies(protocol_tests mock_engine)
add_dependencies(tools_tests mock_engine)

if(NOT CMAKE_CROSSCOMPILING)
  add_test(NAME screen COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-screen $<TARGET_FILE:pentad>)
  set_tests_properties(screen PROPERTIES SKIP_RETURN_CODE 77)
  add_dependencies(pentad_tests pentad)
endif()
