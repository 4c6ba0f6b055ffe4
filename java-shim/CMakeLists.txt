file(GLOB_RECURSE declarations CONFIGURE_DEPENDS declarations/org/*.java declarations/com/*.java declarations/io/*.java
    declarations/net/*.java)
nkb_compile_java(bukkit SOURCES ${declarations} OPTIONS ${NKB_JAVAC_OPTIONS})
file(GLOB_RECURSE declarations CONFIGURE_DEPENDS netty-declarations/*.java)
nkb_compile_java(netty SOURCES ${declarations} OPTIONS ${NKB_JAVAC_OPTIONS})

set(bukkit ${NKB_JAVA}/bukkit)
file(GLOB_RECURSE declarations CONFIGURE_DEPENDS declarations/me/*.java)
nkb_compile_java(placeholders SOURCES ${declarations} CLASSPATH ${bukkit} DEPENDS bukkit OPTIONS ${NKB_JAVAC_OPTIONS})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.java)
nkb_compile_java(shim SOURCES ${sources} CLASSPATH ${bukkit} ${NKB_JAVA}/netty ${NKB_JAVA}/placeholders
    DEPENDS bukkit netty placeholders OPTIONS ${NKB_JAVAC_OPTIONS} -h ${NKB_JAVA}/new-headers)
nkb_compile_java(tools SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/tools/PackJar.java OPTIONS ${NKB_JAVAC_OPTIONS})

# scripts/release packs the same folders, with other libraries.
set(resources ${PROJECT_BINARY_DIR}/java/jar-resources)
configure_file(resources/plugin.yml ${resources}/plugin.yml @ONLY)
configure_file(resources/MANIFEST.MF ${resources}/META-INF/MANIFEST.MF @ONLY)
configure_file(resources/NOTICES.txt ${resources}/META-INF/NOTICES.txt COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/config/knockback.yml ${resources}/knockback.yml COPYONLY)
file(GLOB_RECURSE resource_files ${resources}/*)

set(jar ${PROJECT_BINARY_DIR}/NativeKB.jar)
add_custom_command(OUTPUT ${jar}
    COMMAND ${Java_JAVA_EXECUTABLE} ${NKB_JVM_OPTIONS} -cp ${NKB_JAVA}/tools PackJar ${jar} ${NKB_JAVA}/shim ${resources}
        ${PROJECT_BINARY_DIR}/java/libraries
    DEPENDS nativekb ${NKB_JAVA}/shim.stamp ${NKB_JAVA}/tools.stamp ${resource_files} VERBATIM)
add_custom_target(plugin_jar ALL DEPENDS ${jar})
add_dependencies(plugin_jar shim_classes tools_classes)

if(NKB_HOST_BUILD)
    return()
endif()

add_custom_command(OUTPUT ${NKB_JAVA}/headers.stamp
    COMMAND ${CMAKE_COMMAND} -DFROM=${NKB_JAVA}/new-headers -DTO=${NKB_JAVA}/headers
        -P ${PROJECT_SOURCE_DIR}/cmake/copy_changed_headers.cmake
    DEPENDS ${NKB_JAVA}/shim.stamp VERBATIM)
add_custom_target(shim_headers DEPENDS ${NKB_JAVA}/headers.stamp)
add_dependencies(shim_headers shim_classes)
add_dependencies(nativekb shim_headers)

file(GLOB api_files ${CMAKE_CURRENT_SOURCE_DIR}/api/*)
list(JOIN NKB_JVM_OPTIONS " " jvm_options)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/NativeKB-api.zip
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION} -DBUKKIT=${bukkit}
        -DJAVA=${Java_JAVA_EXECUTABLE} -DJAVADOC=${Java_JAVADOC_EXECUTABLE} -DJVM_OPTIONS=${jvm_options}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/api/pack.cmake
    DEPENDS ${api_files} ${NKB_JAVA}/shim.stamp ${NKB_JAVA}/tools.stamp VERBATIM)
add_custom_target(api_artifact DEPENDS ${PROJECT_BINARY_DIR}/NativeKB-api.zip)
add_dependencies(api_artifact shim_classes tools_classes)
if(NKB_TESTS)
    set_target_properties(api_artifact PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
