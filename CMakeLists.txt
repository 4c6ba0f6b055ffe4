cmake_minimum_required(VERSION 3.20)
project(NativeKB VERSION 0.1.0 LANGUAGES C)

option(NKB_PLUGIN "Build the plugin jar, which needs a JDK" ON)
option(NKB_TESTS "Build the tests, which need Check and JUnit 5" OFF)
option(NKB_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NKB_ENGINE_ONLY "Build only what needs no other library, for a cross compiler" OFF)
set(NKB_HOST_BUILD "" CACHE PATH "For a cross build: a finished build for this machine, whose generated files it uses")
set(NKB_DEPENDENCY_SOURCES "" CACHE PATH "Holds libyaml/ and utf8proc/, to compile instead of using the system's")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A hit through JNI crosses three targets, and the calls between them are a tenth of its time.
if(NOT NKB_HOST_BUILD)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

# A fused multiply-add rounds once where the game rounds twice.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Pairing x and z into one register makes loads wait for the stores that they straddle.
add_compile_options(-fno-tree-slp-vectorize)
add_compile_definitions(NKB_VERSION="${PROJECT_VERSION}")
if(NKB_SANITIZE)
    add_compile_options(-g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# Warnings stop a test build only, so that a newer compiler never stops an admin's.
set(NKB_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes
    -Wno-missing-field-initializers $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>
    $<$<BOOL:${NKB_TESTS}>:-Werror>)

if(NKB_ENGINE_ONLY)
    set(NKB_PLUGIN OFF)
else()
    include(cmake/dependencies.cmake)
endif()
if(NKB_PLUGIN)
    find_package(Java 1.8 REQUIRED COMPONENTS Runtime Development)
endif()

add_subdirectory(native)
if(NKB_PLUGIN)
    add_subdirectory(native/jni)
endif()
if(NKB_PLUGIN AND NOT NKB_HOST_BUILD)
    add_subdirectory(java-shim)
endif()
add_subdirectory(bench)
if(NKB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(NKB_PLUGIN)
    add_subdirectory(tests/release EXCLUDE_FROM_ALL)
endif()
