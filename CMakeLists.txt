# One build for two compilers. Emscripten makes the engine that the page and the command load; the
# host compiler makes the tests and the native benchmark.
cmake_minimum_required(VERSION 3.24)
project(statewave LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(STATEWAVE_TESTS "Build the tests" OFF)
option(STATEWAVE_SANITISERS "Build the tests and their solver under ASan and UBSan" ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -mbulk-memory -fwasm-exceptions -Oz)
  add_link_options(-msimd128 -mbulk-memory -fwasm-exceptions)
elseif(MINGW)
  # Unoptimised templates can make more sections than a plain object file holds.
  add_compile_options(-Wa,-mbig-obj)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # Clang writes times and absolute paths into a precompiled header. The times would keep a compiler
  # cache from ever reusing it, and the paths mean that it must not serve another build folder.
  string(MD5 build_folder "${PROJECT_BINARY_DIR}")
  add_compile_options("SHELL:-Xclang -fno-pch-timestamp" -DSTATEWAVE_BUILD_FOLDER=${build_folder})
endif()

# Reading these takes about half of a typical file's time, so each target precompiles them.
# clang-tidy reads the files without, and so still finds an #include that is left out.
set(common_headers <algorithm> <array> <bit> <cstdint> <functional> <memory> <optional> <ranges>
  <span> <string> <string_view> <utility> <vector>)

# Relative, so that no pattern below can match the name of a folder above the checkout.
file(GLOB_RECURSE solver_sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS wasm/*.cpp)
set(binding_sources ${solver_sources})
list(FILTER binding_sources INCLUDE REGEX "^wasm/bindings/")
list(REMOVE_ITEM solver_sources ${binding_sources})
add_library(solver STATIC ${solver_sources})
target_include_directories(solver PUBLIC wasm)
target_precompile_headers(solver PRIVATE ${common_headers})

if(EMSCRIPTEN)
  # Only the searches are worth more bytes for more speed.
  set(search_sources ${solver_sources})
  list(FILTER search_sources INCLUDE REGEX "^wasm/(core/route|engine/(answers|cheapest_first|puzzle|tree_search)|puzzles/(maze/(four_way|spreading)|rewriting/|searches)|search/)")
  set_source_files_properties(${search_sources} PROPERTIES
    COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

  add_library(bindings OBJECT ${binding_sources})
  target_link_libraries(bindings PUBLIC solver embind)
  target_precompile_headers(bindings PRIVATE ${common_headers} <emscripten/bind.h>)
  set(text_codec ${CMAKE_CURRENT_SOURCE_DIR}/wasm/bindings/text_codec.js)
  set_target_properties(bindings PROPERTIES INTERFACE_LINK_DEPENDS ${text_codec})
  target_link_options(bindings PUBLIC
    "--js-library=${text_codec}" --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
    # Searches make few, large allocations, so the smaller allocator costs no speed.
    -sMALLOC=emmalloc
    # Growth in even steps keeps the heap close to what a large search uses.
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sMEMORY_GROWTH_LINEAR_STEP=16MB)

  add_executable(engine)
  target_link_libraries(engine PRIVATE bindings)
  target_link_options(engine PRIVATE
    # Every host hands over a compiled module, so one engine serves the page's worker and Node.
    -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
    # No eval, for the page's content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)

  # A link of its own, since Emscripten 3.1.58 garbles the types when EMBIND_AOT is on.
  add_executable(engine_types)
  target_link_libraries(engine_types PRIVATE bindings)
  # STRICT exports no part of the runtime, whose types take a tsc that it cannot start on Windows.
  # It also drops the assert() that the types' generator calls, and ASSERTIONS brings that back.
  target_link_options(engine_types PRIVATE -O1 -sSTRICT -sASSERTIONS "SHELL:--emit-tsd engine.d.ts")
else()
  add_subdirectory(tests/bench)
  if(STATEWAVE_TESTS)
    enable_testing()
    add_subdirectory(tests/wasm)
    add_subdirectory(tests/fuzz)
  endif()
endif()
