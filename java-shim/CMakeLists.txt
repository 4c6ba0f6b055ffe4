set(BUKKIT_API_JAR "" CACHE FILEPATH "A real Bukkit API to compile against, instead of the declarations")

# nkb_compile_java(NAME SOURCES file... [CLASSPATH entry...] [OPTIONS option...] [DEPENDS target...])
# Makes the target NAME_classes, with its classes in java/NAME.
function(nkb_compile_java name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;CLASSPATH;OPTIONS;DEPENDS")
    set(folder ${PROJECT_BINARY_DIR}/java/${name})
    list(JOIN arg_CLASSPATH ":" classpath)
    set(stamps ${arg_DEPENDS})
    list(TRANSFORM stamps REPLACE "(.+)" "${PROJECT_BINARY_DIR}/java/\\1.stamp")
    list(TRANSFORM arg_DEPENDS APPEND _classes)
    add_custom_command(OUTPUT ${folder}.stamp
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND ${Java_JAVAC_EXECUTABLE} -encoding UTF-8 -proc:none -d ${folder} -cp "${folder}:${classpath}"
            ${arg_OPTIONS} ${arg_SOURCES}
        COMMAND ${CMAKE_COMMAND} -E touch ${folder}.stamp
        DEPENDS ${arg_SOURCES} ${arg_DEPENDS} ${stamps} COMMENT "Compiling Java: ${name}" VERBATIM)
    add_custom_target(${name}_classes ALL DEPENDS ${folder}.stamp)
endfunction()

set(java ${PROJECT_BINARY_DIR}/java)
set(options -Xlint:all,-options,-path)
if(Java_VERSION VERSION_GREATER_EQUAL 9)
    list(APPEND options --release 8)
endif()
if(NKB_TESTS)
    list(APPEND options -Werror)
endif()
set(NKB_JAVAC_OPTIONS ${options} CACHE INTERNAL "")

file(GLOB_RECURSE declarations CONFIGURE_DEPENDS declarations/org/*.java)
nkb_compile_java(bukkit SOURCES ${declarations} OPTIONS ${NKB_JAVAC_OPTIONS})
file(GLOB_RECURSE declarations CONFIGURE_DEPENDS declarations/io/*.java)
nkb_compile_java(netty SOURCES ${declarations} OPTIONS ${NKB_JAVAC_OPTIONS})

set(api ${java}/bukkit)
if(BUKKIT_API_JAR)
    set(api ${BUKKIT_API_JAR})
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.java)
nkb_compile_java(shim SOURCES ${sources} CLASSPATH ${api} ${java}/netty DEPENDS bukkit netty
    OPTIONS ${NKB_JAVAC_OPTIONS} -h ${java}/headers)

# The JDK's own headers: FindJNI also wants AWT, which a headless JDK lacks.
file(REAL_PATH ${Java_JAVAC_EXECUTABLE} javac)
cmake_path(SET jdk_include NORMALIZE ${javac}/../../include)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/native/jni/*.c)
add_library(nativekb SHARED ${sources})
add_dependencies(nativekb shim_classes)
target_include_directories(nativekb SYSTEM PRIVATE ${jdk_include} ${jdk_include}/${system} ${java}/headers)
target_compile_options(nativekb PRIVATE ${NKB_WARNINGS} -Wno-unused-parameter)
target_link_libraries(nativekb PRIVATE nkb_report)
if(APPLE)
    set(system macos)
else()
    target_link_options(nativekb PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/native/jni/exports.map
        LINKER:--no-undefined)
endif()

string(REPLACE arm64 aarch64 processor ${CMAKE_SYSTEM_PROCESSOR})
set(resources ${java}/resources)
set_target_properties(nativekb PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${resources}/native/${system}-${processor})
configure_file(resources/plugin.yml ${resources}/plugin.yml @ONLY)
configure_file(${PROJECT_SOURCE_DIR}/config/knockback.yml ${resources}/knockback.yml COPYONLY)
configure_file(resources/NOTICES.txt ${resources}/META-INF/NOTICES.txt COPYONLY)

set(jar ${PROJECT_BINARY_DIR}/NativeKB.jar)
add_custom_command(OUTPUT ${jar}
    COMMAND ${Java_JAR_EXECUTABLE} cf ${jar} -C ${java}/shim . -C ${resources} .
    DEPENDS nativekb ${java}/shim.stamp ${resources}/plugin.yml ${resources}/knockback.yml
        ${resources}/META-INF/NOTICES.txt VERBATIM)
add_custom_target(plugin_jar ALL DEPENDS ${jar})
add_dependencies(plugin_jar shim_classes)
