# The JDK's own headers: FindJNI also wants AWT, which a headless JDK lacks.
file(REAL_PATH ${Java_JAVAC_EXECUTABLE} javac)
cmake_path(SET jdk_include NORMALIZE ${javac}/../../include)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

add_library(jni_headers INTERFACE)
if(CMAKE_CROSSCOMPILING)
    set(platform_headers ${CMAKE_CURRENT_SOURCE_DIR}/cross)
else()
    set(platform_headers ${jdk_include}/${system})
endif()
target_include_directories(jni_headers SYSTEM INTERFACE ${jdk_include} ${platform_headers} ${NKB_JAVA}/headers)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(nativekb SHARED ${sources})
set_source_files_properties(${sources} PROPERTIES OBJECT_DEPENDS ${NKB_JAVA}/headers.stamp)
target_compile_options(nativekb PRIVATE ${NKB_WARNINGS} ${NKB_STACK_LIMITS} -Wno-unused-parameter)
target_link_options(nativekb PRIVATE ${NKB_LINK_STACK_LIMITS})
target_link_libraries(nativekb PRIVATE jni_headers nkb_report nkb_cli nkb_bench)

# The names that LibraryLoader.java and System.mapLibraryName expect.
if(APPLE)
    set(system macos)
elseif(WIN32)
    set_target_properties(nativekb PROPERTIES PREFIX "")
else()
    target_link_options(nativekb PRIVATE LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/exports.map
        LINKER:--no-undefined)
endif()
if(NKB_SANITIZE)
    # JDK 17 reads a library's freed name as it unloads it, and AddressSanitizer would stop the tests for that.
    target_link_options(nativekb PRIVATE LINKER:-z,nodelete)
    # The tests preload this runtime into the JVM.
    target_link_options(nativekb PRIVATE $<$<C_COMPILER_ID:Clang>:-shared-libsan>)
endif()
string(REPLACE arm64 aarch64 processor ${CMAKE_SYSTEM_PROCESSOR})
set(folder ${PROJECT_BINARY_DIR}/java/libraries/native/${system}-${processor})
set_target_properties(nativekb PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder})
