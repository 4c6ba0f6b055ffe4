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
file(GLOB_RECURSE declarations CONFIGURE_DEPENDS declarations/me/*.java)
nkb_compile_java(placeholders SOURCES ${declarations} CLASSPATH ${api} DEPENDS bukkit OPTIONS ${NKB_JAVAC_OPTIONS})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.java)
nkb_compile_java(shim SOURCES ${sources} CLASSPATH ${api} ${java}/netty ${java}/placeholders
    DEPENDS bukkit netty placeholders OPTIONS ${NKB_JAVAC_OPTIONS} -h ${java}/headers)

add_dependencies(nativekb shim_classes)
nkb_compile_java(tools SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/tools/PackJar.java OPTIONS ${NKB_JAVAC_OPTIONS})

set(resources ${java}/jar-resources)
configure_file(resources/plugin.yml ${resources}/plugin.yml @ONLY)
configure_file(resources/MANIFEST.MF ${resources}/META-INF/MANIFEST.MF @ONLY)
configure_file(resources/NOTICES.txt ${resources}/META-INF/NOTICES.txt COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/config/knockback.yml ${resources}/knockback.yml COPYONLY)
file(GLOB_RECURSE resource_files ${resources}/*)

# scripts/release packs the same folders, with other libraries.
set(jar ${PROJECT_BINARY_DIR}/NativeKB.jar)
add_custom_command(OUTPUT ${jar}
    COMMAND ${Java_JAVA_EXECUTABLE} -cp ${java}/tools PackJar ${jar} ${java}/shim ${resources} ${java}/libraries
    DEPENDS nativekb ${java}/shim.stamp ${java}/tools.stamp ${resource_files} VERBATIM)
add_custom_target(plugin_jar ALL DEPENDS ${jar})
add_dependencies(plugin_jar shim_classes tools_classes)
