include(FetchContent)
set(BUILD_GMOCK OFF)
set(INSTALL_GTEST OFF)
# An installed GoogleTest is used first.
FetchContent_Declare(googletest
  URL https://github.com/google/googletest/releases/download/v1.15.2/googletest-1.15.2.tar.gz
  URL_HASH SHA256=7b42b4d6ed48810c5362c265a17faebe90dc2373c885e5216439d37927f02926
  FIND_PACKAGE_ARGS NAMES GTest)
FetchContent_MakeAvailable(googletest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(solver_tests ${test_sources})
target_include_directories(solver_tests PRIVATE .)
target_link_libraries(solver_tests PRIVATE solver GTest::gtest_main)
target_precompile_headers(solver_tests PRIVATE ${common_headers} <gtest/gtest.h>)

# Not the tests themselves: optimising GoogleTest's macros takes longer than running them as they are.
target_compile_options(solver PRIVATE -O1)
# The twins and their searches are in these, and do most of the suite's work.
set_source_files_properties(engine/conformance.cpp twins/registry.cpp PROPERTIES
  COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
foreach(target solver solver_tests)
  target_compile_options(${target} PRIVATE -g1)
  target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
  if(STATEWAVE_SANITISERS)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
endforeach()

# A process takes longer to start than most tests to run, so each problem's conformance tests share
# one. Those of a problem with no golden file are discovered with the rest.
file(GLOB golden_files CONFIGURE_DEPENDS generate/golden/*.in)
foreach(file IN LISTS golden_files)
  cmake_path(GET file STEM id)
  string(REPLACE - _ name ${id})
  add_test(NAME Conformance/${id} COMMAND solver_tests --gtest_filter=Every/*/${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  string(APPEND grouped ":Every/*/${name}")
endforeach()

include(GoogleTest)
gtest_discover_tests(solver_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  TEST_FILTER -${grouped}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
