include(FetchContent)
set(BUILD_GMOCK OFF)
set(INSTALL_GTEST OFF)
# An installed GoogleTest is used first.
FetchContent_Declare(googletest
  GIT_REPOSITORY https://github.com/google/googletest.git
  GIT_TAG v1.15.2
  GIT_SHALLOW ON
  FIND_PACKAGE_ARGS NAMES GTest)
FetchContent_MakeAvailable(googletest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(solver_tests ${test_sources})
target_include_directories(solver_tests PRIVATE .)
target_link_libraries(solver_tests PRIVATE solver GTest::gtest_main)
# Optimising GoogleTest's macros under the sanitisers takes longer than running them unoptimised.
target_compile_options(solver_tests PRIVATE -O0)

include(GoogleTest)
gtest_discover_tests(solver_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
